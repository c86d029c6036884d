//! Walking distance on the 4x4 frame: the vertical steps that bring every tile to its own row, if
//! tiles within a row could trade places freely, and likewise for columns.
//!
//! It sees what pattern tables miss, that all tiles queue for one gap, and so does best on the
//! boards that are furthest from home.

use std::collections::HashMap;

use super::grid::{Grid, Layout};

const SIDE: usize = 4;

/// For each line, how many of its tiles belong in each line.
type Census = [[u8; SIDE]; SIDE];

/// The number of the rows' census, and above it that of the columns'. As an array it would be
/// written in halves and read whole, which stalls a processor.
pub(super) type Walk = u32;

pub(super) struct Walking {
    axes: [Axis; 2],
    /// The row and the column where each tile belongs.
    homes: [[u8; 2]; SIDE * SIDE],
}

#[derive(Default)]
struct Axis {
    numbers: HashMap<Census, u16>,
    distances: Vec<u8>,
    /// By whether the tile comes from the later line, and by its own line.
    next: Vec<[[u16; SIDE]; 2]>,
}

impl Walking {
    pub(super) fn new(grid: &Grid) -> Self {
        let (solved, mut homes) = (grid.solved(), [[0; 2]; SIDE * SIDE]);
        for (square, &tile) in solved.tiles[..SIDE * SIDE].iter().enumerate() {
            homes[usize::from(tile)] = lines(square).map(|line| line as u8);
        }
        let axes = [0, 1].map(|axis| Axis::from_goal(census(&solved, &homes, axis)));
        Self { axes, homes }
    }

    pub(super) fn of(&self, layout: &Layout) -> Walk {
        let [rows, columns] =
            [0, 1].map(|axis| self.axes[axis].numbers[&census(layout, &self.homes, axis)]);
        Walk::from(rows) | Walk::from(columns) << 16
    }

    /// Nonsense, but harmless, if `from` is the gap itself.
    #[inline]
    pub(super) fn after(&self, walk: Walk, tile: u8, from: u8, gap: u8) -> Walk {
        let axis = usize::from(from.abs_diff(gap) == 1);
        let home = usize::from(self.homes[usize::from(tile % 16)][axis]) % SIDE;
        let old = (walk >> (16 * axis)) as u16;
        let new = self.axes[axis].next[usize::from(old)][usize::from(from > gap)][home];
        walk ^ Walk::from(old ^ new) << (16 * axis)
    }

    #[inline]
    pub(super) fn fewest(&self, walk: Walk) -> u8 {
        self.axes[0].distances[usize::from(walk as u16)]
            + self.axes[1].distances[walk as usize >> 16]
    }
}

impl Axis {
    fn from_goal(goal: Census) -> Self {
        let (mut axis, mut found) = (Self::default(), vec![goal]);
        axis.numbers.insert(goal, 0);
        axis.distances.push(0);
        while let Some(&census) = found.get(axis.next.len()) {
            let distance = axis.distances[axis.next.len()];
            let gap = census
                .iter()
                .position(|line| usize::from(line.iter().sum::<u8>()) < SIDE);
            let gap = gap.unwrap_or_default();
            let mut number = |from: usize, home: usize| {
                let mut next = census;
                next.get_mut(from)?[home] = census.get(from)?[home].checked_sub(1)?;
                next[gap][home] += 1;
                Some(*axis.numbers.entry(next).or_insert_with(|| {
                    found.push(next);
                    axis.distances.push(distance + 1);
                    found.len() as u16 - 1
                }))
            };
            let sources = [gap.wrapping_sub(1), gap + 1];
            let next =
                sources.map(|from| std::array::from_fn(|home| number(from, home).unwrap_or(0)));
            axis.next.push(next);
        }
        axis
    }
}

fn lines(square: usize) -> [usize; 2] {
    [square / SIDE, square % SIDE]
}

fn census(layout: &Layout, homes: &[[u8; 2]], axis: usize) -> Census {
    let mut census = Census::default();
    for (square, &tile) in layout.tiles[..SIDE * SIDE].iter().enumerate() {
        let home = usize::from(homes[usize::from(tile)][axis]);
        census[lines(square)[axis]][home] += u8::from(tile != 0);
    }
    census
}
