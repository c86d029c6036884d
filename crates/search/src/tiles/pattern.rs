//! A pattern table for the 4x4 frame: the fewest moves of a few tiles that bring them home.
//!
//! Moves of other tiles are free, so the distances of separate groups of tiles can be added. An
//! index holds the square of each tile of the group in one nibble, the first tile's lowest.
//!
//! The tiles may wall the gap in, so a distance also depends on the gap's *pair*: squares `2n` and
//! `2n + 1`, between which there is never a wall. A move changes a distance by exactly one, so the
//! table keeps only its second bit, which tells one more from one fewer. That makes a byte an index.

use std::ops::{BitAnd, BitOr, Shl, Shr};

use super::table_memory::TableMemory;

const DARK_SQUARES: u16 = 0x5A5A;

pub(super) struct Pattern {
    /// Two indices share a word: one has the even bits, and the other the odd.
    pub second_bits: TableMemory,
    pub tiles: usize,
    pub goal: usize,
}

impl Pattern {
    /// The home of each tile, with the shift of its nibble in an index.
    pub(super) fn homes(&self) -> impl Iterator<Item = (usize, usize)> {
        squares(self.goal, self.tiles)
    }

    /// The whole distance, found by walking home.
    pub(super) fn distance(&self, mut index: usize, mut gap: usize) -> u8 {
        let bit = |index, gap| second_bit(word(self.second_bits.items(), index), index, gap);
        let moved = occupied(index, self.tiles) ^ occupied(self.goal, self.tiles);
        let mut low_bits = 2 * bit(index, gap) + u8::from(is_odd_on_dark(moved));
        let mut distance = 0;
        while index != self.goal {
            low_bits = (low_bits + 3) % 4;
            let is_nearer = |&(index, gap): &_| bit(index, gap) == low_bits / 2;
            let Some(nearer) = self.moves(index, gap).find(is_nearer) else {
                break;
            };
            (index, gap) = nearer;
            distance += 1;
        }
        distance
    }

    /// The index and the gap after each move of one of the tiles.
    fn moves(&self, index: usize, gap: usize) -> impl Iterator<Item = (usize, usize)> {
        let open = flood(1_u16 << gap, !occupied(index, self.tiles));
        squares(index, self.tiles).flat_map(move |(square, shift)| {
            let ways = movable(open).into_iter();
            ways.filter(move |(able, _)| able >> square & 1 == 1)
                .map(move |(_, step)| (index.wrapping_add_signed(step << shift), square))
        })
    }
}

#[inline]
pub(super) fn word(second_bits: &[u16], index: usize) -> u16 {
    second_bits[index / 2]
}

#[inline]
pub(super) fn second_bit(word: u16, index: usize, gap: usize) -> u8 {
    (word >> (gap & 14 | index & 1)) as u8 & 1
}

/// The square of each tile, with the shift of its nibble in `index`.
pub(super) fn squares(index: usize, tiles: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..tiles).map(move |tile| (index >> (4 * tile) & 15, 4 * tile))
}

pub(super) fn occupied(index: usize, tiles: usize) -> u16 {
    squares(index, tiles).fold(0, |bits, (square, _)| bits | 1 << square)
}

/// Colour the squares as on a chessboard: each move flips this.
pub(super) fn is_odd_on_dark(squares: u16) -> bool {
    (squares & DARK_SQUARES).count_ones() % 2 == 1
}

/// A set of squares as 16 bits, or several sets side by side.
pub(super) trait Squares:
    Copy
    + PartialEq
    + From<u16>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
}

impl Squares for u16 {}
impl Squares for wide::u16x8 {}

/// The squares from which a tile could move up, down, left and right into `open`, each with the
/// change in its square's number.
#[inline]
pub(super) fn movable<S: Squares>(open: S) -> [(S, isize); 4] {
    [
        (open << 4, -4),
        (open >> 4, 4),
        (open << 1 & 0xEEEE.into(), -1),
        (open >> 1 & 0x7777.into(), 1),
    ]
}

/// The `free` squares that are connected to those `reached`.
#[inline]
pub(super) fn flood<S: Squares>(mut reached: S, free: S) -> S {
    loop {
        let [up, down, left, right] = movable(reached).map(|(squares, _)| squares);
        let further = reached | (up | down | left | right) & free;
        if further == reached {
            return reached;
        }
        reached = further;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, VecDeque};

    use crate::tiles::lazy::Build;
    use crate::tiles::pattern_build::PatternBuild;

    /// By a plain search over tiles and gap, in which the gap wanders for nothing.
    fn distances(homes: [usize; 4]) -> HashMap<([usize; 4], usize), u8> {
        let gaps = (0..16).filter(|gap| !homes.contains(gap));
        let mut queue = VecDeque::from_iter(gaps.map(|gap| (homes, gap, 0)));
        let mut known = HashMap::new();
        while let Some((tiles, gap, distance)) = queue.pop_front() {
            if known.contains_key(&(tiles, gap)) {
                continue;
            }
            known.insert((tiles, gap), distance);
            let is_next = |it: &usize| (it / 4).abs_diff(gap / 4) + (it % 4).abs_diff(gap % 4) == 1;
            for from in (0..16).filter(is_next) {
                let after = tiles.map(|square| if square == from { gap } else { square });
                if after == tiles {
                    queue.push_front((after, from, distance));
                } else {
                    queue.push_back((after, from, distance + 1));
                }
            }
        }
        known
    }

    #[test]
    fn a_table_of_one_bit_gives_the_distances_of_a_plain_search() {
        let mut build = PatternBuild::new([5, 1, 4, 0]);
        let pattern = std::iter::repeat_with(|| build.advance())
            .flatten()
            .next()
            .unwrap();
        let distances = distances([5, 1, 4, 0]);
        assert_eq!(distances.len(), 16 * 15 * 14 * 13 * 12);
        for ((tiles, gap), distance) in distances {
            let index = tiles
                .iter()
                .rev()
                .fold(0, |index, square| index << 4 | square);
            assert_eq!(pattern.distance(index, gap), distance, "{tiles:?} {gap}");
        }
    }
}
