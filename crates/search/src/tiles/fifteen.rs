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
use super::patterns::PatternBuild;
use super::shares::first_find;
use super::sieve::keep;
use super::table_memory::TableMemory;
use super::walking::{Walk, Walking};
use crate::Failure;
use crate::meter::Meter;

/// The usual goal needs only the first of each. The others leave out another home for the gap.
const BLOCKS: [[u8; 6]; 3] = [[0, 1, 4, 5, 8, 9], [0, 1, 4, 5, 8, 12], [0, 1, 4, 5, 9, 12]];
const LAST_ROWS: [[u8; 3]; 2] = [[12, 13, 14], [12, 13, 15]];
const BLOCK_ENTRIES: usize = 1 << 24;
const LAST_ROW_ENTRIES: usize = 1 << 12;
/// A square number with these bits flipped is its image from left to right.
const MIRROR: u8 = 3;
const BATCH: usize = 256;
/// A hard pass is shared out once it has branched into this many positions.
const SHARES: usize = 48;
/// A bigger table would spare a few positions, but fall out of the cache.
const RECENT_BITS: u32 = 14;
/// Clearing the memory for one pass is about as much work as this many positions.
const POSITIONS_TO_PREPARE: u64 = 2_000;

#[derive(Default)]
pub(super) struct FifteenTables {
    blocks: [Lazy<PatternBuild<6>>; BLOCKS.len()],
    last_rows: [Lazy<PatternBuild<3>>; LAST_ROWS.len()],
}

/// Which block is mirrored on the right, and which row is left, when the gap has this home.
fn partition(gap_home: u8) -> (usize, usize) {
    match gap_home {
        10 => (1, 0),
        11 => (2, 0),
        14 => (0, 1),
        _ => (0, 0),
    }
}

impl FifteenTables {
    pub(super) fn get(&self, grid: Grid, meter: &Meter) -> Result<Fifteen<'_>, Failure> {
        let gap_home = grid.gap_home as u8;
        let partitions = [gap_home, reflected(gap_home)].map(partition);
        let mut keys = [[[0; 2]; 16]; 16];
        for (home, &tile) in (0..16).zip(&grid.solved().tiles) {
            keys[usize::from(tile)] = std::array::from_fn(|square| {
                [
                    key(partitions[0], home, square as u8),
                    key(partitions[1], reflected(home), reflected(square as u8)),
                ]
            });
        }
        let block = |it: usize| self.blocks[it].get(|| PatternBuild::new(BLOCKS[it]), meter);
        let tables = |(right, row): (usize, usize)| -> Result<[&[u8]; 3], Failure> {
            let last_row = self.last_rows[row].get(|| PatternBuild::new(LAST_ROWS[row]), meter)?;
            Ok([block(0)?, block(right)?, last_row].map(TableMemory::bytes))
        };
        let around = |gap: u8| Direction::ALL.map(|way| grid.source(gap, way).unwrap_or(gap));
        Ok(Fifteen {
            tables: [tables(partitions[0])?, tables(partitions[1])?],
            keys,
            neighbours: std::array::from_fn(|gap| around(gap as u8)),
            grid,
            walking: None,
        })
    }
}

fn reflected(square: u8) -> u8 {
    square % 4 * 4 + square / 4
}

/// The part that one tile plays in the three indices, which share a word.
fn key((right, row): (usize, usize), home: u8, square: u8) -> u64 {
    let nibbles = (BLOCKS[0].iter().map(|&home| (home, square)))
        .chain(
            BLOCKS[right]
                .iter()
                .map(|&home| (home ^ MIRROR, square ^ MIRROR)),
        )
        .chain(LAST_ROWS[row].iter().map(|&home| (home, square)));
    (0..)
        .zip(nibbles)
        .filter(|&(_, (owner, _))| owner == home)
        .map(|(nibble, (_, square))| u64::from(square) << (4 * nibble))
        .sum()
}

