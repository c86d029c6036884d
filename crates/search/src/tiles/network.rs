//! A small learned guess at how promising a position is, for a beam to rank by.
//!
//! Each tile that is away from home adds a row of weights to the hidden units, so a step changes
//! two rows. The guess weighs the units that are above zero by where the gap is, and adds a share
//! for each tile and a multiple of the lower bound. It is all whole numbers, and so the same on
//! every device.

use std::array;
use std::ops::RangeInclusive;

use wide::{i16x8, i32x4};

use super::estimator::Bound;
use super::grid::{BY_BYTE, Grid};
use super::ranking::Ranking;

/// The squares that have a network.
pub(super) const SIDES: RangeInclusive<usize> = 5..=7;
pub(super) const MOST_SQUARES: usize = *SIDES.end() * *SIDES.end();
pub(super) const UNITS: usize = 64;
/// What stands for 1 in a hidden unit, and in a weight on one or a share. A unit's sum on
/// a shuffled board reaches about 50, and must fit 16 bits.
pub(super) const UNIT_ONE: i32 = 1 << 8;
pub(super) const WEIGHT_ONE: i32 = 1 << 9;
const LANES: usize = 8;

/// Weights for the hidden units, and a share of the guess.
#[derive(Clone, Copy)]
pub(super) struct Units {
    units: [i16x8; UNITS / LANES],
    share: i32,
}

impl Units {
    /// From the units' weights and then the share.
    pub(super) fn new(number: impl Fn(usize) -> i16) -> Self {
        let lanes =
            |first: usize| i16x8::from_array(array::from_fn(|lane| number(first * LANES + lane)));
        Self {
            units: array::from_fn(lanes),
            share: i32::from(number(UNITS)) * UNIT_ONE,
        }
    }

    fn numbers(&self) -> impl Iterator<Item = i16> {
        let units = self.units.into_iter().flat_map(i16x8::to_array);
        units.chain([(self.share / UNIT_ONE) as i16])
    }
}

/// For a square frame with the usual goal.
pub(super) struct Network {
    pub side: usize,
    /// See [`Shape`].
    pub rows: Vec<Units>,
}

/// Where each row lies: one for each tile on each square, one for each square of the gap, and one
/// with the units' starting values and the weight of the lower bound.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub area: usize,
}

impl Shape {
    pub(super) fn tile(self, home: usize, square: usize) -> usize {
        home * self.area + square
    }

    pub(super) fn gap(self, square: usize) -> usize {
        self.tile(self.area - 1, square)
    }

    pub(super) fn base(self) -> usize {
        self.area * self.area
    }

    pub(super) fn rows(self) -> usize {
        self.base() + 1
    }
}

impl Network {
    /// `None` unless the bytes are as many as this side needs.
    pub(super) fn read(side: usize, bytes: &[u8]) -> Option<Self> {
        let row =
            |bytes: &[u8]| Units::new(|at| i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]));
        let (rows, length) = (Shape { area: side * side }.rows(), 2 * (UNITS + 1));
        (bytes.len() == rows * length).then(|| Self {
            side,
            rows: bytes.chunks(length).map(row).collect(),
        })
    }

    pub(super) fn write(&self) -> Vec<u8> {
        let numbers = self.rows.iter().flat_map(Units::numbers);
        numbers.flat_map(i16::to_le_bytes).collect()
    }

    /// A smaller frame is taken for the unfinished corner of the network's own.
    pub(super) fn on(&self, grid: &Grid) -> Learned<'_> {
        let (side, shape) = (
            self.side,
            Shape {
                area: self.side.pow(2),
            },
        );
        let (mut squares, mut tiles) = ([0; BY_BYTE], [0; BY_BYTE]);
        for square in 0..grid.area() {
            let (row, column) = (square / grid.width, square % grid.width);
            let own = (row + side - grid.height) * side + column + side - grid.width;
            squares[square] = own as u16;
            tiles[(square + 1) % grid.area()] = shape.tile(own, 0) as u16;
        }
        Learned {
            base: &self.rows[shape.base()],
            rows: &self.rows,
            squares,
            tiles,
        }
    }
}

/// A network, fitted to one frame.
pub(super) struct Learned<'a> {
    base: &'a Units,
    rows: &'a [Units],
    /// A row's place is the sum of these two.
    squares: [u16; BY_BYTE],
    tiles: [u16; BY_BYTE],
}

impl Learned<'_> {
    #[inline]
    fn row(&self, tile: u8, square: u8) -> &Units {
        &self.rows[usize::from(self.tiles[usize::from(tile)] + self.squares[usize::from(square)])]
    }
}

impl Ranking for Learned<'_> {
    type Sums = Units;

    fn sums(&self, tiles: &[u8]) -> Units {
        let mut sums = Units {
            share: 0,
            ..*self.base
        };
        for (square, &tile) in (0..).zip(tiles).filter(|&(_, &tile)| tile != 0) {
            let row = self.row(tile, square);
            sums.units = array::from_fn(|at| sums.units[at] + row.units[at]);
            sums.share = sums.share.wrapping_add(row.share);
        }
        sums
    }

    #[inline(always)]
    fn after(&self, sums: &Units, tile: u8, from: u8, to: u8) -> Units {
        let (old, new) = (self.row(tile, from), self.row(tile, to));
        let mut next = *sums;
        for at in 0..UNITS / LANES {
            next.units[at] = sums.units[at] - old.units[at] + new.units[at];
        }
        next.share = sums.share.wrapping_sub(old.share).wrapping_add(new.share);
        next
    }

    #[inline(always)]
    fn score(&self, sums: &Units, gap: u8, bound: Bound) -> i32 {
        let weights = self.row(0, gap);
        let mut weighed = i32x4::ZERO;
        for at in 0..UNITS / LANES {
            weighed += sums.units[at].max(i16x8::ZERO).dot(weights.units[at]);
        }
        let bound = self.base.share.wrapping_mul(bound.cells() as i32);
        [sums.share, weights.share, bound]
            .into_iter()
            .fold(weighed.reduce_add(), i32::wrapping_add)
    }
}
