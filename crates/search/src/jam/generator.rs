//! Free play's levels.

use sidle_rules::Metric;
use sidle_rules::jam::{Edge, Level, Lot, SIDES};

use super::climb::{Brief, climb};
use crate::dice::{below, stream};
use crate::{Failure, Watch};

/// A generated level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub lot: Lot,
    /// The fewest slides that win it.
    pub fewest: u32,
    /// False only if the work bound came first, and this is the deepest level seen.
    pub in_range: bool,
}

/// By side, then level: the most squares taken while climbing, and the fewest after thinning.
/// The smaller lots are not packed to the brim, because few puzzles are that full and seeds
/// would repeat them.
const CROWDING: [[(u32, u32); 4]; 3] = [
    [(17, 13), (18, 14), (19, 16), (20, 17)],
    [(25, 18), (27, 21), (29, 23), (30, 24)],
    [(38, 25), (41, 29), (44, 32), (44, 34)],
];

/// By side: the most slides that an Expert level needs.
const DEEPEST: [u32; 3] = [14, 32, 36];

/// The level for a seed, the same on every device. A side outside 5..=7 is `Unsolvable`.
///
/// ```
/// use sidle_rules::jam::Level;
///
/// let deal = sidle_search::jam::generate(6, Level::Hard, 7, &())?;
/// assert!((16..=24).contains(&deal.fewest));
/// # Ok::<(), sidle_search::Failure>(())
/// ```
pub fn generate(
    side: usize,
    level: Level,
    seed: u64,
    watch: &dyn Watch,
) -> Result<Generated, Failure> {
    let range = level.slides(side).ok_or(Failure::Unsolvable)?;
    let size = side - SIDES.start();
    let side = side as u8;
    let mut dice = stream(seed, [b'j', b'f', side, level as u8]);
    let (floor, ceiling) = (*range.start(), DEEPEST[size].min(*range.end()));
    // Each seed draws its own ceiling, or the depths would pile up at the level's.
    let aim = floor + below(&mut dice, ceiling - floor + 1);
    let (packed, thinned) = CROWDING[size][level as usize];
    // An outer lane is open to one side only, which is duller, but 5x5 needs the variety.
    let margin = u8::from(side > 5);
    let brief = Brief {
        side,
        exit: [Edge::Top, Edge::Bottom][below(&mut dice, 2) as usize],
        lanes: margin..=side - 1 - margin,
        metric: Metric::Slides,
        depths: floor..=aim,
        packed,
        thinned,
        walls: 0,
        trucks: 1,
    };
    let (lot, fewest) = climb(&brief, dice, watch)?;
    Ok(Generated {
        lot,
        fewest,
        in_range: range.contains(&fewest),
    })
}
