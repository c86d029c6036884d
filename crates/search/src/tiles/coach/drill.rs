//! Dealing a position for one stage.

use sidle_rules::tiles::Board;

use super::cut::Goal;
use super::exercise::{Exercise, exercise};
use crate::meter::Meter;
use crate::tiles::grid::{Grid, Layout};
use crate::tiles::plan::{Method, Region};
use crate::tiles::solver::Solver;
use crate::tiles::taught::part::{Part, is_finished_outside, next_line};
use crate::{Failure, Watch, dice};

/// A uniform draw from the solvable boards of the size of `solved` on which `part` is the first
/// unfinished stage. `None` if the method has no such part at that size.
pub fn deal_drill(
    solver: &Solver,
    solved: &Board,
    method: Method,
    part: Part,
    seed: u64,
    watch: &dyn Watch,
) -> Result<Option<Exercise>, Failure> {
    let grid = Grid::of(solved);
    let goal_at = |region| Goal::new(method, region, next_line(method, region, &grid));
    let first = goal_at(Region::default());
    let mut goals = std::iter::successors(Some(first), |goal| goal.rest.map(goal_at));
    let Some(goal) = goals.find(|goal| goal.part() == part) else {
        return Ok(None);
    };
    let squares = Vec::from_iter(goal.region.squares(&grid));
    let mut source = dice::stream(seed, [b'D', grid.width as u8, grid.height as u8, 0]);
    let mut layout = grid.solved();
    loop {
        let mut loose = Vec::from_iter(squares.iter().map(|&square| layout.tiles[square]));
        dice::shuffle(&mut source, &mut loose);
        (squares.iter().zip(loose)).for_each(|(&square, tile)| layout.tiles[square] = tile);
        let drawn = Board::new(grid.width, grid.height, &layout.tiles[..grid.area()]).ok();
        let is_open = |board: &Board| !is_finished_outside(goal.rest, &grid, &Layout::of(board));
        if let Some(start) = drawn.filter(Board::is_solvable).filter(is_open) {
            return exercise(solver, &start, goal, &mut Meter::new(watch)).map(Some);
        }
    }
}
