//! Breadth-first search outwards from one position.

use std::ops::Range;

use sidle_rules::Metric;

use super::meter::Meter;
use super::seen::Seen;
use super::spots::{Hop, Position, Spots, each};
use crate::Failure;

/// Its memory is reused from one search to the next.
pub(super) struct Flood {
    seen: Seen,
    /// By position: the move that first reached it.
    arrivals: Vec<Hop>,
    /// By depth: the number of its first position.
    layer_starts: Vec<usize>,
}

impl Flood {
    pub(super) fn new() -> Self {
        Self {
            seen: Seen::new(),
            arrivals: Vec::new(),
            layer_starts: Vec::new(),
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
        limit: usize,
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
        let mut grown = Ok(());
        // A win is proven nearest even in a layer that the limit cut short.
        while !self.newest().iter().any(|&position| spots.is_won(position)) {
            grown?;
            if self.newest().is_empty() {
                return Err(Failure::Unsolvable);
            }
            grown = self.grow(spots, metric, limit, meter);
            if grown == Err(Failure::Stopped) {
                return Err(Failure::Stopped);
            }
        }
        Ok(self.depth())
    }

    /// Carries on until every reachable position is seen.
    pub(super) fn exhaust(
        &mut self,
        spots: &Spots,
        metric: Metric,
        limit: usize,
        meter: &mut Meter,
    ) -> Result<(), Failure> {
        while !self.newest().is_empty() {
            self.grow(spots, metric, limit, meter)?;
        }
        Ok(())
    }

    fn newest(&self) -> &[Position] {
        &self.seen.positions()[self.layer(self.depth())]
    }

    fn grow(
        &mut self,
        spots: &Spots,
        metric: Metric,
        limit: usize,
        meter: &mut Meter,
    ) -> Result<(), Failure> {
        let parents = self.layer(self.depth());
        self.layer_starts.push(parents.end);
        for number in parents {
            meter.spend(1)?;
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
                return Err(Failure::GaveUp);
            }
        }
        Ok(())
    }
}
