//! How far the gap and one or two tiles are from an aim, whatever the other tiles do.

use std::collections::VecDeque;

use sidle_rules::Direction;

use crate::tiles::grid::{Grid, Layout, MOST_SQUARES};

const UNREACHED: u8 = u8::MAX;

/// The squares of the gap and of two tiles. A lone tile is named twice.
pub(super) type Squares = [u8; 3];

pub(super) struct Distances {
    /// The squares that may change, as bits.
    free: u32,
    cells: Vec<u8>,
}

impl Distances {
    pub(super) fn to(goals: impl Iterator<Item = Squares>, free: u32, grid: &Grid) -> Self {
        let mut cells = vec![UNREACHED; MOST_SQUARES.pow(3)];
        let mut queue = VecDeque::from_iter(goals);
        queue.iter().for_each(|&goal| cells[index(goal)] = 0);
        while let Some(squares) = queue.pop_front() {
            for next in around(squares, free, grid) {
                if cells[index(next)] == UNREACHED {
                    cells[index(next)] = cells[index(squares)] + 1;
                    queue.push_back(next);
                }
            }
        }
        Self { free, cells }
    }

    pub(super) fn from(&self, squares: Squares) -> u8 {
        self.cells[index(squares)]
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
pub(super) fn among(bits: u32) -> impl Iterator<Item = u8> {
    (0..MOST_SQUARES as u8).filter(move |square| bits >> square & 1 == 1)
}

fn around([gap, first, second]: Squares, free: u32, grid: &Grid) -> impl Iterator<Item = Squares> {
    let sources = grid.steps(gap).map(|(_, from)| from);
    sources
        .filter(move |from| free >> from & 1 == 1)
        .map(move |from| {
            let moved = |square| if square == from { gap } else { square };
            [from, moved(first), moved(second)]
        })
}

fn index(squares: Squares) -> usize {
    (squares.into_iter()).fold(0, |index, square| {
        index * MOST_SQUARES + usize::from(square)
    })
}
