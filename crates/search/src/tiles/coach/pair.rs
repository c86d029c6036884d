//! The last two tiles of a line: park, free, follow, rotate.

use std::collections::HashSet;

use super::distances::{Distances, Squares, among, locate, take_tidiest};
use super::part::Aim;
use crate::tiles::grid::{Grid, Layout};
use crate::tiles::plan::Line;

/// The 2x2 block at the end of a line.
#[derive(Clone, Copy)]
pub(super) struct Block {
    /// The home of the second-last tile.
    pub home: u8,
    /// The home of the last.
    pub end: u8,
    pub by_home: u8,
    pub by_end: u8,
}

impl Block {
    pub(super) fn new(home: usize, end: usize, line: Line, grid: &Grid) -> Self {
        let (home, end) = (home as u8, end as u8);
        let inwards = match line {
            Line::Row => grid.width as u8,
            Line::Column => 1,
        };
        Self {
            home,
            end,
            by_home: home + inwards,
            by_end: end + inwards,
        }
    }

    /// For someone who parks the last tile, and fetches the second-last.
    pub(super) fn mirrored(self) -> Self {
        Self {
            home: self.end,
            end: self.home,
            by_home: self.by_end,
            by_end: self.by_home,
        }
    }

    pub(super) fn is_trapped(self, layout: &Layout) -> bool {
        let at = locate(layout, [self.home, self.end]);
        at[1] == self.end && self.traps(at)
    }

    /// With the other tile parked, `home` is a dead end that the last tile can't leave.
    fn traps(self, [gap, _, last]: Squares) -> bool {
        last == self.home || (gap == self.home && last == self.by_home)
    }
}

pub(super) struct Pair {
    block: Block,
    park: Distances,
    /// Parking that leaves the last tile out of the trap.
    park_clear: Distances,
    follow: Distances,
    rotate: Distances,
    /// The trap and the ways out of it. Parking from here would undo the escape.
    escaping: HashSet<Squares>,
}

impl Pair {
    pub(super) fn new(block: Block, free: u32, grid: &Grid) -> Self {
        let Block {
            home, end, by_end, ..
        } = block;
        let beside_parked = free & !(1 << end);
        let parked = || {
            among(beside_parked).flat_map(move |gap| {
                among(beside_parked & !(1 << gap)).map(move |last| [gap, end, last])
            })
        };
        let park = Distances::to(parked(), free, grid);
        let park_clear = Distances::to(parked().filter(|&at| !block.traps(at)), free, grid);
        let mut escaping = HashSet::new();
        let mut open = Vec::from_iter(parked().filter(|&at| block.traps(at)));
        while let Some(at) = open.pop() {
            if park_clear.from(at) > park.from(at) && escaping.insert(at) {
                open.extend(park_clear.nearer(at, grid));
            }
        }
        let lined_up = parked().filter(|&[.., last]| last == by_end);
        let ready = [[home, end, by_end]].into_iter();
        Self {
            block,
            park,
            park_clear,
            follow: Distances::to(lined_up, beside_parked, grid),
            rotate: Distances::to(ready, beside_parked & !(1 << by_end), grid),
            escaping,
        }
    }

    /// The cells that the lessons need from `layout`.
    pub(super) fn cells(&self, mut layout: Layout, grid: &Grid) -> Option<u32> {
        let (homes, mut cells) = ([self.block.home, self.block.end], 0);
        while locate(&layout, homes)[1..] != homes {
            take_tidiest(&self.advise(&layout, grid).1, &mut layout, grid)?;
            cells += 1;
        }
        Some(cells)
    }

    /// The aim in `layout`, and the squares from which a tile may step to serve it.
    pub(super) fn advise(&self, layout: &Layout, grid: &Grid) -> (Aim, Vec<u8>) {
        let Block {
            home,
            end,
            by_home,
            by_end,
        } = self.block;
        let (parked, last) = (home + 1, end + 1);
        let at = locate(layout, [home, end]);
        let rotate = Aim::Rotate { parked, last };
        let (aim, distances) = if at == [home, end, by_end] {
            return (rotate, vec![end]);
        } else if at == [end, home, by_end] {
            return (rotate, vec![by_end]);
        } else if at == [home, by_home, end] {
            // Nobody would take the long way when one step finishes the line.
            return (Aim::Place { tile: parked }, vec![by_home]);
        } else if self.escaping.contains(&at) {
            (Aim::Free { tile: last, parked }, &self.park_clear)
        } else if at[1] != end {
            let is_as_short = self.park_clear.from(at) == self.park.from(at);
            let distances = if is_as_short {
                &self.park_clear
            } else {
                &self.park
            };
            (Aim::Park { tile: parked, last }, distances)
        } else if at[2] != by_end {
            (
                Aim::Follow {
                    tile: last,
                    parked,
                    square: by_end,
                },
                &self.follow,
            )
        } else {
            (rotate, &self.rotate)
        };
        let nearer = distances.nearer(at, grid).into_iter();
        (aim, nearer.map(|[gap, ..]| gap).collect())
    }
}
