//! A car or truck, and a slide of one.

use crate::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Axis {
    Flat,
    Upright,
}

impl Axis {
    /// The way that a slide `by` this many squares travels: plus is right or down.
    pub fn direction(self, by: i8) -> Direction {
        match (self, by > 0) {
            (Self::Flat, true) => Direction::Right,
            (Self::Flat, false) => Direction::Left,
            (Self::Upright, true) => Direction::Down,
            (Self::Upright, false) => Direction::Up,
        }
    }

    /// Plus or minus one for a direction along this axis, and `None` for one across it.
    pub fn sign(self, direction: Direction) -> Option<i8> {
        [1, -1]
            .into_iter()
            .find(|&by| self.direction(by) == direction)
    }
}

/// `row` and `column`, from 0, are those of its top or left end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Vehicle {
    pub letter: char,
    pub axis: Axis,
    pub length: u8,
    pub row: u8,
    pub column: u8,
}

impl Vehicle {
    /// How far its top or left end is along its own line.
    pub fn offset(self) -> u8 {
        match self.axis {
            Axis::Flat => self.column,
            Axis::Upright => self.row,
        }
    }

    /// The row or column that it slides along.
    pub fn line(self) -> u8 {
        match self.axis {
            Axis::Flat => self.row,
            Axis::Upright => self.column,
        }
    }

    /// The same vehicle elsewhere on its line.
    pub fn at(self, offset: u8) -> Self {
        match self.axis {
            Axis::Flat => Self {
                column: offset,
                ..self
            },
            Axis::Upright => Self {
                row: offset,
                ..self
            },
        }
    }

    /// The squares it covers in a lot of this side, numbered in reading order.
    pub fn squares(self, side: usize) -> impl DoubleEndedIterator<Item = usize> {
        let first = usize::from(self.row) * side + usize::from(self.column);
        let stride = match self.axis {
            Axis::Flat => 1,
            Axis::Upright => side,
        };
        (0..usize::from(self.length)).map(move |step| first + step * stride)
    }
}

/// One vehicle travelling `by` squares: plus is right or down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slide {
    pub vehicle: char,
    pub by: i8,
}

impl Slide {
    pub fn reversed(self) -> Self {
        Self {
            by: self.by.saturating_neg(),
            ..self
        }
    }
}
