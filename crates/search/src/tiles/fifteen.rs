//! Shortest routes in cells on the 4x4 frame, with 6-6-3 additive pattern tables.
//!
//! ```text
//! a a b b    The blocks a and b are mirror images, so one table serves both.
//! a a b b    The board is also looked up reflected in its diagonal, and the
//! a a b b    greater of the two sums is the bound.
//! c c c .
//! ```

use sidle_rules::{Direction, Metric};

use super::deepening::{Descent, Prover};
use super::grid::{Grid, Layout};
use super::lazy::Lazy;
use super::meter::Meter;
use super::patterns::PatternBuild;
use crate::Failure;

const BLOCK: [u8; 6] = [0, 1, 4, 5, 8, 9];
const LAST_ROW: [u8; 3] = [12, 13, 14];
const BLOCK_ENTRIES: usize = 1 << 24;
const LAST_ROW_ENTRIES: usize = 1 << 12;
/// A square number with these bits flipped is its image from left to right.
const MIRROR: u8 = 3;

#[derive(Default)]
pub(super) struct FifteenTables {
    block: Lazy<PatternBuild<6>>,
    last_row: Lazy<PatternBuild<3>>,
}

impl FifteenTables {
    pub(super) fn get(&self, meter: &Meter) -> Result<Fifteen<'_>, Failure> {
        let keys = |tile: usize| {
            std::array::from_fn(|square| match (tile as u8).checked_sub(1) {
                Some(home) => [
                    key(home, square as u8),
                    key(reflected(home), reflected(square as u8)),
                ],
                None => [0; 2],
            })
        };
        Ok(Fifteen {
            block: self.block.get(|| PatternBuild::new(BLOCK), meter)?,
            last_row: self.last_row.get(|| PatternBuild::new(LAST_ROW), meter)?,
            keys: std::array::from_fn(keys),
            grid: Grid::new(4, 4),
        })
    }
}

fn reflected(square: u8) -> u8 {
    square % 4 * 4 + square / 4
}

/// The part that one tile plays in the three indices, which share a word.
fn key(home: u8, square: u8) -> u64 {
    let nibbles = (BLOCK.iter().map(|&home| (home, square)))
        .chain(BLOCK.iter().map(|&home| (home ^ MIRROR, square ^ MIRROR)))
        .chain(LAST_ROW.iter().map(|&home| (home, square)));
    (0..)
        .zip(nibbles)
        .filter(|&(_, (owner, _))| owner == home)
        .map(|(nibble, (_, square))| u64::from(square) << (4 * nibble))
        .sum()
}

pub(super) struct Fifteen<'a> {
    block: &'a [u8],
    last_row: &'a [u8],
    /// By tile and square, for the board and for its reflection.
    keys: [[[u64; 2]; 16]; 16],
    grid: Grid,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// A nibble for each square.
    tiles: u64,
    indices: [u64; 2],
    gap: u8,
}

impl Fifteen<'_> {
    fn node(&self, layout: &Layout) -> Node {
        let mut node = Node {
            gap: layout.gap,
            ..Node::default()
        };
        for (square, &tile) in layout.tiles[..16].iter().enumerate() {
            node.tiles |= u64::from(tile) << (4 * square);
            let keys = self.keys[usize::from(tile)][square];
            node.indices = [0, 1].map(|view| node.indices[view] | keys[view]);
        }
        node
    }

    #[inline]
    fn after(&self, node: &Node, from: u8) -> Node {
        let tile = node.tiles >> (4 * from) & 15;
        let keys = &self.keys[tile as usize];
        let (old, new) = (
            keys[usize::from(from & 15)],
            keys[usize::from(node.gap & 15)],
        );
        Node {
            tiles: node.tiles ^ tile << (4 * from) ^ tile << (4 * node.gap),
            indices: [0, 1].map(|view| node.indices[view] ^ old[view] ^ new[view]),
            gap: from,
        }
    }

    #[inline]
    fn fewest(&self, node: &Node) -> u32 {
        let block = &self.block[..BLOCK_ENTRIES];
        let last_row = &self.last_row[..LAST_ROW_ENTRIES];
        let sum = |indices: u64| {
            u32::from(block[indices as usize % BLOCK_ENTRIES])
                + u32::from(block[(indices >> 24) as usize % BLOCK_ENTRIES])
                + u32::from(last_row[(indices >> 48) as usize % LAST_ROW_ENTRIES])
        };
        sum(node.indices[0]).max(sum(node.indices[1]))
    }

    fn descend(
        &self,
        node: &Node,
        last_gap: u8,
        moves: u32,
        descent: &mut Descent,
    ) -> Result<bool, Failure> {
        if moves == 0 {
            return Ok(true);
        }
        // Looking up every child before entering any lets the waits for memory overlap.
        let mut hopeful = [(Direction::Up, Node::default()); 4];
        let mut count = 0;
        for (way, from) in self.grid.steps(node.gap) {
            if from != last_gap {
                let next = self.after(node, from);
                hopeful[count % 4] = (way, next);
                count += usize::from(self.fewest(&next) < moves);
            }
        }
        descent.count(2)?;
        for (way, next) in &hopeful[..count] {
            if self.descend(next, node.gap, moves - 1, descent)? {
                descent.backwards.push(*way);
                return Ok(true);
            }
        }
        Ok(false)
    }
}

impl Prover for Fifteen<'_> {
    fn metric(&self) -> Metric {
        Metric::Cells
    }

    fn lower_bound(&self, layout: &Layout) -> u32 {
        self.fewest(&self.node(layout))
    }

    fn reaches(&self, layout: &Layout, moves: u32, descent: &mut Descent) -> Result<bool, Failure> {
        self.descend(&self.node(layout), layout.gap, moves, descent)
    }
}
