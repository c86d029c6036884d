//! Lots of a chosen depth, for rated jams and sprints.

use sidle_rules::Metric;
use sidle_rules::jam::{Edge, Lot};

use super::climb::{Brief, climb};
use crate::dice::stream;
use crate::{Failure, Watch};

/// Deeper lots are rare, so one may fall short as far as this.
const DEEPEST_EXACT: u32 = 25;

/// A 6x6 lot that needs so many slides, from 2 to 30, and the number that it does need.
pub fn at_depth(slides: u8, seed: u64, watch: &dyn Watch) -> Result<(Lot, u32), Failure> {
    let dice = stream(seed, [b'j', b'd', b'p', slides]);
    let slides = u32::from(slides).clamp(2, 30);
    let brief = Brief {
        side: 6,
        exit: Edge::Right,
        lanes: 2..=3,
        metric: Metric::Slides,
        depths: slides.min(DEEPEST_EXACT)..=slides,
        packed: (22 + slides / 2).min(30),
        thinned: (13 + slides * 2 / 3).min(24),
        walls: 0,
        trucks: 1,
    };
    climb(&brief, dice, watch)
}
