//! How far the gap and one or two tiles are from an aim, whatever the other tiles do.

use std::mem;

use sidle_rules::Direction;

use super::grid::{Grid, Layout, MOST_SQUARES};

const UNREACHED: u8 = u8::MAX;

/// The squares of the gap and of two tiles. A lone tile is named twice.
pub(super) type Squares = [u8; 3];

pub(super) struct Distances {
    /// The squares that may change, as bits.
    free: u128,
    /// What the square of each tile is worth in an index.
    strides: [usize; 2],
    cells: Vec<u8>,
}

impl Distances {
    /// For the first tile alone. Each goal is the gap's square and the tile's.
    pub(super) fn of_one(goals: impl Iterator<Item = [u8; 2]>, free: u128, grid: &Grid) -> Self {
        let goals = goals.map(|[gap, tile]| [gap, tile, tile]);
        Self::unreached([grid.area(), 0], free, grid).spread(goals, 0, grid)
    }

    /// For two tiles, by ways that end at `last`, a step short of the `goals`.
    pub(super) fn through(
        last: Squares,
        goals: impl Iterator<Item = Squares>,
        free: u128,
        grid: &Grid,
    ) -> Self {
        let mut distances = Self::unreached([grid.area(), grid.area().pow(2)], free, grid);
        goals.for_each(|goal| distances.set(goal, 0));
        distances.spread([last].into_iter(), 1, grid)
    }

    pub(super) fn of_two(goal: Squares, free: u128, grid: &Grid) -> Self {
        let distances = Self::unreached([grid.area(), grid.area().pow(2)], free, grid);
        distances.spread([goal].into_iter(), 0, grid)
    }

    fn unreached(strides: [usize; 2], free: u128, grid: &Grid) -> Self {
        let cells = vec![UNREACHED; grid.area() * strides[0].max(strides[1])];
        Self {
            free,
            strides,
            cells,
        }
    }

    fn spread(mut self, starts: impl Iterator<Item = Squares>, cells: u8, grid: &Grid) -> Self {
        let sources =
            |gap: u8| Vec::from_iter(around([gap; 3], self.free, grid).map(|[from, ..]| from));
        let sources = Vec::from_iter((0..grid.area() as u8).map(sources));
        let mut layer = Vec::from_iter(starts);
        layer.iter().for_each(|&start| self.set(start, cells));
        for cells in cells + 1..UNREACHED {
            for squares in mem::take(&mut layer) {
                for &from in &sources[usize::from(squares[0])] {
                    let next = after(squares, from);
                    if self.from(next) == UNREACHED {
                        self.set(next, cells);
                        layer.push(next);
                    }
                }
            }
        }
        self
    }

    pub(super) fn from(&self, squares: Squares) -> u8 {
        self.cells[self.index(squares)]
    }

    fn set(&mut self, squares: Squares, cells: u8) {
        let index = self.index(squares);
        self.cells[index] = cells;
    }

    fn index(&self, [gap, first, second]: Squares) -> usize {
        usize::from(gap)
            + usize::from(first) * self.strides[0]
            + usize::from(second) * self.strides[1]
    }

    /// Where each first step of a shortest way leads.
    pub(super) fn nearer(&self, squares: Squares, grid: &Grid) -> Vec<Squares> {
        let around = around(squares, self.free, grid);
        Vec::from_iter(around.filter(|&next| self.from(next) < self.from(squares)))
    }
}

/// Where the gap is, and the tiles with these homes.
pub(super) fn locate(layout: &Layout, [first, second]: [u8; 2]) -> Squares {
    let square_of = |home: u8| {
        let found = layout.tiles.iter().position(|&tile| tile == home + 1);
        found.map_or(home, |square| square as u8)
    };
    [layout.gap, square_of(first), square_of(second)]
}

/// Of equally good steps from `sources`, it prefers one that takes its tile towards home.
pub(super) fn take_tidiest(sources: &[u8], layout: &mut Layout, grid: &Grid) -> Option<Direction> {
    let choices = grid
        .steps(layout.gap)
        .filter(|(_, from)| sources.contains(from));
    let (way, from) = choices.min_by_key(|&(_, from)| {
        let tile = layout.tiles[usize::from(from)];
        grid.way_home(tile, layout.gap.into()) > grid.way_home(tile, from.into())
    })?;
    layout.slide(from);
    Some(way)
}

/// The squares among `bits`.
pub(super) fn among(bits: u128) -> impl Iterator<Item = u8> {
    (0..MOST_SQUARES as u8).filter(move |square| bits >> square & 1 == 1)
}

/// Where each step within the `free` squares leads.
pub(super) fn around(squares: Squares, free: u128, grid: &Grid) -> impl Iterator<Item = Squares> {
    let sources = grid.steps(squares[0]).map(|(_, from)| from);
    (sources.filter(move |from| free >> from & 1 == 1)).map(move |from| after(squares, from))
}

fn after([gap, first, second]: Squares, from: u8) -> Squares {
    let moved = |square| if square == from { gap } else { square };
    [from, moved(first), moved(second)]
}
