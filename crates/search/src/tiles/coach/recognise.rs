//! Telling a solve by a method from any other.

use super::cut::Goal;
use super::exercise::{solver_steps, taught_steps};
use super::trail::{Moment, Trail};
use crate::Failure;
use crate::meter::Meter;
use crate::tiles::plan::Method;
use crate::tiles::solver::Solver;

/// A solve that takes less than this share of the frame solver's cells was searched for.
const SEARCHED_PERCENT: usize = 85;
/// A first line changes the jumble of `n` other tiles by chance, which evens out as the root of
/// `n`. To remove this share of it, divided by that root, is to sort them: 60% on 4x4, 31% on 7x7.
const SORTING_PERCENT: usize = 200;

/// The method whose solver or lessons play exactly this solve. Luck can make such a route
/// finish a line of the other method first.
pub(super) fn copied_method(
    solver: &Solver,
    trail: &Trail,
    meter: &mut Meter,
) -> Result<Option<Method>, Failure> {
    let (start, all) = (&trail.moments[0].board, 0..trail.end().at);
    for method in [Method::Frame, Method::Strips] {
        if trail.plays(&all, &taught_steps(start, method, None, meter)?)
            || trail.plays(&all, &solver_steps(solver, start, method, None, meter)?)
        {
            return Ok(Some(method));
        }
    }
    Ok(None)
}

/// A method leaves the other tiles jumbled until their turn comes. A search brings them all home
/// together, so its first line is dear and the whole is cheap. So does a person who orders the board
/// roughly first, at any price. `best` is the solver's cells for the `first` stage.
pub(super) fn shows_a_method(
    solver: &Solver,
    trail: &Trail,
    first: Goal,
    best: usize,
    meter: &mut Meter,
) -> Result<bool, Failure> {
    let Some(line) = first.line else {
        return Ok(true);
    };
    let (grid, rest) = (&trail.grid, first.region.without(line));
    let Some(finished) = trail.first_finished(rest) else {
        return Ok(false);
    };
    let (start, end) = (&trail.moments[0], trail.end());
    let mut by_frame = |from: &Moment| {
        solver_steps(solver, &from.board, Method::Frame, None, meter).map(|steps| steps.len())
    };
    let (usual, whole) = (by_frame(start)?, end.cells as usize + by_frame(end)?);
    let jumble = |moment: &Moment| -> usize {
        let is_of_rest = |tile: u8| rest.squares(grid).any(|home| home + 1 == tile.into());
        let tiles = moment
            .layout
            .tiles
            .into_iter()
            .zip(0..)
            .filter(|&(tile, _)| is_of_rest(tile));
        tiles
            .map(|(tile, square)| grid.way_home(tile, square))
            .sum()
    };
    let (before, others) = (jumble(start), rest.squares(grid).count() - 1);
    let removed_percent = before.saturating_sub(jumble(finished)) * 100 / before.max(1);
    let is_sorted = removed_percent.pow(2) * others >= SORTING_PERCENT.pow(2);
    let is_dear = finished.cells as usize > best && (whole < usual || is_sorted);
    Ok(!is_dear && whole * 100 >= usual * SEARCHED_PERCENT)
}
