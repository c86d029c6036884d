//! Building a pattern table: a breadth-first search from the goal, which takes all the squares
//! open to the gap at once.

use std::mem;

use wide::u16x8;

use super::lazy::{Build, SLICE};
use super::pattern::{Pattern, flood, is_odd_on_dark, movable, occupied, squares};
use super::table_memory::TableMemory;

/// Eight sets of squares, worked on together.
///
/// The sixteen indices that differ only in the first tile's square make a row. Each move changes
/// the colour of one tile's square, as on a chessboard, so only half a row is due at any depth.
/// Lane `n` is for whichever of squares `2n` and `2n + 1` has the colour that is due.
type Lanes = u16x8;

const EVEN: u16 = 0x5555;
const ODD: u16 = !EVEN;
/// For light and for dark, the bits that each lane owns in a row of the table.
const OWN_BITS: [[u16; 8]; 2] = [
    [EVEN, EVEN, ODD, ODD, EVEN, EVEN, ODD, ODD],
    [ODD, ODD, EVEN, EVEN, ODD, ODD, EVEN, EVEN],
];
const OWN_PAIR: [u16; 8] = [3, 3 << 2, 3 << 4, 3 << 6, 3 << 8, 3 << 10, 3 << 12, 3 << 14];

/// The half rows of one colour.
struct Layer {
    /// Two bits for each pair of squares: the gap has reached it, and has gone on from it.
    pairs: TableMemory,
    /// The rows that may have work, as bits: going through them in order keeps the memory that is
    /// touched close together.
    due: Vec<u64>,
}

pub(super) struct PatternBuild<const TILES: usize> {
    second_bits: TableMemory,
    layer: Layer,
    next_layer: Layer,
    next_word: usize,
    layer_had_work: bool,
    depth: u8,
    /// Whether an odd number of the tiles are on dark squares at `depth`.
    odd_on_dark: bool,
    goal: usize,
}

impl<const TILES: usize> PatternBuild<TILES> {
    const ROWS: usize = 1 << (4 * (TILES - 1));

    pub(super) fn new(homes: [u8; TILES]) -> Self {
        let pack = |index: usize, &home: &u8| index << 4 | usize::from(home);
        let goal = homes.iter().rev().fold(0, pack);
        let taken = occupied(goal, TILES);
        let [mut layer, next_layer] = [(); 2].map(|()| Layer {
            pairs: TableMemory::new(Self::ROWS),
            due: vec![0; Self::ROWS / 64],
        });
        layer.pairs.items_mut()[goal / 2] = (!taken | !taken >> 1) & EVEN;
        layer.due[goal / 16 / 64] = 1 << (goal / 16 % 64);
        Self {
            second_bits: TableMemory::new(Self::ROWS),
            layer,
            next_layer,
            next_word: 0,
            layer_had_work: false,
            depth: 0,
            odd_on_dark: is_odd_on_dark(taken),
            goal,
        }
    }

    fn expand(&mut self, row: usize) {
        let (even, none) = (Lanes::splat(EVEN), Lanes::splat(0));
        let seen: &mut Lanes = &mut self.layer.pairs.items_mut()[row];
        let fresh = *seen & !(*seen >> 1_u32) & even;
        if fresh == none {
            return;
        }
        let others = occupied(row, TILES - 1);
        let colour = usize::from(is_odd_on_dark(others) != self.odd_on_dark);
        let own_bits = Lanes::from_array(OWN_BITS[colour]);
        let first = own_bits & Lanes::from_array(OWN_PAIR);
        let free = !(Lanes::splat(others) | first);
        let open = flood(whole_pairs(fresh) & free, free);
        let opened = whole_pairs(pairs(open));
        *seen |= opened;
        if self.depth & 2 != 0 {
            self.second_bits.items_mut::<Lanes>()[row] |= opened & own_bits;
        }

        let next_pairs = &mut self.next_layer.pairs.items_mut::<Lanes>()[..Self::ROWS];
        let due = &mut self.next_layer.due[..Self::ROWS / 64];
        let mut reach = |row: usize, vacated: Lanes| {
            next_pairs[row] |= pairs(vacated);
            due[row / 64] |= 1 << (row % 64);
        };
        let ways = movable(open);
        let [up, down, left, right] = ways.map(|(able, _)| able & first);
        let same_lane = left & !even | right & even;
        let sideways = same_lane | along(left & even, -1) | along(right & !even, 1);
        reach(row, sideways | along(up, -2) | along(down, 2));
        let in_any_lane = movable(open.to_array().into_iter().fold(0, |all, it| all | it));
        for (square, shift) in squares(row, TILES - 1) {
            for ((able, step), (any, _)) in ways.into_iter().zip(in_any_lane) {
                if any >> square & 1 == 1 {
                    let next = row.wrapping_add_signed(step << shift) % Self::ROWS;
                    reach(next, able & Lanes::splat(1 << square));
                }
            }
        }
    }
}

impl<const TILES: usize> Build for PatternBuild<TILES> {
    type Table = Pattern;

    fn advance(&mut self) -> Option<Pattern> {
        let mut work = 0;
        while work < SLICE {
            if self.next_word == self.layer.due.len() {
                if !mem::take(&mut self.layer_had_work) {
                    return Some(Pattern {
                        second_bits: mem::take(&mut self.second_bits),
                        tiles: TILES,
                        goal: self.goal,
                    });
                }
                mem::swap(&mut self.layer, &mut self.next_layer);
                self.next_word = 0;
                self.depth += 1;
                self.odd_on_dark ^= true;
            }
            let mut word = mem::take(&mut self.layer.due[self.next_word]);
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

/// The even square of each pair that has one of `squares`.
fn pairs(squares: Lanes) -> Lanes {
    (squares | squares >> 1_u32) & Lanes::splat(EVEN)
}

fn whole_pairs(pairs: Lanes) -> Lanes {
    pairs | pairs << 1_u32
}

/// Moves each set `by` lanes up.
fn along(lanes: Lanes, by: isize) -> Lanes {
    let lanes = lanes.to_array();
    Lanes::from_array(std::array::from_fn(|lane| {
        lanes.get(lane.wrapping_add_signed(-by)).map_or(0, |&it| it)
    }))
}
