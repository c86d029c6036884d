//! Reads a list of moves, in letters, words, arrows or the numbers of the tiles.
//!
//! The front end links this part of the reader, so it uses no `pattern!`, whose engine is large.

mod jam;
mod names;
mod tiles;
mod tokens;

use serde::{Deserialize, Serialize};
use sidle_protocol::Fault;
use sidle_protocol::rules::{Move, Position};

use crate::{Letters, Note};
pub(crate) use tokens::looks_like_moves;

/// The most bytes that a list of moves may have: as many as a whole save, so any saved solve fits.
pub const LONGEST_MOVES: usize = 128 << 20;

/// Whose way the letters of a tile move name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Travel {
    #[default]
    Tile,
    Gap,
}

impl Travel {
    /// A move as it is written for this traveller, and also the other way round.
    pub fn written(self, step: Move) -> Move {
        match (self, step) {
            (Self::Gap, Move::Push(_)) => step.reversed(),
            _ => step,
        }
    }
}

/// Legal moves, in the position's own letters, and the guesses that were made in reading them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played {
    pub moves: Vec<Move>,
    pub notes: Vec<Note>,
}

/// Reads moves to be played from `start`. The fault names the first that is unreadable or illegal.
///
/// With no `travel`, letters are the tile's way, unless only the gap's way is legal or only the
/// gap's way solves the board. Pushes of one vehicle in one direction are joined into one slide.
pub fn read_moves(
    start: &Position,
    text: &str,
    travel: Option<Travel>,
    letters: &Letters,
) -> Result<Played, Fault> {
    if text.len() > LONGEST_MOVES {
        return Err(invalid!(
            "The moves are over {} MiB, too long to read.",
            LONGEST_MOVES >> 20
        ));
    }
    let names = match start {
        Position::Tiles(_) => Vec::new(),
        Position::Jam(lot) => names::of(lot, letters),
    };
    let read = |text: &str| {
        let list = tokens::List::new(text, &names);
        match start {
            Position::Tiles(board) => tiles::read(board, &list, travel),
            Position::Jam(lot) => Ok(Played {
                moves: jam::read(lot, &list, letters)?,
                notes: Vec::new(),
            }),
        }
    };
    match read(without_joining_arrows(text).as_deref().unwrap_or(text)) {
        Err(fault) => without_indices(text)
            .and_then(|text| read(&text).ok())
            .ok_or(fault),
        Ok(played) if played.moves.is_empty() && !start.is_won() && has_words(text) => {
            Err(invalid!("There are no moves in the text."))
        }
        played => played,
    }
}

fn has_words(text: &str) -> bool {
    let is_comment = |line: &str| line.trim_start().starts_with(['#', '/']);
    (text.lines()).any(|line| !is_comment(line) && line.contains(char::is_alphanumeric))
}

/// A table whose first column counts its rows, perhaps under a header.
fn without_indices(text: &str) -> Option<String> {
    let rows = text.lines().map(str::trim).filter(|row| !row.is_empty());
    let rows = rows.skip_while(|row| !row.starts_with('1'));
    let moves = (1..).zip(rows).map(|(index, row): (usize, &str)| {
        let (first, rest) = row.split_once([' ', ',', ';', '\t'])?;
        (first.parse() == Ok(index)).then_some(rest)
    });
    let moves: Vec<&str> = moves.collect::<Option<_>>()?;
    (moves.len() > 1).then(|| moves.join("\n"))
}

/// As in `U → L → L`, where the arrows are no moves.
fn without_joining_arrows(text: &str) -> Option<String> {
    let is_move =
        |part: &str| part.contains(char::is_alphanumeric) && !part.contains(['←', '↑', '↓']);
    (text.contains('→') && text.split('→').all(is_move)).then(|| text.replace('→', " "))
}

fn unreadable(number: usize, cause: &str) -> Fault {
    invalid!("Move {number} can't be read: {cause}.")
}

fn too_late(number: usize, step: Move) -> Fault {
    invalid!("Move {number} ({step}) comes after the puzzle is solved.")
}

fn distance(squares: u32) -> Result<u8, String> {
    match squares {
        1..=9 => Ok(squares as u8),
        _ => Err(format!("no piece can go \"{squares}\" squares")),
    }
}
