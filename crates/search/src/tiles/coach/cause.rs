//! Why a stage took too long.

use sidle_rules::tiles::Cause;

use super::circle::longest_circle;
use super::cut::{Goal, Span};
use super::trail::{Moment, Trail};
use crate::Failure;
use crate::meter::Meter;
use crate::tiles::distances::{among, locate};
use crate::tiles::grid::Grid;
use crate::tiles::plan::{Line, Region, bits};
use crate::tiles::taught::pair::{Block, Pair};
use crate::tiles::taught::part::{Part, homes_outside, is_finished_outside};

/// On its way to be parked, a tile waits at home while the gap goes round it.
const SHORTEST_STAY: u32 = 5;
/// Cells over the lessons' way for the pair.
const LEAST_LOSS: u32 = 4;

/// The two tiles that a line may be finished with. People work from either end.
struct LineEnd {
    region: Region,
    /// The line's other squares, as bits.
    others: u128,
    block: Block,
}

/// Of the causes that the moves show, the one that cost most. A circle is waste however short the
/// stage; the others are slips only if it `is_costly`.
pub(super) fn cause(
    trail: &Trail,
    span: &Span,
    is_costly: bool,
    meter: &mut Meter,
) -> Result<Option<Cause>, Failure> {
    // Mending a line is bound to look like a circle or a fumbled pair.
    if is_costly && let Some(broken) = broken_line(trail, span) {
        return Ok(Some(broken));
    }
    let moments = &trail.moments[span.played.start..=span.played.end];
    let ends = line_ends(span.goal, &trail.grid);
    let blocks = Vec::from_iter(ends.iter().flat_map(|it| [it.block, it.block.mirrored()]));
    let circle = longest_circle(trail, &span.played, &blocks);
    let circle = circle.map(|(cells, pushes)| {
        let (at, until) = (pushes.start as u32, pushes.end as u32);
        (cells, Cause::Circle { at, until })
    });
    let mut found = Vec::from_iter(circle);
    for end in &ends {
        found.extend(home_too_early(end, moments, &trail.grid).filter(|_| is_costly));
        meter.count(moments.len() as u64)?;
    }
    Ok(found
        .into_iter()
        .max_by_key(|&(cells, _)| cells)
        .map(|(_, cause)| cause))
}

/// An earlier stage's line, or else the stage's own. The lines within an ending are no stages, and
/// a short way through it often passes one.
fn broken_line(trail: &Trail, Span { goal, played }: &Span) -> Option<Cause> {
    let longest_break = |rest| {
        let own = trail
            .breaks(rest)
            .filter(|open| played.contains(&open.start));
        Some(own.max_by_key(|open| trail.cells(open))?.start)
    };
    let (at, line) = match longest_break(goal.region) {
        Some(at) => (
            at,
            opened_line(goal.region, &trail.moments[at + 1], &trail.grid)?,
        ),
        None => (longest_break(goal.region.without(goal.line?))?, goal.part()),
    };
    let at = at as u32;
    Some(Cause::BrokeLine { at, line })
}

/// The line outside `region` that the gap has just entered.
fn opened_line(region: Region, moment: &Moment, grid: &Grid) -> Option<Part> {
    let opened = homes_outside(Some(region), grid).filter(|&home| !moment.layout.is_home(home));
    let nearest = opened.last()?;
    let (row, column) = (nearest / grid.width, nearest % grid.width);
    Some(if row < region.top {
        Part::Row(row as u8)
    } else {
        Part::Column(column as u8)
    })
}

/// The tile stayed home while the last was fetched to the door, and then had to come out again.
fn home_too_early(line_end: &LineEnd, moments: &[Moment], grid: &Grid) -> Option<(u32, Cause)> {
    let &LineEnd {
        region,
        others,
        block,
    } = line_end;
    let Block {
        home,
        end,
        by_home,
        by_end,
    } = block;
    let is_due = |Moment { layout, .. }: &Moment| {
        is_finished_outside(Some(region), grid, layout)
            && among(others).all(|square| layout.is_home(square.into()))
    };
    let squares = |moment: &Moment| locate(&moment.layout, [home, end]);
    let is_done = |moment: &Moment| is_due(moment) && squares(moment)[1..] == [home, end];
    let until = moments
        .iter()
        .position(is_done)
        .map_or(moments.len(), |done| done + 1);
    let from = moments[..until].iter().rposition(|moment| !is_due(moment));
    let work = &moments[from.map_or(0, |before| before + 1)..until];
    let is_home = |moment: &Moment| squares(moment)[1] == home;
    let mut stays = work.chunk_by(|one, next| is_home(one) == is_home(next));
    // The tile did not have to come out of its last stay.
    stays.next_back();
    let stay = stays.find(|stay| {
        let (first, last) = (&stay[0], &stay[stay.len() - 1]);
        let is_fetched =
            |moment: &Moment| squares(moment)[2] == by_end || squares(moment)[2] == by_home;
        is_home(first)
            && last.cells - first.cells >= SHORTEST_STAY
            && !is_fetched(first)
            && stay.iter().any(is_fetched)
    })?;
    let (first, last) = (work.first()?, work.last()?);
    let free = bits(region.squares(grid)) & !others;
    let needs = |block| Pair::new(block, free, grid).cells(first.layout, grid);
    let mut fair = needs(block)?;
    if home > end {
        // The lessons don't teach this end, so either way of parking is as good.
        fair = fair.max(needs(block.mirrored())?);
    }
    let lost = (last.cells - first.cells).saturating_sub(fair);
    let cause = Cause::HomeTooEarly {
        at: stay[0].at.saturating_sub(1).max(moments[0].at) as u32,
        tile: home + 1,
        last: end + 1,
    };
    (lost >= LEAST_LOSS).then_some((lost, cause))
}

fn line_ends(goal: Goal, grid: &Grid) -> Vec<LineEnd> {
    let mut ends = Vec::new();
    for (region, line) in lines(goal, grid) {
        let squares = Vec::from_iter(region.line(line, grid));
        let far = squares.len() - 1;
        for (home, end) in [(squares[far - 1], squares[far]), (squares[1], squares[0])] {
            ends.push(LineEnd {
                region,
                others: bits(squares.iter().copied()) & !(1 << home | 1 << end),
                block: Block::new(home, end, line, grid),
            });
        }
    }
    ends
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