pub(super) struct Fifteen<'a> {
    /// The left block's, the right block's and the last row's, for the board and for its reflection.
    tables: [[&'a [u8]; 3]; 2],
    /// By tile and square, for the board and for its reflection.
    keys: [[[u64; 2]; 16]; 16],
    /// The squares around each square, which stands in itself for those outside the frame.
    neighbours: [[u8; 4]; 16],
    grid: Grid,
    /// Only for a hard board, whose passes are also shared between threads.
    walking: Option<Walking>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// A nibble for each square.
    tiles: u64,
    indices: [u64; 2],
    gap: u8,
    last_gap: u8,
    /// Its parent's place in the batch before.
    parent: u16,
    walk: Walk,
}

impl Fifteen<'_> {
    /// Slower to start and for each position, but quicker over a long proof.
    pub(super) fn for_hard_board(self) -> Self {
        let walking = Some(Walking::new(&self.grid));
        Self { walking, ..self }
    }

    fn node(&self, layout: &Layout) -> Node {
        let mut node = Node {
            gap: layout.gap,
            last_gap: layout.gap,
            walk: self.walking.as_ref().map_or(0, |it| it.of(layout)),
            ..Node::default()
        };
        for (square, &tile) in layout.tiles[..16].iter().enumerate() {
            node.tiles |= u64::from(tile) << (4 * square);
            let keys = self.keys[usize::from(tile)][square];
            node.indices = [0, 1].map(|view| node.indices[view] | keys[view]);
        }
        // On a board that is its own reflection, a first step across is as good as one up or down.
        if node.indices[0] == node.indices[1] && node.gap == 15 && self.grid.gap_home == 15 {
            node.last_gap = 14;
        }
        node
    }

    #[inline]
    fn after(&self, node: &Node, parent: u16, from: u8) -> Node {
        let (from, gap) = (from % 16, node.gap % 16);
        let tile = node.tiles >> (4 * from) & 15;
        let keys = &self.keys[tile as usize];
        let (old, new) = (keys[usize::from(from)], keys[usize::from(gap)]);
        Node {
            tiles: node.tiles ^ tile << (4 * from) ^ tile << (4 * gap),
            indices: [0, 1].map(|view| node.indices[view] ^ old[view] ^ new[view]),
            gap: from,
            last_gap: gap,
            parent,
            walk: self
                .walking
                .as_ref()
                .map_or(node.walk, |it| it.after(node.walk, tile as u8, from, gap)),
        }
    }

    #[inline]
    fn fewest(&self, node: &Node, view: usize) -> u8 {
        let ([left, right, last_row], indices) = (self.tables[view], node.indices[view]);
        left[..BLOCK_ENTRIES][indices as usize % BLOCK_ENTRIES]
            + right[..BLOCK_ENTRIES][(indices >> 24) as usize % BLOCK_ENTRIES]
            + last_row[..LAST_ROW_ENTRIES][(indices >> 48) as usize % LAST_ROW_ENTRIES]
    }

    /// Fills the start of `children` with every step on from `batch`, and says how many.
    fn expand(&self, batch: &[Node], children: &mut [Node]) -> usize {
        let mut count = 0;
        for (parent, node) in (0..).zip(batch) {
            for from in self.neighbours[usize::from(node.gap % 16)] {
                children[count] = self.after(node, parent, from);
                count += usize::from((from != node.gap) & (from != node.last_gap));
            }
        }
        count
    }

    /// Moves the children that may be within `moves` of the goal to the front, and says how many.
    #[inline]
    fn sift(&self, children: &mut [Node], moves: u8, recent: &mut Recent) -> usize {
        let mut count = children.len();
        if let Some(walking) = &self.walking {
            count = keep(children, |node| walking.fewest(node.walk) < moves);
        }
        for view in 0..2 {
            count = keep(&mut children[..count], |node| {
                self.fewest(node, view) < moves
            });
        }
        keep(&mut children[..count], |node| {
            recent.is_news(node.tiles, moves)
        })
    }

    /// Notes the step to `node`, and gives its parent's place.
    fn back_from(&self, node: &Node, descent: &mut Descent) -> usize {
        let step = self
            .grid
            .steps(node.last_gap)
            .find(|&(_, from)| from == node.gap);
        descent.backwards.extend(step.map(|(way, _)| way));
        node.parent.into()
    }

    /// Gives the place in `batch` that leads to the goal within `moves`.
    fn pass(
        &self,
        batch: &[Node],
        moves: u8,
        descent: &mut Descent,
    ) -> Result<Option<usize>, Failure> {
        descent.count(POSITIONS_TO_PREPARE)?;
        let mut room = vec![Node::default(); 3 * BATCH * (usize::from(moves) + 1)];
        self.descend(batch, moves, &mut room, &mut Recent::new(), descent)
    }

    /// As [`Self::pass`], but breadth-first until there is enough to share.
    fn shared_pass(
        &self,
        layer: &[Node],
        moves: u8,
        descent: &mut Descent,
    ) -> Result<Option<usize>, Failure> {
        if layer.is_empty() || moves == 0 {
            return Ok(layer.first().map(|_| 0));
        }
        if layer.len() >= SHARES {
            return first_find(layer.len(), descent, |place, own| {
                Ok(self.pass(&layer[place..=place], moves, own)?.map(|_| place))
            });
        }
        let mut next = vec![Node::default(); 4 * layer.len() + 1];
        let count = self.expand(layer, &mut next);
        let count = self.sift(&mut next[..count], moves, &mut Recent::new());
        let found = self.shared_pass(&next[..count], moves - 1, descent)?;
        Ok(found.map(|place| self.back_from(&next[place], descent)))
    }

    /// Depth-first, but a batch of positions at a time and with no branch on any of them, so
    /// that the waits for the table overlap.
    fn descend(
        &self,
        batch: &[Node],
        moves: u8,
        room: &mut [Node],
        recent: &mut Recent,
        descent: &mut Descent,
    ) -> Result<Option<usize>, Failure> {
        if moves == 0 {
            return Ok(Some(0));
        }
        let count = self.expand(batch, room);
        descent.count(count as u64)?;
        let count = self.sift(&mut room[..count], moves, recent);
        let (children, room) = room.split_at_mut(count);
        for batch in children.chunks(BATCH) {
            if let Some(place) = self.descend(batch, moves - 1, room, recent, descent)? {
                return Ok(Some(self.back_from(&batch[place], descent)));
            }
        }
        Ok(None)
    }
}

