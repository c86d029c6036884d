//! Single climbs for the maker of the journey's levels.

use sidle_rules::Metric;
use sidle_rules::jam::{Edge, Lot, SIDES};

use super::climb::{Brief, climb_bare};
use crate::dice::stream;

/// What one climb looks for. It serves `sidle-levels` alone, and may change with it.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    pub side: u8,
    /// The most walls.
    pub walls: usize,
    /// How often in three a new vehicle is a truck, where one fits.
    pub trucks: u32,
    /// The most squares taken during the climb.
    pub packed: u32,
    /// The climb ends at this many slides,
    pub aim: u32,
    /// or after visiting this many positions.
    pub work: u64,
}

impl Prospect {
    /// A lot that needs every vehicle and wall it has, with its exit on the right of the middle
    /// row, or the upper of the middle two. `None` if this climb found nothing fit to deal.
    pub fn climb(&self, seed: u64) -> Option<Lot> {
        // With no room for a second vehicle a climb would do no work, and so never end.
        if !SIDES.contains(&self.side.into()) || self.packed < 4 {
            return None;
        }
        let lane = (self.side - 1) / 2;
        let brief = Brief {
            side: self.side,
            exit: Edge::Right,
            lanes: lane..=lane,
            metric: Metric::Slides,
            depths: self.aim..=self.aim,
            packed: self.packed,
            thinned: 0,
            walls: self.walls,
            trucks: self.trucks,
        };
        climb_bare(&brief, stream(seed, *b"trip"), self.work)
    }
}
