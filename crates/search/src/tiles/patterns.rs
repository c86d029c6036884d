//! Pattern tables for the 4x4 frame: the fewest moves of a few tiles that bring them home.
//!
//! Moves of other tiles are free, so the entries for separate groups of tiles can be added. An
//! index holds the square of each tile of the group in one nibble.

use std::mem;

use super::lazy::{Build, SLICE};

const LEFT_EDGE: u16 = 0x1111;
const RIGHT_EDGE: u16 = 0x8888;

/// A breadth-first search from the goal that treats all the squares open to the gap at once.
pub(super) struct PatternBuild<const TILES: usize> {
    distances: Vec<u8>,
    /// For each index, the squares that the gap has reached, as bits.
    gaps: Vec<u16>,
    /// The indices at `depth` and at the next depth, as bits: going through them in order keeps
    /// the memory that is touched close together.
    layer: Vec<u64>,
    next_layer: Vec<u64>,
    next_word: usize,
    layer_had_any: bool,
    depth: u8,
    goal: usize,
}

impl<const TILES: usize> PatternBuild<TILES> {
    pub(super) fn new(homes: [u8; TILES]) -> Self {
        let size = 1 << (4 * TILES);
        let pack = |index: usize, &home: &u8| index << 4 | usize::from(home);
        let goal = homes.iter().rev().fold(0, pack);
        let mut build = Self {
            distances: vec![0; size],
            gaps: vec![0; size],
            layer: vec![0; size / 64],
            next_layer: vec![0; size / 64],
            next_word: 0,
            layer_had_any: false,
            depth: 0,
            goal,
        };
        build.gaps[goal] = !occupied::<TILES>(goal);
        build.layer[goal / 64] = 1 << (goal % 64);
        build
    }

    /// An index comes up again when the gap reaches a new pocket. It is never in two layers
    /// running, since each move changes the colour of one tile's square.
    fn expand(&mut self, index: usize) {
        let open = flood(self.gaps[index], !occupied::<TILES>(index));
        self.gaps[index] = open;
        if self.distances[index] == 0 && index != self.goal {
            self.distances[index] = self.depth;
        }
        let movers = [
            (open << 4, -4),
            (open >> 4, 4),
            ((open << 1) & !LEFT_EDGE, -1),
            ((open >> 1) & !RIGHT_EDGE, 1),
        ];
        for shift in (0..TILES).map(|tile| 4 * tile) {
            let vacated = 1 << (index >> shift & 15);
            for (able, step) in movers {
                if able & vacated != 0 {
                    let next = index.wrapping_add_signed(step << shift);
                    let is_new = self.gaps[next] & vacated == 0;
                    self.gaps[next] |= vacated;
                    self.next_layer[next / 64] |= u64::from(is_new) << (next % 64);
                }
            }
        }
    }
}

impl<const TILES: usize> Build for PatternBuild<TILES> {
    type Table = Vec<u8>;

    fn advance(&mut self) -> Option<Vec<u8>> {
        let mut work = 0;
        while work < SLICE {
            if self.next_word == self.layer.len() {
                if !mem::take(&mut self.layer_had_any) {
                    return Some(mem::take(&mut self.distances));
                }
                mem::swap(&mut self.layer, &mut self.next_layer);
                self.next_word = 0;
                self.depth += 1;
            }
            let mut word = mem::take(&mut self.layer[self.next_word]);
            self.layer_had_any |= word != 0;
            while word != 0 {
                self.expand(self.next_word * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
                work += 1;
            }
            self.next_word += 1;
            work += usize::from(self.next_word.is_multiple_of(16));
        }
        None
    }
}

fn occupied<const TILES: usize>(index: usize) -> u16 {
    (0..TILES).fold(0, |bits, tile| bits | 1 << (index >> (4 * tile) & 15))
}

/// Everything in `free` that is connected to `reached`.
fn flood(mut reached: u16, free: u16) -> u16 {
    loop {
        let sideways = (reached << 1) & !LEFT_EDGE | (reached >> 1) & !RIGHT_EDGE;
        let grown = (reached | sideways | reached << 4 | reached >> 4) & free;
        if grown == reached {
            return reached;
        }
        reached = grown;
    }
}
