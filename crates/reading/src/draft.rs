//! Tells the game: finds the layout in which some rows are a board, or the best reason why none is.

use sidle_protocol::rules::tiles::{Board, Goal};
use sidle_protocol::rules::{Position, jam};
use sidle_protocol::{Fault, Link};

use crate::grid::{Borders, Grid};
use crate::lot::{self, Sketch};
use crate::row::Row;
use crate::words::number;
use crate::{Choice, Note, tiles};

/// A board whose goal or starred car may yet be named.
#[derive(Clone, Debug)]
pub(crate) struct Draft {
    pub(crate) shape: Shape,
    pub(crate) notes: Vec<Note>,
    /// The puzzle number that it could also be.
    pub(crate) number: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Tiles(Board),
    Lot(Sketch),
    /// Any link but a board's.
    Link(Link),
    Number(u64),
}

impl From<Link> for Shape {
    fn from(link: Link) -> Self {
        match link {
            Link::Board(Position::Tiles(board)) => Self::Tiles(board),
            Link::Board(Position::Jam(lot)) => Self::Lot(Sketch::of(&lot)),
            link => Self::Link(link),
        }
    }
}

impl From<Shape> for Draft {
    fn from(shape: Shape) -> Self {
        Self {
            shape,
            notes: Vec::new(),
            number: None,
        }
    }
}

impl Draft {
    /// The width and the height.
    pub(crate) fn size(&self) -> Option<[usize; 2]> {
        match &self.shape {
            Shape::Tiles(board) => Some([board.width(), board.height()]),
            Shape::Lot(sketch) => Some([sketch.side; 2]),
            Shape::Link(_) | Shape::Number(_) => None,
        }
    }

    pub(crate) fn is_square(&self) -> bool {
        self.size()
            .is_some_and(|[width, height]| width == height && width > 2)
    }
}

pub(crate) fn read(rows: &[&Row], borders: Borders) -> Result<Draft, Fault> {
    let parted = Grid::new(rows);
    if parted.texts().any(|text| text.contains(['\u{fffd}', '\0'])) {
        return Err(not_utf8());
    }
    let fault = match judge(&parted, borders) {
        Ok(draft) => return Ok(draft),
        Err(fault) => fault,
    };
    let spelled = parted.spelled_out().filter(|_| runs_evenly(&parted));
    let fault = match spelled.as_ref().map(|grid| judge(grid, borders)) {
        Some(Ok(draft)) => return Ok(draft),
        Some(Err(fault)) if parted.rows.iter().all(|row| row.len() < 3) || is_lot(&parted) => fault,
        _ => fault,
    };
    let spaced = [
        parted.measured(rows),
        parted.aligned(rows),
        spelled.as_ref().and_then(|grid| grid.aligned(rows)),
    ];
    let mut spaced = spaced.iter().flatten();
    let labelled = [Some(&parted), spelled.as_ref()]
        .into_iter()
        .flatten()
        .flat_map(|grid| {
            let labels = [(true, false), (false, true), (true, true)];
            labels
                .into_iter()
                .filter_map(|(top, left)| grid.without_labels(top, left))
        });
    // Dropping a row or column must not turn a mistyped square board into a smaller one.
    let mut labelled = labelled.filter_map(|grid| judge(&grid, borders).ok());
    let found = spaced.find_map(|grid| judge(grid, borders).ok());
    found
        .or_else(|| labelled.find(Draft::is_square))
        .or_else(|| beside_goal(&parted))
        .ok_or(fault)
}

/// Textbooks draw the start and the goal side by side.
fn beside_goal(grid: &Grid) -> Option<Draft> {
    let width = grid.check_even().ok()? / 2;
    let half = |is_right: bool| {
        let mut half = grid.clone();
        for row in &mut half.rows {
            let right = row.split_off(width);
            if is_right {
                *row = right;
            }
        }
        tiles::read(&half, &mut Vec::new()).ok()
    };
    let (start, goal) = (half(false)?, half(true)?);
    let note = "The board on the right is read as the goal.";
    (width == grid.rows.len()).then_some(Draft {
        notes: vec![Note::about(Choice::Goal, note)],
        ..Shape::Tiles(start.toward(&Goal::Board(goal)).ok()?).into()
    })
}

pub(crate) fn not_utf8() -> Fault {
    invalid!("The text is not UTF-8. Save it as UTF-8, or as UTF-16 with a byte-order mark.")
}

/// On one line, `413 726 580` is three rows, but `41 3 726 580` is a slip.
fn runs_evenly(grid: &Grid) -> bool {
    let mut lengths = grid.texts().map(str::len).filter(|&length| length > 0);
    let first = lengths.next();
    is_lot(grid) || grid.rows.len() > 1 || lengths.all(|length| Some(length) == first)
}

fn judge(grid: &Grid, borders: Borders) -> Result<Draft, Fault> {
    let mut notes = grid.notes.clone();
    let shape = match is_lot(grid) {
        true => Shape::Lot(lot::read(grid, borders, &mut notes)?),
        false => Shape::Tiles(tiles::read(grid, &mut notes)?),
    };
    Ok(Draft {
        notes,
        ..shape.into()
    })
}

/// Tiles are all different numbers. A lot has letters, or repeats itself.
fn is_lot(grid: &Grid) -> bool {
    const FEWEST_SQUARES_MEANT: usize = 16;
    let characters = || grid.texts().flat_map(str::chars);
    let digits = characters().filter(char::is_ascii_digit).count();
    let others = characters().count() - digits;
    let mut numbers: Vec<u8> = grid.texts().filter_map(number).collect();
    let count = numbers.len();
    numbers.sort_unstable();
    numbers.dedup();
    let is_roomy = grid.texts().count() >= jam::SIDES.start().pow(2);
    let is_lettered = others > digits && count * 2 < grid.texts().count();
    is_roomy && numbers.len() * 2 <= count
        || is_lettered && (others >= FEWEST_SQUARES_MEANT || digits == 0)
}
