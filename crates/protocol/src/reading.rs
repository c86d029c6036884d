//! What the Open box asks of the reader, which is too large to live in the page.

use serde::{Deserialize, Serialize};
use sidle_rules::{Move, Position};
use sidle_words::Text;

use crate::commands::command;
use crate::{Fault, Link, TileKind};

/// Reads one of the boards, links or puzzle numbers in a text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReadText {
    pub text: String,
    /// By its name, or as a board in any spelling.
    pub goal: Option<String>,
    /// The starred car, by its letter in the text.
    pub car: Option<char>,
    /// Which one, from 0. A place past the end gives the last.
    pub place: usize,
    /// Whether two boards are a start and its goal.
    pub as_pair: bool,
    /// The frame for moves that come without a board.
    pub size: Option<TileKind>,
}
command!(ReadText, "read_text" => Reading);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Found {
    Link(Link),
    Number(u64),
    /// With the board, if it lacks only a choice of goal or starred car.
    Fault(Fault, Option<Position>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub found: Found,
    /// How many the text holds, and the line where this one starts.
    pub count: usize,
    pub line: u64,
    /// Each guess that was made, in whole sentences.
    pub notes: Vec<Text>,
    /// The puzzle number that a board of nine digits could also be.
    pub number: Option<u64>,
    /// Each vehicle that faces the exit's edge: its letter in the lot, and in the text.
    pub cars: Vec<(char, char)>,
    /// Whether the text is two boards that may be a start and its goal.
    pub may_be_pair: bool,
    pub moves: Option<MovesAlone>,
}

/// Tile moves that came without a board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MovesAlone {
    /// Whether the board that was found is the one that they lead to, or else the one they solve.
    pub is_scramble: bool,
    /// The likely frames that they fit.
    pub sizes: Vec<TileKind>,
    /// The board that they solve, if there is one, and the moves as the tiles travel.
    pub solution: Option<(Position, Vec<Move>)>,
}

/// The text of a dropped or chosen file. One byte past [`LONGEST_FILE`] is enough to be refused.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DecodeFile(pub Vec<u8>);
command!(DecodeFile, "decode_file" => String);

/// The longest text, in UTF-16.
pub const LONGEST_FILE: usize = 2 * sidle_rules::LONGEST_TEXT + 2;
