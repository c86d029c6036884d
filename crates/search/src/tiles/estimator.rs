//! A lower bound on the moves between two positions of any frame, kept up step by step.
//!
//! It is each tile's distance from its target, plus two for each tile that must leave its own row
//! or column to let the others there pass (a linear conflict).

use std::sync::LazyLock;

use sidle_rules::Metric;
use sidle_rules::tiles::Board;

use super::grid::{Grid, Layout, MOST_SQUARES};

/// A line's code has a digit for each tile that belongs there: 0 if the tile is in another line,
/// or else its place along the line, counted from 1.
const BASE: usize = 6;
const LONGEST_LINE: usize = 5;
const STRAIN_PER_CONFLICT_CELL: u16 = 4;

/// For each line code, the cells spent on stepping aside and back.
static CONFLICTS: LazyLock<Vec<u8>> =
    LazyLock::new(|| (0..BASE.pow(LONGEST_LINE as u32)).map(conflicts).collect());

fn conflicts(code: usize) -> u8 {
    let mut longest_rise_to = [0; BASE];
    let mut present = 0;
    let digits = (0..LONGEST_LINE as u32).map(|power| code / BASE.pow(power) % BASE);
    for place in digits.filter(|&place| place > 0) {
        present += 1;
        longest_rise_to[place] = 1 + longest_rise_to[..place].iter().max().unwrap_or(&0);
    }
    2 * (present - longest_rise_to.iter().max().unwrap_or(&0))
}

/// What one tile on one square adds to a node. Pairs are for rows, then for columns.
#[derive(Clone, Copy, Default)]
struct Share {
    home_line: [u8; 2],
    lines_away: [u8; 2],
    code: [u16; 2],
    strain: u16,
    hash: u32,
}

/// A position with the sums that its bound is made from.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub layout: Layout,
    pub hash: u32,
    /// No bound, but a better guess at how far off the target is, and 0 only there. It sums the
    /// squares of the tiles' distances, as one tile far away costs more than several nearby.
    pub strain: u16,
    codes: [[u16; LONGEST_LINE]; 2],
    /// The fewest vertical and the fewest horizontal cells still needed.
    cells: [u8; 2],
}

impl Node {
    pub(super) fn fewest_cells(&self) -> u32 {
        u32::from(self.cells[0]) + u32::from(self.cells[1])
    }
}

pub(super) struct Estimator {
    pub grid: Grid,
    pub metric: Metric,
    shares: Vec<Share>,
    conflicts: &'static [u8],
}

impl Estimator {
    pub(super) fn to_goal(board: &Board, metric: Metric) -> Self {
        let grid = Grid::of(board);
        Self::toward(&grid.solved(), grid, metric)
    }

    pub(super) fn toward(target: &Layout, grid: Grid, metric: Metric) -> Self {
        let places: Vec<[u8; 2]> = (0..grid.area())
            .map(|square| [(square / grid.width) as u8, (square % grid.width) as u8])
            .collect();
        let mut shares = vec![Share::default(); MOST_SQUARES * MOST_SQUARES];
        for (&tile, &home) in target.tiles.iter().zip(&places) {
            for (square, at) in places.iter().enumerate().filter(|_| tile != 0) {
                let index = usize::from(tile) * MOST_SQUARES + square;
                let code = |axis: usize| {
                    let digit = u16::from(at[axis] == home[axis]) * u16::from(at[1 - axis] + 1);
                    digit * (BASE as u16).pow(home[1 - axis].into())
                };
                let lines_away = [0, 1].map(|axis| at[axis].abs_diff(home[axis]));
                shares[index] = Share {
                    home_line: home,
                    lines_away,
                    strain: u16::from(lines_away[0] + lines_away[1]).pow(2),
                    code: [0, 1].map(code),
                    hash: scrambled(index as u64),
                };
            }
        }
        Self {
            grid,
            metric,
            shares,
            conflicts: &CONFLICTS,
        }
    }

    pub(super) fn node(&self, layout: Layout) -> Node {
        let mut node = Node {
            layout,
            hash: 0,
            strain: 0,
            codes: Default::default(),
            cells: [0; 2],
        };
        for square in 0..self.grid.area() {
            let share = self.share(layout.tiles[square], square as u8);
            self.exchange(&mut node, &Share::default(), share);
        }
        node
    }

    /// Moves the tile on `from` into the gap.
    #[inline]
    pub(super) fn slide(&self, node: &mut Node, from: u8) {
        let tile = node.layout.tiles[usize::from(from)];
        let (old, new) = (self.share(tile, from), self.share(tile, node.layout.gap));
        self.exchange(node, old, new);
        node.layout.slide(from);
    }

    /// No route to the target is shorter than this. It is 0 only at the target.
    #[inline]
    pub(super) fn fewest(&self, node: &Node) -> u32 {
        match self.metric {
            Metric::Cells => node.fewest_cells(),
            Metric::Slides => {
                let vertical = u32::from(node.cells[0]).div_ceil(self.grid.height as u32 - 1);
                let horizontal = u32::from(node.cells[1]).div_ceil(self.grid.width as u32 - 1);
                // A shortest route takes the two kinds of slide in turn.
                2 * vertical.max(horizontal) - u32::from(vertical != horizontal)
            }
        }
    }

    #[inline]
    fn share(&self, tile: u8, square: u8) -> &Share {
        &self.shares[usize::from(tile) * MOST_SQUARES + usize::from(square)]
    }

    #[inline]
    fn exchange(&self, node: &mut Node, old: &Share, new: &Share) {
        node.hash ^= old.hash ^ new.hash;
        node.strain = node.strain - old.strain + new.strain;
        for axis in 0..2 {
            let code = &mut node.codes[axis][usize::from(new.home_line[axis])];
            let before = self.conflicts[usize::from(*code)];
            *code = *code - old.code[axis] + new.code[axis];
            let after = self.conflicts[usize::from(*code)];
            node.cells[axis] += new.lines_away[axis] + after;
            node.cells[axis] -= old.lines_away[axis] + before;
            node.strain += STRAIN_PER_CONFLICT_CELL * u16::from(after);
            node.strain -= STRAIN_PER_CONFLICT_CELL * u16::from(before);
        }
    }
}

/// Fixed bits that look random, so that hashes are the same on every device.
fn scrambled(number: u64) -> u32 {
    let mix = |bits: u64, _| (bits ^ bits >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((0..3).fold(number, mix) >> 32) as u32
}
