//! Finds the exit that a drawing marks with an arrow, a `K` or a break in its frame.

use sidle_protocol::rules::jam::Edge;

use crate::Refusal;
use crate::row::{Cell, Row};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exit {
    pub(crate) edge: Edge,
    /// The row or column, unless only the edge is named.
    pub(crate) lane: Option<usize>,
}

/// The column that a line above or below the lot marks. `squares` is a row of the lot.
pub(crate) fn marked_column(border: &str, squares: &[Cell]) -> Option<usize> {
    let mark = border.find(['^', 'v', 'V', 'K']);
    if border.contains([',', ';', '\t']) {
        let cells = Row::new(border).cells;
        return mark.and(cells.iter().position(|cell| !cell.text.is_empty()));
    }
    let twice_its_place = mark.map(|at| at * 2).or_else(|| {
        let gap = pattern!(r"^( *[^ ]+)( {1,5})[^ ]+ *$").captures(border)?;
        Some(gap[1].len() * 2 + gap[2].len() - 1)
    })?;
    (0..squares.len()).min_by_key(|&column| (squares[column].at * 2).abs_diff(twice_its_place))
}

/// The one exit that all the marks agree on.
pub(crate) fn agreed(marks: &[Exit]) -> Result<Option<Exit>, Refusal> {
    let exit = marks.iter().copied().max_by_key(|exit| exit.lane);
    let agrees = |mark: &Exit| {
        exit.is_some_and(|it| it.edge == mark.edge && (mark.lane.is_none() || mark.lane == it.lane))
    };
    (marks.iter().all(agrees).then_some(exit)).ok_or_else(|| refusal!("reading-exits"))
}
