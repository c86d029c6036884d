//! What a stage should cost.

use sidle_rules::Direction;
use sidle_rules::tiles::{Board, Push};

use super::cut::Goal;
use crate::Failure;
use crate::meter::Meter;
use crate::tiles::grid::{Grid, Layout};
use crate::tiles::method::follow;
use crate::tiles::plan::{Line, Method, Region};
use crate::tiles::route::{Steps, merged, steps_of};
use crate::tiles::solver::Solver;
use crate::tiles::taught::part::{Part, homes_outside, is_finished_outside, next_line};
use crate::tiles::taught::teacher::{Teacher, ways};
use crate::tiles::viewpoint::Viewpoint;

/// Room for a trapped tile, which is luck, on top of a share for ways that are a little long.
const SPARE_CELLS: u32 = 12;
const SPARE_PERCENT: u32 = 50;
/// However long the stage, more than this is worth a look.
const MOST_SPARE_CELLS: u32 = 30;

/// One stage to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub start: Board,
    pub method: Method,
    pub part: Part,
    /// The stage is done when all of these are home.
    pub tiles: Vec<u8>,
    /// The method's own way, which takes `par` cells; for a stage with a cause, perhaps fewer.
    pub model: Vec<Push>,
    /// The longer of the lessons' way and the solver's, so that neither is ever over par.
    pub par: u32,
    /// The most cells that are not wasteful.
    pub allowance: u32,
    /// The lessons' way.
    pub(super) taught: Steps,
    /// The solver's way, or in an ending the par way: no person can read the exact table.
    pub(super) best: Steps,
}

/// `start` must be solvable, and finished outside the goal's region.
pub(super) fn exercise(
    solver: &Solver,
    start: &Board,
    goal: Goal,
    meter: &mut Meter,
) -> Result<Exercise, Failure> {
    let grid = Grid::of(start);
    let mut solved = solver_steps(solver, start, goal.method, goal.rest, meter)?;
    let mut teacher = Teacher::toward(goal.rest, grid.clone());
    let mut taught = ways(&teacher.route(goal.method, Layout::of(start), goal.rest, meter)?);
    if goal.line != next_line(goal.method, goal.region, &grid) {
        // Hints that work on another line may finish this one by luck.
        let lucky = taught_steps(start, goal.method, goal.rest, meter)?;
        if lucky.len() > taught.len() && !is_out_of_turn(start, goal, &lucky) {
            taught = lucky;
        }
    }
    if let Some(line) = goal.line.filter(|_| is_out_of_turn(start, goal, &solved)) {
        // Turned so that the line is its top row, what is left is a board that strips starts on.
        let turned = turned(start, goal.region, line).ok_or(Failure::Unsolvable)?;
        let rest = goal.rest.map(|rest| {
            let (top, left) = (rest.top - goal.region.top, rest.left - goal.region.left);
            let (top, left) = if line == Line::Row {
                (top, left)
            } else {
                (left, top)
            };
            Region { top, left }
        });
        let steps = solver_steps(solver, &turned, Method::Strips, rest, meter)?;
        solved = steps.into_iter().map(|way| turned_way(way, line)).collect();
    }
    let model = if taught.len() >= solved.len() {
        &taught
    } else {
        &solved
    };
    let par = model.len() as u32;
    Ok(Exercise {
        start: *start,
        method: goal.method,
        part: goal.part(),
        tiles: homes_outside(goal.rest, &grid)
            .map(|home| home as u8 + 1)
            .collect(),
        par,
        model: merged(model),
        allowance: par + (par * SPARE_PERCENT / 100 + SPARE_CELLS).min(MOST_SPARE_CELLS),
        best: goal.line.map_or(model, |_| &solved).clone(),
        taught,
    })
}

pub(super) fn solver_steps(
    solver: &Solver,
    start: &Board,
    method: Method,
    rest: Option<Region>,
    meter: &mut Meter,
) -> Result<Steps, Failure> {
    let route = follow(method, &Viewpoint::of(start)?, &solver.tables.exact, meter)?;
    let mut steps = Steps::from_iter(route.pushes().into_iter().flat_map(steps_of));
    steps.truncate(steps_to_finish(start, &steps, rest).unwrap_or(usize::MAX));
    Ok(steps)
}

pub(super) fn taught_steps(
    start: &Board,
    method: Method,
    rest: Option<Region>,
    meter: &mut Meter,
) -> Result<Steps, Failure> {
    let route = Teacher::new(Grid::of(start)).route(method, Layout::of(start), rest, meter)?;
    Ok(ways(&route))
}

/// How many of `steps` it takes until only `rest` is unfinished.
fn steps_to_finish(start: &Board, steps: &[Direction], rest: Option<Region>) -> Option<usize> {
    let (grid, mut layout) = (Grid::of(start), Layout::of(start));
    let mut taken = 0;
    while !is_finished_outside(rest, &grid, &layout) {
        layout.slide(grid.source(layout.gap, *steps.get(taken)?)?);
        taken += 1;
    }
    Some(taken)
}

/// Whether the method's own `steps` do another line first, or ignore a finished column.
fn is_out_of_turn(start: &Board, goal: Goal, steps: &[Direction]) -> bool {
    let (Goal { method, region, .. }, Some(rest)) = (goal, goal.rest) else {
        return false;
    };
    let Some(line) = next_line(method, region, &Grid::of(start)) else {
        return true;
    };
    let own = region.without(line);
    let is_elsewhere = own.top > rest.top || own.left > rest.left;
    (method == Method::Strips && region.left > 0)
        || (is_elsewhere && steps_to_finish(start, steps, Some(own)).is_some())
}

/// `region` as a board of its own, mirrored in its diagonal if `line` is a column.
fn turned(board: &Board, region: Region, line: Line) -> Option<Board> {
    let place = |square: usize| {
        let row = (square / board.width()).checked_sub(region.top)?;
        let column = (square % board.width()).checked_sub(region.left)?;
        Some(if line == Line::Row {
            (row, column)
        } else {
            (column, row)
        })
    };
    let (last_row, last_column) = place(board.tiles().len() - 1)?;
    let (width, height) = (last_column + 1, last_row + 1);
    let index = |square| place(square).map(|(row, column)| row * width + column);
    let mut tiles = vec![0; width * height];
    for square in region.squares(&Grid::of(board)) {
        if let Some(home) = usize::from(board.tiles()[square]).checked_sub(1) {
            tiles[index(square)?] = index(home)? as u8 + 1;
        }
    }
    Board::new(width, height, &tiles).ok()
}

fn turned_way(way: Direction, line: Line) -> Direction {
    match (line, way) {
        (Line::Row, _) => way,
        (_, Direction::Up) => Direction::Left,
        (_, Direction::Left) => Direction::Up,
        (_, Direction::Down) => Direction::Right,
        (_, Direction::Right) => Direction::Down,
    }
}
