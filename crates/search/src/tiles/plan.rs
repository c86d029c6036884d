//! What each human method does next in a position.

use super::grid::{Grid, Layout};

/// A way in which people solve tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Frame,
    Strips,
}

/// The unfinished part of the frame: everything from row `top` down and from column `left` on.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Region {
    pub top: usize,
    pub left: usize,
}

/// The top row or the left column of a region.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Line {
    Row,
    Column,
}

/// Placing the next tile of a line, or its last two tiles together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Task {
    pub region: Region,
    pub line: Line,
    /// The first square of the line that may still change.
    pub square: usize,
    /// The line's last square, if `square` is its second-last.
    pub end: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Next {
    Place(Task),
    /// Only the corner is left, for the exact table.
    Corner(Region),
}

impl Region {
    /// What is left once `line` is finished.
    pub(super) fn without(self, line: Line) -> Self {
        Self {
            top: self.top + usize::from(line == Line::Row),
            left: self.left + usize::from(line == Line::Column),
        }
    }

    pub(super) fn squares(self, grid: &Grid) -> impl Iterator<Item = usize> {
        let row_starts = (self.top..grid.height).map(|row| row * grid.width);
        row_starts.flat_map(move |start| start + self.left..start + grid.width)
    }

    /// The region as a puzzle of its own, once all that lies outside it is finished.
    pub(super) fn crop(self, grid: &Grid, layout: &Layout) -> (Grid, Layout) {
        let small = Grid::new(grid.width - self.left, grid.height - self.top);
        let renumbered = |square: usize| match usize::from(layout.tiles[square]).checked_sub(1) {
            Some(home) => {
                let (row, column) = (home / grid.width - self.top, home % grid.width - self.left);
                (row * small.width + column + 1) as u8
            }
            None => 0,
        };
        let layout = Layout::holding(self.squares(grid).map(renumbered));
        (small, layout)
    }

    pub(super) fn line(
        self,
        line: Line,
        grid: &Grid,
    ) -> impl ExactSizeIterator<Item = usize> + Clone {
        let first = self.top * grid.width + self.left;
        match line {
            Line::Row => (first..(self.top + 1) * grid.width).step_by(1),
            Line::Column => (first..grid.area()).step_by(grid.width),
        }
    }

    pub(super) fn task(self, line: Line, grid: &Grid, layout: &Layout) -> Task {
        let mut squares = self.line(line, grid);
        let singles = squares.len() - 2;
        let single = squares
            .by_ref()
            .take(singles)
            .find(|&square| !layout.is_home(square));
        Task {
            region: self,
            line,
            square: single.or_else(|| squares.next()).unwrap_or_default(),
            end: squares.next().filter(|_| single.is_none()),
        }
    }
}

impl Task {
    /// The squares that the task may use, as bits.
    pub(super) fn free_squares(self, grid: &Grid) -> u128 {
        let line = self.region.line(self.line, grid);
        let placed = line.take_while(|&square| square != self.square);
        bits(self.region.squares(grid)) & !bits(placed)
    }
}

pub(super) fn bits(squares: impl Iterator<Item = usize>) -> u128 {
    squares.fold(0, |bits, square| bits | 1 << square)
}

impl Method {
    /// What comes next depends on the position alone, so a method can be taken up anywhere, and a line
    /// that is finished early or by luck is kept.
    pub(super) fn next(self, grid: &Grid, layout: &Layout) -> Next {
        self.next_within(Region::default(), None, grid, layout)
    }

    /// As [`Self::next`], when all that lies outside `region` is finished. With a `rest`, it takes
    /// only the lines outside that, even if they are out of turn.
    pub(super) fn next_within(
        self,
        mut region: Region,
        rest: Option<Region>,
        grid: &Grid,
        layout: &Layout,
    ) -> Next {
        let corner_side = match self {
            Self::Frame => 3,
            Self::Strips => 2,
        };
        loop {
            let rows_to_do = grid.height - region.top > corner_side;
            let columns_to_do =
                grid.width - region.left > corner_side && (self == Self::Frame || !rows_to_do);
            let (needs_row, needs_column) = rest.map_or((rows_to_do, columns_to_do), |rest| {
                (region.top < rest.top, region.left < rest.left)
            });
            let finished = |line| region.line(line, grid).all(|at| layout.is_home(at));
            if (rows_to_do || needs_row) && finished(Line::Row) {
                region.top += 1;
            } else if (columns_to_do || needs_column) && finished(Line::Column) {
                region.left += 1;
            } else if needs_row && (!needs_column || region.top <= region.left) {
                return Next::Place(region.task(Line::Row, grid, layout));
            } else if needs_column {
                return Next::Place(region.task(Line::Column, grid, layout));
            } else {
                return Next::Corner(region);
            }
        }
    }
}
