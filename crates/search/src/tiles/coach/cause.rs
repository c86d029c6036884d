//! Why a stage took too long.

use super::cut::{Goal, Span, Trail, Visit};
use super::distances::locate;
use super::pair::Block;
use super::part::{Part, is_finished_outside};
use super::teacher::Teacher;
use crate::Failure;
use crate::tiles::grid::Grid;
use crate::tiles::plan::{Line, Region, Task};

/// Two steps taken back are a change of mind.
const SHORTEST_CIRCLE: u32 = 6;
/// A finished line that was open for fewer cells was only passed through.
const SHORTEST_BREAK: u32 = 6;
/// On its way to be parked, a tile waits at home while the gap goes round it.
const SHORTEST_STAY: u32 = 5;
/// Cells over the lessons' way for the pair.
const LEAST_LOSS: u32 = 4;

/// `at` is the push, from 0, where it began to go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The pushes `at..until` ended where they began.
    Circle { at: usize, until: usize },
    /// A line that was finished was disturbed.
    BrokeLine { at: usize, line: Part },
    /// The second-last tile of a line went home without the last.
    HomeTooEarly { at: usize, tile: u8, last: u8 },
}

/// Of the causes that the moves show, the one that cost most.
pub(super) fn cause(trail: &Trail, span: &Span) -> Result<Option<Cause>, Failure> {
    let (grid, visits) = (&trail.grid, trail.visits(&span.played));
    let circles = visits.iter().filter(|visit| visit.left <= span.played.end);
    let circles = circles.map(
        |&Visit {
             arrived: at,
             left: until,
             ..
         }| { (trail.cells(&(at..until)), Cause::Circle { at, until }) },
    );
    let mut found = Vec::from_iter(circles.filter(|&(cells, _)| cells >= SHORTEST_CIRCLE));
    if let Some(broken) = broken_line(span.goal, visits, grid) {
        // Mending a line is bound to look like a fumbled pair.
        found.push(broken);
    } else {
        for (region, line) in lines(span.goal, grid) {
            found.extend(home_too_early(region, line, visits, grid)?);
        }
    }
    Ok(found
        .into_iter()
        .max_by_key(|&(cells, _)| cells)
        .map(|(_, cause)| cause))
}

/// The lines of a stage. An ending has several, in the order of the lessons.
fn lines(goal: Goal, grid: &Grid) -> Vec<(Region, Line)> {
    if let Some(line) = goal.line {
        return vec![(goal.region, line)];
    }
    let (mut region, mut lines) = (goal.region, Vec::new());
    loop {
        let line = match (grid.height - region.top, grid.width - region.left) {
            (3.., _) => Line::Row,
            (_, 3..) => Line::Column,
            _ => return lines,
        };
        lines.push((region, line));
        region = region.without(line);
    }
}

/// The lines within an ending are no stages, and a short way through it often passes one.
fn broken_line(goal: Goal, visits: &[Visit], grid: &Grid) -> Option<(u32, Cause)> {
    let rest = Some(goal.region.without(goal.line?));
    let is_finished = |visit: &Visit| is_finished_outside(rest, grid, &visit.layout);
    let runs = Vec::from_iter(visits.chunk_by(|one, next| is_finished(one) == is_finished(next)));
    let breaks = runs.windows(2).filter(|runs| is_finished(&runs[0][0]));
    let breaks = breaks.filter_map(|runs| {
        let (whole, open) = (runs[0].last()?, runs[1].last()?);
        let cause = Cause::BrokeLine {
            at: whole.left,
            line: goal.part(),
        };
        Some((open.cells + 1 - whole.cells, cause))
    });
    breaks
        .filter(|&(cells, _)| cells >= SHORTEST_BREAK)
        .max_by_key(|&(cells, _)| cells)
}

/// The tile stayed home while the last was fetched to the door, and then had to come out again.
fn home_too_early(
    region: Region,
    line: Line,
    visits: &[Visit],
    grid: &Grid,
) -> Result<Option<(u32, Cause)>, Failure> {
    let task: Task = region.task(line, grid, &grid.solved());
    let Some(block @ Block { home, end, .. }) = Block::of(task, grid) else {
        return Ok(None);
    };
    let is_due = |visit: &Visit| {
        is_finished_outside(Some(region), grid, &visit.layout)
            && region.task(line, grid, &visit.layout) == task
    };
    let squares = |visit: &Visit| locate(&visit.layout, [home, end]);
    let is_done = |visit: &Visit| is_due(visit) && squares(visit)[1..] == [home, end];
    let until = visits
        .iter()
        .position(is_done)
        .map_or(visits.len(), |done| done + 1);
    let from = visits[..until].iter().rposition(|visit| !is_due(visit));
    let work = &visits[from.map_or(0, |before| before + 1)..until];
    let is_home = |visit: &Visit| squares(visit)[1] == home;
    let mut stays = work.chunk_by(|one, next| is_home(one) == is_home(next));
    // The tile did not have to come out of its last stay.
    stays.next_back();
    let stay = stays.find(|stay| {
        let (first, last) = (&stay[0], &stay[stay.len() - 1]);
        let is_fetched = |visit: &Visit| {
            let square = squares(visit)[2];
            square != squares(first)[2] && [block.by_home, block.by_end].contains(&square)
        };
        is_home(first) && last.cells - first.cells >= SHORTEST_STAY && stay.iter().any(is_fetched)
    });
    let (Some(stay), [first, .., last]) = (stay, work) else {
        return Ok(None);
    };
    let taught = Teacher::new(grid.clone()).cells_for_pair(task, first.layout)?;
    let lost = (last.cells - first.cells).saturating_sub(taught);
    let cause = Cause::HomeTooEarly {
        at: stay[0].arrived.saturating_sub(1).max(visits[0].arrived),
        tile: home + 1,
        last: end + 1,
    };
    Ok((lost >= LEAST_LOSS).then_some((lost, cause)))
}
