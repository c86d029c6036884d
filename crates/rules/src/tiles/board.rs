//! A frame of tiles and the pushes that are legal in it.

use std::ops::RangeInclusive;

use super::Goal;
use crate::text::invalid;
use crate::{Direction, Invalid, Metric, Move};

/// The widths and heights that a frame may have.
pub const SIDES: RangeInclusive<usize> = 2..=10;
const MOST_SQUARES: usize = *SIDES.end() * *SIDES.end();

/// Tiles in a frame, with the goal that they are solved toward. Squares are numbered from 0 in
/// reading order, and hold 0 for the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    width: u8,
    height: u8,
    gap: u8,
    squares: [u8; MOST_SQUARES],
    /// The square where each tile belongs, the gap's first.
    homes: [u8; MOST_SQUARES],
}

/// One slide: the `tiles` nearest the gap travel one square in `direction`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Push {
    pub direction: Direction,
    pub tiles: u8,
}

impl Push {
    pub fn cost(self, metric: Metric) -> u32 {
        Move::Push(self).cost(metric)
    }

    pub fn reversed(self) -> Self {
        Self {
            direction: self.direction.opposite(),
            ..self
        }
    }
}

impl Board {
    /// Checks that `tiles` holds each number once. The board may still be impossible to solve.
    pub fn new(width: usize, height: usize, tiles: &[u8]) -> Result<Self, Invalid> {
        let count = checked_area(width, height)?;
        if tiles.len() != count {
            let (squares, count) = (count, tiles.len());
            return Err(invalid!("rules-tile-count", width, height, squares, count));
        }
        for (square, &tile) in tiles.iter().enumerate() {
            let (row, column, highest) = (square / width + 1, square % width + 1, count - 1);
            if usize::from(tile) >= count {
                return Err(invalid!("rules-too-high", tile, row, column, highest));
            }
            if tiles[..square].contains(&tile) {
                let missing = (0..count as u8).find(|tile| !tiles.contains(tile));
                return Err(invalid!("rules-repeated", tile, row, column, missing));
            }
        }
        let mut squares = [0; MOST_SQUARES];
        squares[..count].copy_from_slice(tiles);
        let board = Self {
            width: width as u8,
            height: height as u8,
            gap: tiles.iter().position(|&tile| tile == 0).unwrap_or_default() as u8,
            squares,
            homes: [0; MOST_SQUARES],
        };
        Ok(board.without_goal())
    }

    pub fn solved(width: usize, height: usize) -> Result<Self, Invalid> {
        let count = checked_area(width, height)? as u8;
        let tiles: Vec<u8> = (1..count).chain([0]).collect();
        Self::new(width, height, &tiles)
    }

    /// The same tiles, to be solved toward `goal`.
    pub fn toward(&self, goal: &Goal) -> Result<Self, Invalid> {
        let mut next = *self;
        for (square, tile) in (0..).zip(goal.tiles(self.width(), self.height())?) {
            next.homes[usize::from(tile)] = square;
        }
        Ok(next)
    }

    /// The same tiles, toward the usual goal.
    pub fn without_goal(&self) -> Self {
        self.toward(&Goal::Last).unwrap_or(*self)
    }

    /// By its name, if it has one.
    pub fn goal(&self) -> Goal {
        let is_own = |goal: &Goal| self.toward(goal).is_ok_and(|it| it.homes == self.homes);
        let named = Goal::NAMED.into_iter().find(is_own);
        named.unwrap_or_else(|| Goal::Board(self.finished().without_goal()))
    }

    /// This board with every tile home.
    pub fn finished(&self) -> Self {
        let mut next = *self;
        for (tile, &home) in (0..).zip(&self.homes[..self.tiles().len()]) {
            next.squares[usize::from(home)] = tile;
        }
        next.gap = self.homes[0];
        next
    }

    /// The square where `tile` belongs; 0 is the gap.
    pub fn home_of(&self, tile: u8) -> Option<usize> {
        let homes = &self.homes[..self.tiles().len()];
        homes.get(usize::from(tile)).map(|&home| home.into())
    }

    pub fn width(&self) -> usize {
        self.width.into()
    }

    pub fn height(&self) -> usize {
        self.height.into()
    }

    /// The tile on each square, in reading order.
    pub fn tiles(&self) -> &[u8] {
        &self.squares[..self.width() * self.height()]
    }

    pub fn gap(&self) -> usize {
        self.gap.into()
    }

    pub fn square_of(&self, tile: u8) -> Option<usize> {
        self.tiles().iter().position(|&found| found == tile)
    }

    pub fn is_home(&self, tile: u8) -> bool {
        tile > 0
            && self
                .home_of(tile)
                .is_some_and(|home| self.squares[home] == tile)
    }

    pub fn tiles_at_home(&self) -> usize {
        self.tiles()
            .iter()
            .filter(|&&tile| self.is_home(tile))
            .count()
    }

    pub fn is_solved(&self) -> bool {
        self.tiles_at_home() == self.tiles().len() - 1
    }

    /// The push that a tap on `square` makes, if it is in the gap's row or column.
    pub fn push_from(&self, square: usize) -> Option<Push> {
        let (gap, width) = (self.gap(), self.width());
        let (direction, tiles) = match (square / width == gap / width, square < gap) {
            (true, true) => (Direction::Right, gap - square),
            (true, false) => (Direction::Left, square - gap),
            (false, true) => (Direction::Down, (gap - square) / width),
            (false, false) => (Direction::Up, (square - gap) / width),
        };
        let push = Push {
            direction,
            tiles: tiles.try_into().ok()?,
        };
        (self.pushed_square(push) == Some(square)).then_some(push)
    }

    /// The square of the tile that is tapped to make `push`, if the push is legal.
    pub fn pushed_square(&self, push: Push) -> Option<usize> {
        let behind = push.direction.opposite();
        behind
            .step(self.gap(), push.tiles.into(), self.width(), self.height())
            .filter(|_| push.tiles > 0)
    }

    /// The board after `push`, or `None` if too few tiles lie that way.
    pub fn after(&self, push: Push) -> Option<Self> {
        self.pushed_square(push)?;
        let mut next = *self;
        for _ in 0..push.tiles {
            let from = next.pushed_square(Push { tiles: 1, ..push })?;
            next.squares.swap(from, next.gap.into());
            next.gap = from as u8;
        }
        Some(next)
    }

    /// The board with two tiles lifted out and exchanged, which flips its solvability.
    pub fn with_swapped(&self, first: u8, second: u8) -> Option<Self> {
        let mut next = *self;
        next.squares
            .swap(self.square_of(first)?, self.square_of(second)?);
        (first > 0 && second > 0).then_some(next)
    }
}

fn checked_area(width: usize, height: usize) -> Result<usize, Invalid> {
    if SIDES.contains(&width) && SIDES.contains(&height) {
        Ok(width * height)
    } else {
        Err(invalid!("rules-frame", width, height))
    }
}
