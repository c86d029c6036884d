//! The exact distance of every position in a frame of up to nine squares.

use std::collections::VecDeque;
use std::mem;

use sidle_rules::{Direction, Metric};

use super::grid::{Grid, Layout};
use super::lazy::{Build, Lazy, SLICE};
use super::route::Steps;
use crate::Failure;
use crate::meter::Meter;

pub(super) const MOST_EXACT_SQUARES: usize = 9;
const UNREACHED: u8 = u8::MAX;

/// One table for each width and height from 2 to 4, each home of the gap, and each metric.
pub(super) struct ExactTables(Vec<[Lazy<Spread>; 2]>);

impl Default for ExactTables {
    fn default() -> Self {
        Self(Vec::from_iter(
            (0..3 * 3 * MOST_EXACT_SQUARES).map(|_| Default::default()),
        ))
    }
}

impl ExactTables {
    /// `grid` has at most [`MOST_EXACT_SQUARES`].
    pub(super) fn get(
        &self,
        grid: &Grid,
        metric: Metric,
        meter: &Meter,
    ) -> Result<&ExactTable, Failure> {
        let frame = (grid.width - 2) * 3 + grid.height - 2;
        let table = &self.0[frame * MOST_EXACT_SQUARES + grid.gap_home][metric as usize];
        table.get(|| Spread::from_goal(grid, metric), meter)
    }
}

pub(super) struct ExactTable {
    grid: Grid,
    metric: Metric,
    distances: Vec<u8>,
}

impl ExactTable {
    /// `layout` must be solvable.
    pub(super) fn distance(&self, layout: &Layout) -> u32 {
        self.distances[index(layout, self.grid.area())].into()
    }

    pub(super) fn route(&self, mut layout: Layout) -> Steps {
        let mut steps = Steps::new();
        while let Some((next, way, tiles)) = self.nearer(&layout) {
            steps.extend(std::iter::repeat_n(way, tiles));
            layout = next;
        }
        steps
    }

    fn nearer(&self, layout: &Layout) -> Option<(Layout, Direction, usize)> {
        let distance = self.distance(layout);
        Direction::ALL.into_iter().find_map(|way| {
            let mut next = *layout;
            let last = self
                .grid
                .reach(next.gap, way, self.metric)
                .position(|from| {
                    next.slide(from);
                    self.distance(&next) < distance
                })?;
            Some((next, way, last + 1))
        })
    }
}

/// The rank of the tiles' order, then the gap. Parity fixes the order of the last two tiles, so
/// they are left out and the solvable positions fill the table.
fn index(layout: &Layout, area: usize) -> usize {
    let gap = usize::from(layout.gap);
    // Nibble `t` counts the tiles below `t` that are still to come.
    let mut lower: u64 = 0x7_6543_2100;
    let mut rank = 0;
    for place in 0..area - 3 {
        let shift = 4 * layout.tiles[place + usize::from(place >= gap)];
        rank = rank * (area - 1 - place) + (lower >> shift & 15) as usize;
        lower = lower.wrapping_sub(0x1_1111_1110 << shift);
    }
    rank * area + gap
}

/// A breadth-first search from the goal.
struct Spread {
    table: ExactTable,
    queue: VecDeque<(Layout, u8)>,
}

impl Spread {
    fn from_goal(grid: &Grid, metric: Metric) -> Self {
        let mut distances = vec![UNREACHED; (3..=grid.area()).product()];
        distances[index(&grid.solved(), grid.area())] = 0;
        Self {
            queue: VecDeque::from([(grid.solved(), 0)]),
            table: ExactTable {
                grid: grid.clone(),
                metric,
                distances,
            },
        }
    }
}

impl Build for Spread {
    type Table = ExactTable;

    fn advance(&mut self) -> Option<ExactTable> {
        let ExactTable {
            grid,
            metric,
            distances,
        } = &mut self.table;
        for _ in 0..SLICE {
            let Some((layout, distance)) = self.queue.pop_front() else {
                return Some(ExactTable {
                    grid: grid.clone(),
                    metric: *metric,
                    distances: mem::take(distances),
                });
            };
            for way in Direction::ALL {
                let mut next = layout;
                for from in grid.reach(layout.gap, way, *metric) {
                    next.slide(from);
                    let known = &mut distances[index(&next, grid.area())];
                    if *known == UNREACHED {
                        *known = distance + 1;
                        self.queue.push_back((next, distance + 1));
                    }
                }
            }
        }
        None
    }
}
