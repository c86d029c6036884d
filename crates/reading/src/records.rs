//! Lists in which a board is one named field of each line.

use crate::characters::plain;
use crate::draft::{Draft, Shape};
use crate::words::{could_be_board, is_word, separator, tokens};
use crate::{Refusal, one_line};

#[rustfmt::skip]
const BOARD: [&str; 10] = [
    "board", "start", "initial", "startstate", "initialstate", "state", "puzzle", "tiles", "grid", "scramble",
];
const GOAL: [&str; 5] = ["goal", "goalstate", "target", "final", "finalstate"];

/// The fields of a line of CSV.
fn split(text: &str, separator: char) -> Vec<String> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).delimiter(separator as u8);
    let mut records = builder.from_reader(text.as_bytes()).into_records();
    let record = records.next().and_then(Result::ok);
    record.iter().flatten().map(String::from).collect()
}

/// A field's name, whatever its case and spacing.
pub(crate) fn bare(name: &str) -> String {
    name.to_lowercase().replace([' ', '_', '-'], "")
}

fn place_of(wanted: &[&str], names: &[String]) -> Option<usize> {
    (wanted.iter()).find_map(|&it| names.iter().position(|name| bare(name) == it))
}

/// The header of a list that has a column of boards.
pub(crate) struct Columns {
    separator: char,
    names: Vec<String>,
}

impl Columns {
    pub(crate) fn read(text: &str) -> Option<Self> {
        let separator = separator(text).unwrap_or(',');
        let names = split(text, separator);
        place_of(&BOARD, &names)?;
        let is_name = |it: &str| is_word(it) || it.len() < 3 && !it.starts_with(char::is_numeric);
        let is_named = |name: &String| tokens(name).next().is_none_or(is_name);
        (names.iter().all(is_named) && !could_be_board(text)).then_some(Self { separator, names })
    }

    /// `None` if the line is not one of this list's.
    pub(crate) fn board(&self, text: &str) -> Option<Result<Draft, Refusal>> {
        let fields = split(text, self.separator);
        let is_own = self.names.len() > 1 && fields.len() == self.names.len();
        is_own.then(|| named_board(&self.names, &fields))?
    }
}

pub(crate) fn named_board(names: &[String], fields: &[String]) -> Option<Result<Draft, Refusal>> {
    let field = |wanted: &[&str]| Some(plain(&fields[place_of(wanted, names)?]));
    let mut boards = BOARD.iter().filter_map(|it| field(&[it]));
    let board = boards.find(|it| could_be_board(it) && !it.contains("://"))?;
    Some(one_line::read(&board).and_then(|mut draft| {
        match &mut draft.shape {
            Shape::Tiles(board) => {
                if let Some(goal) = field(&GOAL).filter(|it| !it.trim().is_empty()) {
                    *board = board.toward(&one_line::goal(&goal)?)?;
                }
            }
            Shape::Lot(sketch) => {
                sketch.car = field(&["car"]).and_then(|it| it.trim().parse().ok())
            }
            Shape::Link(_) | Shape::Number(_) => {}
        }
        Ok(draft)
    }))
}
