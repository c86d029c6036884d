//! Tells the game: finds the layout in which some rows are a board, or the best reason why none is.

use sidle_protocol::Link;
use sidle_protocol::rules::jam::LOT_SIDES;
use sidle_protocol::rules::tiles::{Board, Goal};
use sidle_protocol::rules::{Position, excerpt};

use crate::grid::{Borders, Grid};
use crate::lot::{self, Sketch};
use crate::row::Row;
use crate::words::number;
use crate::{Note, Refusal, tiles};

/// A board whose goal or starred car may yet be named.
#[derive(Clone, Debug, PartialEq)]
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
        Self::noted(shape, Vec::new())
    }
}

impl Draft {
    pub(crate) fn noted(shape: Shape, notes: Vec<Note>) -> Self {
        let number = None;
        Self {
            shape,
            notes,
            number,
        }
    }

    /// Text that gives a lot's vehicles figures, such as their fuel, may change the puzzle.
    pub(crate) fn beside(&self, text: &str) -> Option<Refusal> {
        let Shape::Lot(sketch) = &self.shape else {
            return None;
        };
        let mut figures = pattern!(r"(?:^|[\s,;])(([A-Z])[:= ]?\d+)\b").captures_iter(text);
        let named = figures.find(|it| it[2].chars().all(|it| sketch.squares.contains(&it)))?;
        let figures = &text[named.get(1)?.start()..];
        Some(refusal!("reading-beside", text = excerpt(figures.trim())))
    }

    /// The width and the height.
    pub(crate) fn size(&self) -> Option<[usize; 2]> {
        match &self.shape {
            Shape::Tiles(board) => Some([board.width(), board.height()]),
            Shape::Lot(sketch) => Some([sketch.side; 2]),
            Shape::Link(_) | Shape::Number(_) => None,
        }
    }

    pub(crate) fn is_square(&self) -> bool {
        (self.size()).is_some_and(|[width, height]| width == height && width > 2)
    }
}

pub(crate) fn read(rows: &[Row], borders: Borders) -> Result<Draft, Refusal> {
    let parted = Grid::new(rows);
    if parted.texts().any(|text| text.contains(['\u{fffd}', '\0'])) {
        return Err(Refusal::NotUtf8);
    }
    let refusal = match judge(&parted, borders) {
        Ok(draft) => return Ok(draft),
        Err(refusal) => refusal,
    };
    let spelled = parted.spelled_out().filter(|_| runs_evenly(&parted));
    let others = [
        spelled.clone(),
        parted.unhyphenated(),
        parted.measured(rows),
        parted.aligned(rows),
        spelled.as_ref().and_then(|grid| grid.aligned(rows)),
    ];
    let labels = [(true, false), (false, true), (true, true)];
    let unlabelled = |grid: &Grid| labels.map(|(top, left)| grid.without_labels(top, left));
    let labelled = spelled.iter().chain([&parted]).flat_map(unlabelled);
    // Dropping a row or column must not turn a mistyped square board into a smaller one.
    let mut labelled = labelled.filter_map(|grid| judge(&grid?, borders).ok());
    let found = (others.iter()).find_map(|grid| judge(grid.as_ref()?, borders).ok());
    let found = found.or_else(|| labelled.find(Draft::is_square));
    let is_run_together = parted.rows.iter().all(|row| row.len() < 3)
        || is_lot(&parted) && parted.texts().all(|it| it.len() > 2);
    let seemed = spelled.as_ref().filter(|_| is_run_together);
    let seemed = seemed.and_then(|it| judge(it, borders).err());
    (found.or_else(|| beside_goal(&parted))).ok_or(seemed.unwrap_or(refusal))
}

/// Textbooks draw the start and the goal side by side.
fn beside_goal(grid: &Grid) -> Option<Draft> {
    let width = grid.check_even().ok()? / 2;
    let half = |other: usize| {
        let mut half = grid.clone();

        (half.rows.iter_mut()).for_each(|row| drop(row.drain(other..other + width)));
        tiles::read(&half, &mut Vec::new()).ok()
    };
    let (start, goal) = (half(width)?, half(0)?);
    let shape = Shape::Tiles(start.toward(&Goal::Board(goal)).ok()?);
    (width == grid.rows.len())
        .then(|| Draft::noted(shape, vec![note!(Goal, "reading-goal-beside")]))
}

/// On one line, `413 726 580` is three rows, but `41 3 726 580` is a slip.
fn runs_evenly(grid: &Grid) -> bool {
    let mut lengths = grid.texts().map(str::len).filter(|&length| length > 0);
    let first = lengths.next();
    is_lot(grid) || grid.rows.len() > 1 || lengths.all(|length| Some(length) == first)
}

/// No grid obeys the rules of both games. If it obeys neither's, it is refused by the likelier.
fn judge(grid: &Grid, borders: Borders) -> Result<Draft, Refusal> {
    let as_game = |is_jam: bool| {
        let mut notes = grid.notes.clone();
        let shape = match is_jam {
            true => Shape::Lot(lot::read(grid, borders, &mut notes)?),
            false => Shape::Tiles(tiles::read(grid, &mut notes)?),
        };
        Ok(Draft::noted(shape, notes))
    };
    let is_jam = is_lot(grid);
    as_game(is_jam).or_else(|refusal| match as_game(!is_jam) {
        Err(other) if other != Refusal::Klotski => Err(refusal),
        other => other,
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
    let is_roomy = grid.texts().count() >= LOT_SIDES.start().pow(2);
    let is_lettered = others > digits && count * 2 < grid.texts().count();
    is_roomy && numbers.len() * 2 <= count
        || is_lettered && (others >= FEWEST_SQUARES_MEANT || digits == 0)
}
