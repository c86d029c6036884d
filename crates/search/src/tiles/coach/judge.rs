//! Judging a solve by a method.

use std::ops::Range;

use sidle_rules::tiles::{Board, Push};

use super::cause::{Cause, cause};
use super::cut::{Span, Trail, Visit};
use super::exercise::{Exercise, exercise};
use super::part::is_finished_outside;
use crate::tiles::Solver;
use crate::tiles::exact::MOST_EXACT_SQUARES;
use crate::tiles::meter::Meter;
use crate::tiles::plan::Method;
use crate::tiles::solver::check;
use crate::{Failure, Watch};

/// A stage that is nearer than this to its par gets no lecture.
const LEAST_OVER_PAR: u32 = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayedStage {
    pub exercise: Exercise,
    pub played: Range<usize>,
    pub cells: u32,
    pub cause: Option<Cause>,
}

/// The stages of a solve by `method`, whether it followed that or not. The solve need not be
/// finished. An illegal push gives [`Failure::Unsolvable`].
pub fn review_as(
    solver: &Solver,
    start: &Board,
    pushes: &[Push],
    method: Method,
    watch: &dyn Watch,
) -> Result<Vec<PlayedStage>, Failure> {
    check(start)?;
    let trail = Trail::new(start, pushes)?;
    judge(
        solver,
        &trail,
        &trail.cut(Some(method)).1,
        &mut Meter::new(watch),
    )
}

/// As [`review_as`], by the method that the solve followed. `None` if it shows none, and for a
/// board that the exact table can judge.
pub fn review_by_method(
    solver: &Solver,
    start: &Board,
    pushes: &[Push],
    watch: &dyn Watch,
) -> Result<Option<(Method, Vec<PlayedStage>)>, Failure> {
    check(start)?;
    let trail = Trail::new(start, pushes)?;
    if trail.grid.area() <= MOST_EXACT_SQUARES {
        return Ok(None);
    }
    let (method, spans) = trail.cut(None);
    let stages = judge(solver, &trail, &spans, &mut Meter::new(watch))?;
    Ok(follows_a_method(&trail, &spans, &stages).then_some((method, stages)))
}

fn judge(
    solver: &Solver,
    trail: &Trail,
    spans: &[Span],
    meter: &mut Meter,
) -> Result<Vec<PlayedStage>, Failure> {
    let stage = |span: &Span| {
        let exercise = exercise(solver, &trail.boards[span.played.start], span.goal, meter)?;
        let cells = trail.cells(&span.played);
        let is_costly = cells >= exercise.par + LEAST_OVER_PAR;
        Ok(PlayedStage {
            cause: if is_costly { cause(trail, span)? } else { None },
            played: span.played.clone(),
            exercise,
            cells,
        })
    };
    spans.iter().map(stage).collect()
}

/// A method leaves the other tiles about as jumbled as it found them until their turn comes. A
/// search brings them all home together, so its lines are dear and what follows them is cheap.
fn follows_a_method(trail: &Trail, spans: &[Span], stages: &[PlayedStage]) -> bool {
    let (Some(span), Some(stage)) = (spans.first(), stages.first()) else {
        return false;
    };
    let Some(line) = span.goal.line else {
        return true;
    };
    let (grid, rest) = (&trail.grid, span.goal.region.without(line));
    let is_finished = |visit: &&Visit| is_finished_outside(Some(rest), grid, &visit.layout);
    let Some(finished) = trail.thread.iter().find(is_finished) else {
        return false;
    };
    let jumble = |visit: &Visit| -> usize {
        let is_of_rest = |tile: u8| rest.squares(grid).any(|home| home + 1 == tile.into());
        let tiles = visit
            .layout
            .tiles
            .into_iter()
            .zip(0..)
            .filter(|&(tile, _)| is_of_rest(tile));
        tiles
            .map(|(tile, square)| grid.way_home(tile, square))
            .sum()
    };
    let (before, after) = (jumble(&trail.thread[0]), jumble(finished));
    finished.cells <= stage.exercise.par || 2 * after > before
}
