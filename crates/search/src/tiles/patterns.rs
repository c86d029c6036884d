//! Pattern tables for the 4x4 frame: the fewest moves of a few tiles that bring them home.
//!
//! Moves of other tiles are free, so the entries for separate groups of tiles can be added. An
//! index holds the square of each tile of the group in one nibble, the first tile's lowest.

use std::mem;

use super::lazy::{Build, SLICE};
use super::table_memory::TableMemory;

/// Eight sets of squares, of 16 bits each, worked on together.
///
/// The sixteen indices that differ only in the first tile's square make a row. Each move changes
/// the colour of one tile's square, as on a chessboard, so only half a row is due at any depth.
/// Lane `n` is for whichever of squares `2n` and `2n + 1` has the colour that is due.
type Lanes = u128;

const EACH_LANE: Lanes = Lanes::MAX / 0xFFFF;
const NOT_TOP: Lanes = 0xFFF0 * EACH_LANE;
const NOT_BOTTOM: Lanes = 0x0FFF * EACH_LANE;
const NOT_LEFT: Lanes = 0xEEEE * EACH_LANE;
const NOT_RIGHT: Lanes = 0x7777 * EACH_LANE;
const EVEN_SQUARES: Lanes = 0x5555 * EACH_LANE;
const DARK_SQUARES: u16 = 0x5A5A;

/// For light and for dark, the first tile's square in each lane.
const FIRST_TILE: [Lanes; 2] = [
    0x8000_2000_0400_0100_0080_0020_0004_0001,
    0x4000_1000_0800_0200_0040_0010_0008_0002,
];
/// For light and for dark, the byte that each lane owns in a row of distances.
const DISTANCE_BYTES: [Lanes; 2] = [
    0xFF00_FF00_00FF_00FF_FF00_FF00_00FF_00FF,
    0x00FF_00FF_FF00_FF00_00FF_00FF_FF00_FF00,
];

/// A breadth-first search from the goal that treats all the squares open to the gap at once.
pub(super) struct PatternBuild<const TILES: usize> {
    distances: TableMemory,
    /// The squares that the gap has reached, in the lanes due now and in those due next.
    gaps: TableMemory,
    next_gaps: TableMemory,
    /// The rows with work at `depth` and at the next depth, as bits: going through them in order
    /// keeps the memory that is touched close together.
    layer: Vec<u64>,
    next_layer: Vec<u64>,
    next_word: usize,
    layer_had_work: bool,
    depth: u8,
    /// Whether an odd number of the tiles are on dark squares at `depth`. Each move flips it.
    odd_on_dark: bool,
    goal: (usize, usize),
}

impl<const TILES: usize> PatternBuild<TILES> {
    const ROWS: usize = 1 << (4 * (TILES - 1));

    pub(super) fn new(homes: [u8; TILES]) -> Self {
        let pack = |index: usize, &home: &u8| index << 4 | usize::from(home);
        let goal = homes.iter().rev().fold(0, pack);
        let (row, first) = (goal / 16, goal % 16);
        let taken = Self::occupied(row) | 1 << first;
        let mut build = Self {
            distances: TableMemory::new(Self::ROWS),
            gaps: TableMemory::new(Self::ROWS),
            next_gaps: TableMemory::new(Self::ROWS),
            layer: vec![0; Self::ROWS / 64],
            next_layer: vec![0; Self::ROWS / 64],
            next_word: 0,
            layer_had_work: false,
            depth: 0,
            odd_on_dark: is_odd_on_dark(taken),
            goal: (row, first),
        };
        build.gaps.words()[row] = Lanes::from(!taken) << (16 * (first / 2));
        build.layer[row / 64] = 1 << (row % 64);
        build
    }

    /// The square of each tile but the first, with the shift of its nibble in `row`.
    fn squares(row: usize) -> impl Iterator<Item = (usize, usize)> {
        (0..TILES - 1).map(move |tile| (row >> (4 * tile) & 15, 4 * tile))
    }

    fn occupied(row: usize) -> u16 {
        Self::squares(row).fold(0, |bits, (square, _)| bits | 1 << square)
    }

