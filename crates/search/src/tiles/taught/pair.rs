//! The last two tiles of a line: park, free, follow, rotate.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use super::part::Aim;
use crate::tiles::distances::{Distances, Squares, among, around, locate, take_tidiest};
use crate::tiles::grid::{Grid, Layout};
use crate::tiles::plan::Line;

/// More than parking takes on any frame.
const LONGEST_ESCAPE: u8 = 150;

/// The 2x2 block at the end of a line.
#[derive(Clone, Copy)]
pub(in crate::tiles) struct Block {
    /// The home of the second-last tile.
    pub home: u8,
    /// The home of the last.
    pub end: u8,
    pub by_home: u8,
    pub by_end: u8,
}

impl Block {
    pub(in crate::tiles) fn new(home: usize, end: usize, line: Line, grid: &Grid) -> Self {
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
    pub(in crate::tiles) fn mirrored(self) -> Self {
        Self {
            home: self.end,
            end: self.home,
            by_home: self.by_end,
            by_end: self.by_home,
        }
    }

    pub(in crate::tiles) fn is_trapped(self, layout: &Layout) -> bool {
        let at = locate(layout, [self.home, self.end]);
        at[1] == self.end && self.traps(at)
    }

    /// With the other tile parked, `home` is a dead end that the last tile can't leave.
    fn traps(self, [gap, _, last]: Squares) -> bool {
        last == self.home || (gap == self.home && last == self.by_home)
    }
}

pub(in crate::tiles) struct Pair {
    block: Block,
    free: u128,
    park: Distances,
    follow: Distances,
    rotate: Distances,
    /// The trap and the ways out of it. Parking from here would undo the escape.
    escaping: HashSet<Squares>,
    /// What [`Self::parks_clear`] has found. A table of all positions would be slow on a big frame.
    clear: RefCell<HashMap<(Squares, u8), bool>>,
}

impl Pair {
    pub(in crate::tiles) fn new(block: Block, free: u128, grid: &Grid) -> Self {
        let Block {
            home,
            end,
            by_home,
            by_end,
        } = block;
        let beside_parked = free & !(1 << end);
        let gaps = |tile: u8| among(beside_parked & !(1 << tile)).map(move |gap| [gap, tile]);
        let mut pair = Self {
            block,
            free,
            park: Distances::of_one(gaps(end), free, grid),
            follow: Distances::of_one(gaps(by_end), beside_parked, grid),
            rotate: Distances::of_one(
                [[home, by_end]].into_iter(),
                beside_parked & !(1 << by_end),
                grid,
            ),
            escaping: HashSet::new(),
            clear: RefCell::default(),
        };
        let trapped = gaps(home).map(|[gap, last]| [gap, end, last]);
        let mut open = Vec::from_iter(trapped.chain([[home, end, by_home]]));
        while let Some(at) = open.pop() {
            if !pair.parks_clear(at, pair.park.from(at), grid) && pair.escaping.insert(at) {
                open.extend(pair.nearer_clear(at, grid));
            }
        }
        pair
    }

    /// Whether so many cells can park the tile and leave the last one out of the trap.
    fn parks_clear(&self, at: Squares, cells: u8, grid: &Grid) -> bool {
        let fewest = self.park.from(at);
        if fewest > cells || fewest == 0 && !self.block.traps(at) {
            return fewest <= cells;
        }
        if let Some(&known) = self.clear.borrow().get(&(at, cells)) {
            return known;
        }
        let mut steps = around(at, self.free, grid);
        let can = cells > 0 && steps.any(|next| self.parks_clear(next, cells - 1, grid));
        self.clear.borrow_mut().insert((at, cells), can);
        can
    }

    /// Where each first step of a shortest such way leads.
    fn nearer_clear(&self, at: Squares, grid: &Grid) -> Vec<Squares> {
        let fewest = (1..LONGEST_ESCAPE).find(|&cells| self.parks_clear(at, cells, grid));
        let is_nearer =
            |&next: &Squares| fewest.is_some_and(|it| self.parks_clear(next, it - 1, grid));
        around(at, self.free, grid).filter(is_nearer).collect()
    }

    /// The cells that the lessons need from `layout`.
    pub(in crate::tiles) fn cells(&self, mut layout: Layout, grid: &Grid) -> Option<u32> {
        let (homes, mut cells) = ([self.block.home, self.block.end], 0);
        while locate(&layout, homes)[1..] != homes {
            take_tidiest(&self.advise(&layout, grid).1, &mut layout, grid)?;
            cells += 1;
        }
        Some(cells)
    }

    /// The aim in `layout`, and the squares from which a tile may step to serve it.
    pub(in crate::tiles) fn advise(&self, layout: &Layout, grid: &Grid) -> (Aim, Vec<u8>) {
        let Block {
            home,
            end,
            by_home,
            by_end,
        } = self.block;
        let (parked, last) = (home + 1, end + 1);
        let at = locate(layout, [home, end]);
        let rotate = Aim::Rotate { parked, last };
        let last_alone = [at[0], at[2], at[2]];
        let (aim, nearer) = if at == [home, end, by_end] {
            return (rotate, vec![end]);
        } else if at == [end, home, by_end] {
            return (rotate, vec![by_end]);
        } else if at == [home, by_home, end] {
            // Nobody would take the long way when one step finishes the line.
            return (Aim::Place { tile: parked }, vec![by_home]);
        } else if self.escaping.contains(&at) {
            (
                Aim::Free { tile: last, parked },
                self.nearer_clear(at, grid),
            )
        } else if at[1] != end {
            let nearer = match self.parks_clear(at, self.park.from(at), grid) {
                true => self.nearer_clear(at, grid),
                false => self.park.nearer(at, grid),
            };
            (Aim::Park { tile: parked, last }, nearer)
        } else if at[2] != by_end {
            (
                Aim::Follow {
                    tile: last,
                    parked,
                    square: by_end,
                },
                self.follow.nearer(last_alone, grid),
            )
        } else {
            (rotate, self.rotate.nearer(last_alone, grid))
        };
        (aim, nearer.into_iter().map(|[gap, ..]| gap).collect())
    }
}
