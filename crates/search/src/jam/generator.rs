//! Free play's levels.

use sidle_rules::Metric;
use sidle_rules::jam::{Edge, Level, Lot};

use super::climb::{Brief, climb};
use crate::dice::{below, stream};
use crate::{Failure, Watch};

/// A generated level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub lot: Lot,
    /// The fewest slides that win it.
    pub fewest: u32,
    /// False only if the work bound came first, and this is the deepest level seen.
    pub in_range: bool,
}

/// The level for a seed, the same on every device. A side outside 5..=7 is `Unsolvable`.
pub fn generate(side: usize, level: Level, seed: u64, watch: &dyn Watch) -> Result<Deal, Failure> {
    let depths = level.slides(side).ok_or(Failure::Unsolvable)?;
    let mut dice = stream(seed, [b'j', b'f', side as u8, level as u8]);
    let spread = if level == Level::Expert {
        3
    } else {
        depths.end() - depths.start() + 1
    };
    let area = (side * side) as u32;
    let (least, most) = [(45, 62), (55, 72), (60, 80), (60, 84)][level as usize];
    let brief = Brief {
        side: side as u8,
        exit: [Edge::Top, Edge::Bottom][below(&mut dice, 2) as usize],
        lanes: 1..=side as u8 - 2,
        metric: Metric::Slides,
        aim: depths.start() + below(&mut dice, spread),
        depths,
        squares: area * least / 100..=area * most / 100,
        most_positions: [20_000, 8000, 3000, 3000][level as usize],
    };
    let (lot, fewest) = climb(&brief, dice, watch)?;
    Ok(Deal {
        lot,
        fewest,
        in_range: brief.depths.contains(&fewest),
    })
}
