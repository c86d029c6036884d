//! Breadth-first search outwards from one position.

use std::ops::Range;

use sidle_rules::Metric;

use super::seen::Seen;
use super::spots::{Hop, Packed, Spots, each};
use crate::Failure;
use crate::meter::Meter;

/// A search gives up once it has seen more positions than this.
pub const POSITION_LIMIT: usize = 5_000_000;

/// How many positions a search may see before it gives up.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub(super) in_all: usize,
    pub(super) per_layer: usize,
}

impl Room {
    pub(super) const FULL: Self = Self::of(POSITION_LIMIT);

    pub(super) const fn of(positions: usize) -> Self {
        Self {
            in_all: positions,
            per_layer: positions,
        }
    }
}

/// Its memory is reused from one search to the next.
pub(super) struct Flood {
    seen: Seen,
    /// By position: the move that first reached it.
    arrivals: Vec<Hop>,
    /// By depth: the number of its first position.
    layer_starts: Vec<usize>,
    /// The newest layer ran out of room, so the search can't go on from it.
    cut_short: bool,
}

impl Flood {
    pub(super) fn new() -> Self {
        Self {
            seen: Seen::new(),
            arrivals: Vec::new(),
            layer_starts: Vec::new(),
            cut_short: false,
        }
    }

    pub(super) fn seen(&self) -> &Seen {
        &self.seen
    }

    pub(super) fn into_seen(self) -> Seen {
        self.seen
    }

    /// The depth of the newest layer.
    pub(super) fn depth(&self) -> u32 {
        self.layer_starts.len() as u32 - 1
    }

    /// The numbers of the positions at this depth.
    pub(super) fn layer(&self, depth: u32) -> Range<usize> {
        let end = self.layer_starts.get(depth as usize + 1).copied();
        self.layer_starts[depth as usize]..end.unwrap_or(self.arrivals.len())
    }

    /// Searches afresh from the start until a layer holds a win, and gives that layer's depth.
    pub(super) fn reach_win(
        &mut self,
        spots: &Spots,
        metric: Metric,
        room: Room,
        meter: &mut Meter,
    ) -> Result<u32, Failure> {
        if spots.is_barred() {
            return Err(Failure::Unsolvable);
        }
        self.seen.clear();
        self.seen.insert(spots.start());
        self.arrivals.clear();
        self.arrivals.push(Hop::default());
        self.layer_starts.clear();
        self.layer_starts.push(0);
        self.cut_short = false;
        // A win is proven nearest even in a layer that was cut short.
        while !self.newest().iter().any(|&position| spots.is_won(position)) {
            if self.newest().is_empty() {
                return Err(Failure::Unsolvable);
            }
            self.grow(spots, metric, room, meter)?;
        }
        Ok(self.depth())
    }

    /// Carries on until every reachable position is seen.
    pub(super) fn exhaust(
        &mut self,
        spots: &Spots,
        metric: Metric,
        room: Room,
        meter: &mut Meter,
    ) -> Result<(), Failure> {
        while !self.newest().is_empty() {
            self.grow(spots, metric, room, meter)?;
        }
        Ok(())
    }

    fn newest(&self) -> &[Packed] {
        &self.seen.positions()[self.layer(self.depth())]
    }

    fn grow(
        &mut self,
        spots: &Spots,
        metric: Metric,
        room: Room,
        meter: &mut Meter,
    ) -> Result<(), Failure> {
        if self.cut_short {
            return Err(Failure::GaveUp);
        }
        let parents = self.layer(self.depth());
        self.layer_starts.push(parents.end);
        let limit = room.in_all.min(parents.end + room.per_layer);
        for number in parents {
            meter.count(1)?;
            self.seen.make_room(meter)?;
            let position = self.seen.positions()[number];
            let moves = match number {
                0 => spots.moves(position, metric),
                _ => spots.moves_after(position, self.arrivals[number], metric),
            };
            for to in each(moves) {
                if self.seen.insert(spots.after(position, to)) {
                    self.arrivals.push(spots.hop(position, to));
                }
            }
            if self.arrivals.len() > limit {
                self.cut_short = true;
                break;
            }
        }
        Ok(())
    }
}
