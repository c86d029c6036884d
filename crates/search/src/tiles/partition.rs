//! A lower bound for the 4x4 frame in cells: the sum of three pattern tables, for 6, 6 and 3 tiles.
//!
//! ```text
//! a a b b    The blocks a and b are mirror images, so one table serves both.
//! a a b b
//! a a b b
//! c c c .
//! ```

use super::grid::{Grid, Layout};
use super::lazy::Lazy;
use super::pattern::{Pattern, second_bit, word};
use super::pattern_build::PatternBuild;
use crate::Failure;
use crate::meter::Meter;

/// The usual goal needs only the first of each. The others leave out another home for the gap.
/// A block is built sooner if its first tile's home is near the middle.
const BLOCKS: [[u8; 6]; 3] = [[5, 9, 1, 4, 8, 0], [5, 1, 4, 8, 0, 12], [5, 9, 1, 4, 0, 12]];
const LAST_ROWS: [[u8; 3]; 2] = [[12, 13, 14], [12, 13, 15]];
/// A square number with these bits flipped is its image from left to right.
const MIRROR: u8 = 3;
pub(super) const ONE_MOVE: Standing = 1 << 24;

#[derive(Default)]
pub(super) struct PatternTables {
    blocks: [Lazy<PatternBuild<6>>; BLOCKS.len()],
    last_rows: [Lazy<PatternBuild<3>>; LAST_ROWS.len()],
}

/// A group's index in its table, and in the top byte its distance.
pub(super) type Standing = u32;

pub(super) struct Partition<'a> {
    groups: [Group<'a>; 3],
    /// By tile.
    roles: [Role<'a>; 16],
}

struct Group<'a> {
    pattern: &'a Pattern,
    /// Each square as the table sees it.
    seen: [u8; 16],
}

/// All that a move of one tile needs.
#[derive(Clone, Copy, Default)]
struct Role<'a> {
    second_bits: &'a [u16],
    seen: [u8; 16],
    /// By square, the tile's part of the index.
    keys: [Standing; 16],
    group: u8,
}

impl PatternTables {
    /// For the board as `turn` shows it, which must be its own inverse and keep the gap's home in
    /// the bottom right quarter.
    pub(super) fn partition(
        &self,
        grid: &Grid,
        turn: fn(u8) -> u8,
        meter: &Meter,
    ) -> Result<Partition<'_>, Failure> {
        let (right, row) = match turn(grid.gap_home as u8) {
            10 => (1, 0),
            11 => (2, 0),
            14 => (0, 1),
            _ => (0, 0),
        };
        let block = |it: usize| self.blocks[it].get(|| PatternBuild::new(BLOCKS[it]), meter);
        let last_row = self.last_rows[row].get(|| PatternBuild::new(LAST_ROWS[row]), meter)?;
        let groups = [(block(0)?, 0), (block(right)?, MIRROR), (last_row, 0)];
        let groups = groups.map(|(pattern, flip)| Group {
            pattern,
            seen: std::array::from_fn(|square| turn(square as u8) ^ flip),
        });
        let (solved, mut roles) = (grid.solved(), [Role::default(); 16]);
        for (number, &Group { pattern, seen }) in (0..).zip(&groups) {
            for (home, shift) in pattern.homes() {
                let square = seen.iter().position(|&it| usize::from(it) == home);
                roles[usize::from(solved.tiles[square.unwrap_or_default()])] = Role {
                    second_bits: pattern.second_bits.items(),
                    seen,
                    keys: seen.map(|square| Standing::from(square) << shift),
                    group: number,
                };
            }
        }
        Ok(Partition { groups, roles })
    }
}

impl Partition<'_> {
    pub(super) fn standings(&self, layout: &Layout) -> [Standing; 3] {
        let mut standings = [0; 3];
        for (square, &tile) in layout.tiles[..16].iter().enumerate() {
            standings[self.group(tile)] |= self.role(tile).keys[square];
        }
        for (standing, group) in standings.iter_mut().zip(&self.groups) {
            let gap = group.seen[usize::from(layout.gap)];
            let distance = group.pattern.distance(*standing as usize, gap.into());
            *standing += Standing::from(distance) * ONE_MOVE;
        }
        standings
    }

    #[inline]
    pub(super) fn group(&self, tile: u8) -> usize {
        usize::from(self.role(tile).group).min(2)
    }

    /// The standing of the group of `tile` once that has gone from one square to the next, supposing
    /// that this took it further from home.
    #[inline]
    pub(super) fn further(&self, before: Standing, tile: u8, from: u8, to: u8) -> Standing {
        let keys = &self.role(tile).keys;
        (before ^ keys[usize::from(from % 16)] ^ keys[usize::from(to % 16)]) + ONE_MOVE
    }

    #[inline]
    pub(super) fn look_up(&self, further: Standing, tile: u8) -> u16 {
        word(self.role(tile).second_bits, (further % ONE_MOVE) as usize)
    }

    /// 2 if the word that was looked up shows that the move led nearer after all, and otherwise 0.
    #[inline]
    pub(super) fn excess(&self, further: Standing, word: u16, tile: u8, gap: u8) -> u8 {
        let gap = self.role(tile).seen[usize::from(gap % 16)];
        (distance(further) ^ (2 * second_bit(word, further as usize, gap.into()))) & 2
    }

    #[inline]
    fn role(&self, tile: u8) -> &Role<'_> {
        &self.roles[usize::from(tile % 16)]
    }
}

#[inline]
pub(super) fn distance(standing: Standing) -> u8 {
    (standing / ONE_MOVE) as u8
}
