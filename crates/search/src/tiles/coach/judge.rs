//! Judging a solve by a method.

use std::ops::Range;

use sidle_rules::tiles::{Board, Cause, Push};

use super::cause::cause;
use super::cut::{Span, cut};
use super::exercise::{Exercise, exercise};
use super::recognise::{copied_method, shows_a_method};
use super::trail::Trail;
use crate::meter::Meter;
use crate::tiles::exact::MOST_EXACT_SQUARES;
use crate::tiles::plan::Method;
use crate::tiles::route::merged;
use crate::tiles::solver::Solver;
use crate::tiles::viewpoint::check;
use crate::{Failure, Watch};

#[derive(Clone, Debug, PartialEq, Eq)]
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
        &cut(&trail, Some(method)).1,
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
    let meter = &mut Meter::new(watch);
    let copied = copied_method(solver, &trail, meter)?;
    let (method, spans) = cut(&trail, copied);
    let stages = judge(solver, &trail, &spans, meter)?;
    let Some((first, stage)) = spans.first().zip(stages.first()) else {
        return Ok(None);
    };
    let best = stage.exercise.best.len();
    let is_shown = copied.is_some() || shows_a_method(solver, &trail, first.goal, best, meter)?;
    Ok(is_shown.then_some((method, stages)))
}

fn judge(
    solver: &Solver,
    trail: &Trail,
    spans: &[Span],
    meter: &mut Meter,
) -> Result<Vec<PlayedStage>, Failure> {
    let stage = |span: &Span| {
        let mut exercise = exercise(
            solver,
            &trail.moments[span.played.start].board,
            span.goal,
            meter,
        )?;
        let cells = trail.cells(&span.played);
        let best = &exercise.best;
        let is_own = |way| trail.plays(&span.played, way);
        let cause = match is_own(&exercise.taught) || is_own(best) {
            true => None,
            false => cause(trail, span, cells as usize > best.len(), meter)?,
        };
        // A slip may stay within par, and then only the best way shows what it cost.
        if cause.is_some() {
            exercise.model = merged(best);
        }
        Ok(PlayedStage {
            cause,
            played: span.played.clone(),
            exercise,
            cells,
        })
    };
    spans.iter().map(stage).collect()
}
