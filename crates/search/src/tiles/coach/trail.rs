//! A solve as the positions that it passed through.

use std::ops::Range;

use sidle_rules::Direction;
use sidle_rules::tiles::{Board, Push};

use crate::Failure;
use crate::tiles::grid::{Grid, Layout};
use crate::tiles::plan::{Line, Region};
use crate::tiles::route::steps_of;
use crate::tiles::taught::part::is_finished_outside;

/// A finished line that is whole again in fewer cells was only nudged.
const SHORTEST_BREAK: u32 = 6;
/// A tile of the next line that has been home for fewer cells may be there by chance.
const SHORTEST_START: u32 = 12;

pub(super) struct Trail {
    pub grid: Grid,
    pub pushes: Vec<Push>,
    /// The start, and the position after each push.
    pub moments: Vec<Moment>,
}

pub(super) struct Moment {
    pub board: Board,
    pub layout: Layout,
    /// The pushes played so far.
    pub at: usize,
    /// The cells played so far.
    pub cells: u32,
}

impl Trail {
    pub(super) fn new(start: &Board, pushes: &[Push]) -> Result<Self, Failure> {
        let moment = |board, at, cells| Moment {
            layout: Layout::of(&board),
            board,
            at,
            cells,
        };
        let mut moments = vec![moment(*start, 0, 0)];
        for (at, &push) in pushes.iter().enumerate() {
            let board = moments[at].board.after(push).ok_or(Failure::Unsolvable)?;
            moments.push(moment(
                board,
                at + 1,
                moments[at].cells + u32::from(push.tiles),
            ));
        }
        let grid = Grid::of(start);
        Ok(Self {
            grid,
            pushes: pushes.to_vec(),
            moments,
        })
    }

    pub(super) fn end(&self) -> &Moment {
        &self.moments[self.moments.len() - 1]
    }

    pub(super) fn cells(&self, played: &Range<usize>) -> u32 {
        self.moments[played.end].cells - self.moments[played.start].cells
    }

    pub(super) fn plays(&self, played: &Range<usize>, steps: &[Direction]) -> bool {
        let own = self.pushes[played.clone()]
            .iter()
            .copied()
            .flat_map(steps_of);
        own.eq(steps.iter().copied())
    }

    /// When all but `rest` was first finished.
    pub(super) fn first_finished(&self, rest: Region) -> Option<&Moment> {
        self.moments
            .iter()
            .find(|moment| self.is_finished(rest, moment))
    }

    /// When `line` of `region` was finished for good, `from` pushes in or later. A break puts that
    /// off until the mend, unless it belongs to a later stage: the player had moved on, or broke
    /// earlier lines too.
    pub(super) fn for_good(&self, region: Region, line: Line, from: usize) -> Option<usize> {
        let rest = region.without(line);
        let mut moments = self.moments[from..].iter();
        let first = moments.find(|moment| self.is_finished(rest, moment))?.at;
        let earlier = Vec::from_iter(self.breaks(region).map(|open| open.start));
        let mut at = first;
        for open in self.breaks(rest).filter(|open| open.start >= first) {
            if self.has_moved_on(rest, at..open.start) || earlier.iter().any(|at| open.contains(at))
            {
                break;
            }
            at = open.end;
        }
        self.is_finished(rest, &self.moments[at]).then_some(at)
    }

    /// Whether these pushes finished a line of `rest`, or brought one nearer and kept it so.
    fn has_moved_on(&self, rest: Region, played: Range<usize>) -> bool {
        [Line::Row, Line::Column].into_iter().any(|line| {
            let astray = |moment: &Moment| {
                let homes = rest.line(line, &self.grid);
                homes.filter(|&home| !moment.layout.is_home(home)).count()
            };
            let moments = &self.moments[played.start..=played.end];
            let before = astray(&moments[0]);
            let lapse = moments.iter().rfind(|moment| astray(moment) >= before);
            let is_begun =
                lapse.is_some_and(|lapse| self.cells(&(lapse.at..played.end)) >= SHORTEST_START);
            is_begun || moments.iter().any(|moment| astray(moment) == 0)
        })
    }

    /// The pushes from each time that finished lines were opened until they were mended.
    pub(super) fn breaks(&self, rest: Region) -> impl Iterator<Item = Range<usize>> {
        let runs = (self.moments)
            .chunk_by(move |one, next| self.is_finished(rest, one) == self.is_finished(rest, next));
        let open = runs.filter(move |run| run[0].at > 0 && !self.is_finished(rest, &run[0]));
        open.map(|run| run[0].at - 1..(run[0].at + run.len()).min(self.end().at))
            .filter(|played| self.cells(played) >= SHORTEST_BREAK)
    }

    pub(super) fn is_finished(&self, rest: Region, moment: &Moment) -> bool {
        is_finished_outside(Some(rest), &self.grid, &moment.layout)
    }
}