    fn expand(&mut self, row: usize) {
        let occupied = Self::occupied(row);
        let colour = usize::from(is_odd_on_dark(occupied) != self.odd_on_dark);
        let first = FIRST_TILE[colour];
        let gaps = &mut self.gaps.words()[row];
        let open = flood(*gaps, !(in_each_lane(occupied) | first));
        *gaps = open;
        self.note_distances(row, open, DISTANCE_BYTES[colour]);
        let next_gaps = &mut self.next_gaps.words()[..Self::ROWS];
        let next_layer = &mut self.next_layer[..Self::ROWS / 64];
        let mut reach = |row: usize, vacated: Lanes| {
            let is_new = vacated & !next_gaps[row] != 0;
            next_gaps[row] |= vacated;
            next_layer[row / 64] |= u64::from(is_new) << (row % 64);
        };

        // The squares from which a tile could move each way.
        let (up, down) = (open << 4 & NOT_TOP, open >> 4 & NOT_BOTTOM);
        let (left, right) = (open << 1 & NOT_LEFT, open >> 1 & NOT_RIGHT);
        let (first_even, first_odd) = (first & EVEN_SQUARES, first & !EVEN_SQUARES);
        let same_lane = left & first_odd | right & first_even;
        let sideways = same_lane | (left & first_even) >> 16 | (right & first_odd) << 16;
        reach(row, sideways | (up & first) >> 32 | (down & first) << 32);
        for (square, shift) in Self::squares(row) {
            let here = in_each_lane(1 << square);
            for (able, step) in [(up, -4), (down, 4), (left, -1), (right, 1)] {
                // A move that no lane can make adds nothing, and is cheaper than a branch.
                let next = row.wrapping_add_signed(step << shift) % Self::ROWS;
                reach(next, able & here);
            }
        }
    }

    fn note_distances(&mut self, row: usize, open: Lanes, bytes: Lanes) {
        let distances = &mut self.distances.words()[row];
        let known = Lanes::from_le(*distances);
        let fresh = in_use(open) & !in_use(known & bytes);
        let depths = fresh * Lanes::from(u16::from_le_bytes([self.depth; 2]));
        *distances = (known | depths & bytes).to_le();
    }
}

impl<const TILES: usize> Build for PatternBuild<TILES> {
    type Table = TableMemory;

    fn advance(&mut self) -> Option<TableMemory> {
        let mut work = 0;
        while work < SLICE {
            if self.next_word == self.layer.len() {
                if !mem::take(&mut self.layer_had_work) {
                    // Until now 0 has also meant "not reached".
                    let (row, first) = self.goal;
                    self.distances.words()[row] &= (!(0xFF_u128 << (8 * first))).to_le();
                    return Some(mem::replace(
                        &mut self.distances,
                        TableMemory::Plain(Vec::new()),
                    ));
                }
                mem::swap(&mut self.layer, &mut self.next_layer);
                mem::swap(&mut self.gaps, &mut self.next_gaps);
                self.next_word = 0;
                self.depth += 1;
                self.odd_on_dark ^= true;
            }
            let mut word = mem::take(&mut self.layer[self.next_word]);
            self.layer_had_work |= word != 0;
            while word != 0 {
                self.expand(self.next_word * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
                work += 8;
            }
            self.next_word += 1;
        }
        None
    }
}

fn is_odd_on_dark(squares: u16) -> bool {
    (squares & DARK_SQUARES).count_ones() % 2 == 1
}

fn in_each_lane(squares: u16) -> Lanes {
    let half = Lanes::from(u64::from(squares) * EACH_LANE as u64);
    half << 64 | half
}

/// 1 in each lane that is not empty.
fn in_use(lanes: Lanes) -> Lanes {
    let low_bits = 0x7FFF * EACH_LANE;
    (((lanes & low_bits) + low_bits) | lanes) >> 15 & EACH_LANE
}

/// In each lane, the `free` squares that are connected to those `reached`.
fn flood(mut reached: Lanes, free: Lanes) -> Lanes {
    loop {
        let before = reached;
        reached |= reached << 4 & NOT_TOP & free;
        reached |= reached << 1 & NOT_LEFT & free;
        reached |= reached >> 4 & NOT_BOTTOM & free;
        reached |= reached >> 1 & NOT_RIGHT & free;
        if reached == before {
            return reached;
        }
    }
}
