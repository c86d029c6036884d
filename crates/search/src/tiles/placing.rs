//! The fewest steps in which one task of a human method can be done.

use super::distances::{Distances, among, locate};
use super::grid::{Grid, Layout};
use super::plan::{Line, Task};

/// Distances over the positions of the gap and the task's tiles, whatever the other tiles do.
pub(super) struct Placing {
    pub task: Task,
    /// The squares that the task may use, as bits.
    pub free: u128,
    homes: [u8; 2],
    distances: Distances,
}

impl Placing {
    pub(super) fn new(task: Task, grid: &Grid) -> Self {
        let free = task.free_squares(grid);
        let homes @ [home, end] = [task.square, task.end.unwrap_or(task.square)].map(|it| it as u8);
        let gaps = among(free).filter(|gap| !homes.contains(gap));
        let distances = if task.end.is_none() {
            Distances::of_one(gaps.map(|gap| [gap, home]), free, grid)
        } else {
            // Searching back from the middle of the rotation makes every route stage the pair
            // as the method teaches: second-last tile in the end square, last tile beside it.
            let beside = match task.line {
                Line::Row => end + grid.width as u8,
                Line::Column => end + 1,
            };
            Distances::through(
                [end, home, beside],
                gaps.map(|gap| [gap, home, end]),
                free,
                grid,
            )
        };
        Self {
            task,
            free,
            homes,
            distances,
        }
    }

    pub(super) fn distance(&self, layout: &Layout) -> u8 {
        self.distances.from(locate(layout, self.homes))
    }
}