/// Positions met lately, each with the moves that were left. Newer ones push older ones out.
struct Recent(Vec<(u64, u8)>);

impl Recent {
    fn new() -> Self {
        Self(vec![(0, 0); 1 << RECENT_BITS])
    }

    #[inline]
    fn is_news(&mut self, tiles: u64, moves: u8) -> bool {
        let slot = tiles.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - RECENT_BITS);
        let (old_tiles, old_moves) = std::mem::replace(&mut self.0[slot as usize], (tiles, moves));
        (old_tiles != tiles) | (old_moves < moves)
    }
}

impl Prover for Fifteen<'_> {
    fn metric(&self) -> Metric {
        Metric::Cells
    }

    fn lower_bound(&self, layout: &Layout) -> u32 {
        let [plain, reflected] = [0, 1].map(|view| self.fewest(&self.node(layout), view));
        plain.max(reflected).into()
    }

    fn reaches(&self, layout: &Layout, moves: u32, descent: &mut Descent) -> Result<bool, Failure> {
        let (start, moves) = (
            [self.node(layout)],
            u8::try_from(moves).map_err(|_| Failure::GaveUp)?,
        );
        let found = match self.walking {
            Some(_) => self.shared_pass(&start, moves, descent)?,
            None => self.pass(&start, moves, descent)?,
        };
        Ok(found.is_some())
    }
}

#[cfg(test)]
mod tests {
    use sidle_rules::tiles::{Board, Goal};

    use super::*;
    use crate::tiles::deepening::Proof;
    use crate::tiles::shuffle;
    use crate::{dice, tiles::viewpoint::Viewpoint};

    #[test]
    fn the_search_for_hard_boards_finds_routes_as_short_as_the_usual_one() {
        let (tables, meter) = (FifteenTables::default(), &mut Meter::new(&()));
        let solved = Board::solved(4, 4).unwrap();
        let snail = solved.toward(&Goal::Snail).unwrap().finished();
        let source = &mut dice::stream(1, [0; 4]);
        let shuffled = [solved, solved, solved, snail].map(|goal| shuffle(&goal, source));
        for board in shuffled {
            let board = Viewpoint::of(&board).unwrap().board;
            let (grid, start) = (Grid::of(&board), Layout::of(&board));
            let usual = tables.get(grid.clone(), meter).unwrap();
            let hard = tables.get(grid.clone(), meter).unwrap().for_hard_board();
            let [usual, hard] = [usual, hard].map(|prover| {
                match prover.prove(&start, 0..u32::MAX, 1 << 40, meter) {
                    Ok(Proof::Shortest(steps)) => steps,
                    _ => panic!("{board} is not proven"),
                }
            });
            assert!(grid.after(&start, &hard) == grid.solved(), "{board}");
            assert_eq!(hard.len(), usual.len(), "{board}");
        }
    }
}
