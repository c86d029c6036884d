//! Training a network on Sidle's own deals: it solves, then learns to prefer what led to the goal.

mod contests;
mod model;

use std::collections::VecDeque;

use sidle_rules::Metric;
use sidle_rules::tiles::Board;

use super::beam::Beam;
use super::estimator::Estimator;
use super::network::SIDES;
use crate::{Failure, dice};
use model::Model;

const BEAM_WIDTH: usize = 100;
const CONTESTS_PER_ROUND: usize = 2048;
const REMEMBERED_CONTESTS: usize = 200_000;
const STEPS_PER_ROUND: usize = 8;
const CONTESTS_PER_STEP: usize = 1024;
const FIRST_RATE: f32 = 0.004;

/// The weights for a square of 5, 6 or 7 a side, the same on every machine. A round takes under a
/// tenth of a second. Any other side gives [`Failure::Unsolvable`].
pub fn train(side: usize, rounds: usize) -> Result<Vec<u8>, Failure> {
    let solved = Board::solved(side, side)
        .ok()
        .filter(|_| SIDES.contains(&side));
    let solved = solved.ok_or(Failure::Unsolvable)?;
    let estimator = Estimator::to_goal(&solved, Metric::Cells);
    let source = &mut dice::stream(0, [b'N', side as u8, 0, 0]);
    let mut model = Model::new(&estimator.grid, source);
    let mut memory = VecDeque::new();
    for round in 0..rounds {
        let network = model.rounded();
        let ranking = network.on(&estimator.grid);
        let mut beam = Beam::new(&estimator, &ranking, BEAM_WIDTH);
        let wanted = memory.len() + CONTESTS_PER_ROUND;
        while memory.len() < wanted {
            memory.extend(contests::play(&mut beam, &estimator, &solved, source)?);
        }
        memory.drain(..memory.len().saturating_sub(REMEMBERED_CONTESTS));
        for _ in 0..STEPS_PER_ROUND {
            for _ in 0..CONTESTS_PER_STEP {
                model.study(
                    &memory[dice::below(source, memory.len() as u32) as usize],
                    source,
                );
            }
            model.step(FIRST_RATE * (1.0 - round as f32 / rounds as f32));
        }
    }
    Ok(model.rounded().write())
}
