//! The fewest steps in which one task of a human method can be done.

use std::collections::VecDeque;

use super::grid::{Grid, Layout, MOST_SQUARES};
use super::plan::{Line, Task};

const UNREACHED: u8 = u8::MAX;

/// The squares of the gap and of the task's tiles. A lone tile is named twice.
type Squares = [usize; 3];

/// Distances over the positions of the gap and the task's tiles, whatever the other tiles do.
pub(super) struct Placing {
    pub task: Task,
    distances: Vec<u8>,
}

impl Placing {
    pub(super) fn new(task: Task, grid: &Grid) -> Self {
        let free = task.free_squares(grid);
        let is_free = |square: usize| free >> square & 1 == 1;
        let mut distances = vec![UNREACHED; MOST_SQUARES.pow(3)];
        let mut queue = VecDeque::new();
        let (home, end) = (task.square, task.end.unwrap_or(task.square));
        for gap in (0..grid.area()).filter(|&gap| is_free(gap) && gap != home && gap != end) {
            distances[index([gap, home, end])] = 0;
            if task.end.is_none() {
                queue.push_back([gap, home, end]);
            }
        }
        if task.end.is_some() {
            // Searching back from the middle of the rotation makes every route stage the pair
            // as the method teaches: second-last tile in the end square, last tile beside it.
            let beside = match task.line {
                Line::Row => end + grid.width,
                Line::Column => end + 1,
            };
            distances[index([end, home, beside])] = 1;
            queue.push_back([end, home, beside]);
        }
        while let Some(squares @ [gap, first, second]) = queue.pop_front() {
            let around = grid.steps(gap as u8).map(|(_, from)| usize::from(from));
            for from in around.filter(|&from| is_free(from)) {
                let moved = |square| if square == from { gap } else { square };
                let next = [from, moved(first), moved(second)];
                if distances[index(next)] == UNREACHED {
                    distances[index(next)] = distances[index(squares)] + 1;
                    queue.push_back(next);
                }
            }
        }
        Self { task, distances }
    }

    pub(super) fn distance(&self, layout: &Layout) -> u8 {
        let square_of = |home: usize| {
            let mut tiles = layout.tiles.iter();
            let found = tiles.position(|&tile| usize::from(tile) == home + 1);
            found.unwrap_or(home)
        };
        let first = square_of(self.task.square);
        let second = self.task.end.map_or(first, square_of);
        self.distances[index([layout.gap.into(), first, second])]
    }
}

fn index([gap, first, second]: Squares) -> usize {
    (gap * MOST_SQUARES + first) * MOST_SQUARES + second
}
