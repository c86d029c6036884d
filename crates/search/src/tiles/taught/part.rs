//! The stages of a method, and the aims within them.

use crate::tiles::grid::{Grid, Layout};
use crate::tiles::plan::{Line, Method, Region};

/// What one stage finishes. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Row(u8),
    Column(u8),
    Corner,
    LastStrip,
}

/// What a few moves are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Walk a tile home.
    Place { tile: u8 },
    /// Put the second-last tile of a line in the home of the last.
    Park { tile: u8, last: u8 },
    /// Take the last tile out of its trap, until parking the other no longer shuts it in.
    Free { tile: u8, parked: u8 },
    /// Bring the last tile to this square, next to the parked one.
    Follow { tile: u8, parked: u8, square: u8 },
    /// Turn the two into their homes.
    Rotate { parked: u8, last: u8 },
    /// Turn the last three tiles round their 2x2 block.
    Loop,
}

impl Part {
    pub(in crate::tiles) fn of(line: Line, region: Region) -> Self {
        match line {
            Line::Row => Self::Row(region.top as u8),
            Line::Column => Self::Column(region.left as u8),
        }
    }

    pub(in crate::tiles) fn ending(method: Method) -> Self {
        match method {
            Method::Frame => Self::Corner,
            Method::Strips => Self::LastStrip,
        }
    }
}

/// The line that `method` takes from `region`, or `None` if only its ending is left.
pub(in crate::tiles) fn next_line(method: Method, region: Region, grid: &Grid) -> Option<Line> {
    let (rows, columns) = (grid.height - region.top, grid.width - region.left);
    match method {
        Method::Strips => (rows > 2).then_some(Line::Row),
        Method::Frame if rows > 3 && (columns <= 3 || region.top <= region.left) => Some(Line::Row),
        Method::Frame => (columns > 3).then_some(Line::Column),
    }
}

/// The homes of the tiles that lie outside `rest`. With no rest, that is every tile.
pub(in crate::tiles) fn homes_outside(
    rest: Option<Region>,
    grid: &Grid,
) -> impl Iterator<Item = usize> {
    (0..grid.area() - 1).filter(move |square| {
        rest.is_none_or(|rest| square / grid.width < rest.top || square % grid.width < rest.left)
    })
}

pub(in crate::tiles) fn is_finished_outside(
    rest: Option<Region>,
    grid: &Grid,
    layout: &Layout,
) -> bool {
    homes_outside(rest, grid).all(|home| layout.is_home(home))
}
