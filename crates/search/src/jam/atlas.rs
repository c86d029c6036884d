//! Every position of one lot, with its distance to a win.

use std::cmp::Reverse;

use sidle_rules::Metric;
use sidle_rules::jam::{Lot, Slide};

use super::distances::distances;
use super::flood::{Flood, Room};
use super::seen::Seen;
use super::spots::{Packed, Spots, each};
use crate::meter::Meter;
use crate::{Failure, Watch};

/// The distance to the nearest win from every position reachable from a lot.
#[derive(Clone, Debug)]
pub struct Atlas {
    origin: Lot,
    metric: Metric,
    spots: Spots,
    seen: Seen,
    distances: Vec<u32>,
}

impl Atlas {
    /// Gives up on a lot that can reach more than [`super::POSITION_LIMIT`] positions, however near its win.
    pub fn of(lot: &Lot, metric: Metric, watch: &dyn Watch) -> Result<Self, Failure> {
        let mut meter = Meter::for_jam(watch)?;
        let spots = Spots::of(lot);
        let mut flood = Flood::new();
        flood.reach_win(&spots, metric, Room::FULL, &mut meter)?;
        flood.exhaust(&spots, metric, Room::FULL, &mut meter)?;
        let seen = flood.into_seen();
        Ok(Self {
            distances: distances(&spots, &seen, metric, &mut meter)?,
            origin: lot.clone(),
            metric,
            spots,
            seen,
        })
    }

    /// The fewest moves left, or `None` for a lot that no moves lead to.
    pub fn distance(&self, lot: &Lot) -> Option<u32> {
        self.distance_from(self.position(lot)?)
    }

    /// A slide that starts a shortest route: in cells one that stays on it longest, and in slides
    /// one that travels least. `None` for a won lot and for one that no moves lead to.
    pub fn best_slide(&self, lot: &Lot) -> Option<Slide> {
        let position = self.position(lot)?;
        let distance = self.distance_from(position)?;
        let onward = each(self.spots.moves(position, Metric::Slides)).filter_map(|to| {
            let hop = self.spots.hop(position, to);
            let left = self.distance_from(self.spots.after(position, to))?;
            (left + hop.cost(self.metric) == distance).then_some(hop)
        });
        let best = match self.metric {
            Metric::Cells => onward.min_by_key(|hop| Reverse(hop.cells())),
            Metric::Slides => onward.min_by_key(|hop| hop.cells()),
        };
        best.map(|hop| self.spots.slide(hop))
    }

    fn position(&self, lot: &Lot) -> Option<Packed> {
        let ground = |lot: &Lot| (lot.side(), lot.exit(), lot.walls());
        let position = self.spots.position(lot.vehicles())?;
        (ground(lot) == ground(&self.origin)).then_some(position)
    }

    fn distance_from(&self, position: Packed) -> Option<u32> {
        Some(self.distances[self.seen.number(position)?])
    }
}
