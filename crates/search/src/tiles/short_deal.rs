//! Dealing a board that is an exact number of cells from solved.

use std::collections::HashSet;

use sidle_rules::tiles::{Board, Push};
use sidle_rules::{Direction, Metric};

use super::deepening::{Proof, Prover};
use super::estimator::Estimator;
use super::exact::{ExactTables, MOST_EXACT_SQUARES};
use super::grid::Layout;
use crate::meter::Meter;
use crate::{Failure, Watch, dice};

/// The board that a seed names among those exactly `cells` from `solved`, on every device.
/// [`Failure::Unsolvable`] if there is none.
///
/// It walks outwards, and takes only steps that are proven to lead further. No proof is cut short,
/// so a better prover would deal the same boards; but each takes long beyond about 40 cells.
pub fn deal_short(
    solved: &Board,
    cells: u8,
    seed: u64,
    watch: &dyn Watch,
) -> Result<Board, Failure> {
    let (estimator, meter) = (
        Estimator::to_goal(solved, Metric::Cells),
        &mut Meter::new(watch),
    );
    let tables = ExactTables::default();
    let mut is_at_least = |board: &Board, cells: u32| {
        let layout = Layout::of(board);
        if estimator.grid.area() <= MOST_EXACT_SQUARES {
            return Ok(tables
                .get(&estimator.grid, Metric::Cells, meter)?
                .distance(&layout)
                >= cells);
        }
        let proof =
            estimator.prove(&layout, cells.saturating_sub(2)..cells, u64::MAX / 2, meter)?;
        Ok(matches!(proof, Proof::AtLeast(_)))
    };
    let source = &mut dice::stream(
        seed,
        [b'S', solved.width() as u8, solved.height() as u8, cells],
    );
    let (mut open, mut met) = (vec![(*solved, 0)], HashSet::new());
    while let Some((board, depth)) = open.pop() {
        if met.contains(&board) || !is_at_least(&board, depth)? {
            continue;
        }
        if depth == u32::from(cells) {
            return Ok(board);
        }
        met.insert(board);
        let mut ways = Direction::ALL;
        dice::shuffle(source, &mut ways);
        let next = |direction| {
            Some((
                board.after(Push {
                    direction,
                    tiles: 1,
                })?,
                depth + 1,
            ))
        };
        open.extend(ways.into_iter().filter_map(next));
    }
    Err(Failure::Unsolvable)
}
