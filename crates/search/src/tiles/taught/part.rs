//! The stages of a method.

pub use sidle_rules::tiles::{Aim, Part};

use crate::tiles::grid::{Grid, Layout};
use crate::tiles::plan::{Line, Method, Region};

/// The stage that takes this line from `region`; with none, the method's ending.
pub(in crate::tiles) fn part_of(line: Option<Line>, region: Region, method: Method) -> Part {
    match (line, method) {
        (Some(Line::Row), _) => Part::Row(region.top as u8),
        (Some(Line::Column), _) => Part::Column(region.left as u8),
        (None, Method::Frame) => Part::Corner,
        (None, Method::Strips) => Part::LastStrip,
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

/// What is left beside the first rows and columns that `tiles` fill, if they fill any and leave 2x2.
pub(in crate::tiles) fn rest_beside(tiles: &[u8], grid: &Grid) -> Option<Region> {
    let mut rest = Region::default();
    let fills =
        |rest: Region, line| (rest.line(line, grid)).all(|at| tiles.contains(&(at as u8 + 1)));
    for line in [Line::Row, Line::Column] {
        while fills(rest, line) {
            rest = rest.without(line);
            if rest.top + 2 > grid.height || rest.left + 2 > grid.width {
                return None;
            }
        }
    }
    (rest != Region::default()).then_some(rest)
}

pub(in crate::tiles) fn is_finished_outside(
    rest: Option<Region>,
    grid: &Grid,
    layout: &Layout,
) -> bool {
    homes_outside(rest, grid).all(|home| layout.is_home(home))
}
