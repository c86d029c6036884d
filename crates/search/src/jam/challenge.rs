//! The challenge's four boards, and the endless run after them.

use sidle_rules::Metric;
use sidle_rules::jam::{CHALLENGE_STAGES, Edge, Lot};

use super::climb::{Brief, climb};
use crate::dice::stream;
use crate::{Failure, Watch};

const BOARDS: [&str; CHALLENGE_STAGES] = [
    "oBBCoo/oooCoo/AAoCoo/oooooo/oooooo/ooooDD",
    "oooBBB/ooCoDo/AACoDE/oFooDE/oFoGGG/oFoHHo",
    "BCCoDo/BoooDo/oAAoDo/ooEooF/ooEooF/GGGooF",
    "oooBBo/ooCCCD/oAAoED/ooFoED/GoFHHH/Gooooo",
];

/// The fewest cells of the endless run's boards: at first, their rise, and where it levels off.
const FIRST_CELLS: u32 = 6;
const CELLS_PER_STAGE: u32 = 2;
const MOST_CELLS: u32 = 44;

/// The challenge's board for a stage, counted from 0.
pub fn challenge(stage: usize) -> Option<Lot> {
    BOARDS.get(stage)?.parse().ok()
}

/// The endless run's board for a stage, counted from 0.
pub fn endless(seed: u64, stage: u32, watch: &dyn Watch) -> Result<Lot, Failure> {
    let cells = FIRST_CELLS
        .saturating_add(stage.saturating_mul(CELLS_PER_STAGE))
        .min(MOST_CELLS);
    let mut dice = stream(seed, *b"jend");
    dice.set_stream(stage.into());
    let brief = Brief {
        side: 6,
        exit: Edge::Right,
        lanes: 2..=2,
        metric: Metric::Cells,
        depths: cells..=cells,
        // The lots fill up as they deepen.
        packed: (22 + cells / 3).min(30),
        thinned: (14 + cells / 3).min(23),
        walls: 0,
        trucks: 1,
    };
    Ok(climb(&brief, dice, watch)?.0)
}
