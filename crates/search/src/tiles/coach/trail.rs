//! A solve as the positions that it passed through.

use std::ops::Range;

use sidle_rules::Direction;
use sidle_rules::tiles::{Board, Push};

use super::part::is_finished_outside;
use crate::Failure;
use crate::tiles::grid::{Grid, Layout};
use crate::tiles::plan::Region;
use crate::tiles::route::steps_of;

/// A finished line that is whole again in fewer cells was only nudged.
const SHORTEST_BREAK: u32 = 6;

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

    /// When all but `rest` was finished for good.
    pub(super) fn for_good(&self, rest: Region) -> Option<usize> {
        let at = match self.breaks(rest).last() {
            Some(last) => last.end,
            None => self.first_finished(rest)?.at,
        };
        self.is_finished(rest, &self.moments[at]).then_some(at)
    }

    /// The pushes from each time that finished lines were opened until they were mended.
    pub(super) fn breaks(&self, rest: Region) -> impl Iterator<Item = Range<usize>> {
        let runs = (self.moments)
            .chunk_by(move |one, next| self.is_finished(rest, one) == self.is_finished(rest, next));
        let open = runs.filter(move |run| run[0].at > 0 && !self.is_finished(rest, &run[0]));
        open.map(|run| run[0].at - 1..(run[0].at + run.len()).min(self.end().at))
            .filter(|played| self.cells(played) >= SHORTEST_BREAK)
    }

    fn is_finished(&self, rest: Region, moment: &Moment) -> bool {
        is_finished_outside(Some(rest), &self.grid, &moment.layout)
    }
}
