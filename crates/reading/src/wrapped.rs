//! Joins the lines of an array that a program wrapped wherever it ran out of room.

use sidle_protocol::rules::LONGEST_TEXT;

use crate::characters::plain;
use crate::line::{Kind, classify};

/// No board is wrapped over more.
const MOST_LINES: usize = 16;

/// The numbered lines since a bracket was left open.
#[derive(Default)]
pub(crate) struct Wrapped(Vec<(u64, String)>);

impl Wrapped {
    /// Gives the lines that need wait no longer, joined if only so they are one board.
    pub(crate) fn push(&mut self, number: u64, line: &str) -> Vec<(u64, String)> {
        let is_cut_short = || line.len() <= LONGEST_TEXT && is_open(line) && is_part_of_board(line);
        if self.0.is_empty() && !is_cut_short() {
            return vec![(number, line.to_owned())];
        }
        self.0.push((number, line.to_owned()));
        let joined = Vec::from_iter(self.0.iter().map(|it| it.1.as_str())).join(" ");
        if joined.len() > LONGEST_TEXT {
            return self.finish();
        }
        if is_open(&joined) && self.0.len() < MOST_LINES && !line.trim().is_empty() {
            return Vec::new();
        }
        match (kind(&joined), self.finish()) {
            (Kind::Board(Ok(_)), lines) if !is_open(&joined) => vec![(lines[0].0, joined)],
            (_, lines) => lines,
        }
    }

    pub(crate) fn finish(&mut self) -> Vec<(u64, String)> {
        std::mem::take(&mut self.0)
    }
}

fn kind(line: &str) -> Kind {
    classify(line, &plain(line)).kind
}

fn is_open(text: &str) -> bool {
    text.matches(['[', '(', '{']).count() > text.matches([']', ')', '}']).count()
}

/// More than a row, and less than a square board.
fn is_part_of_board(line: &str) -> bool {
    match kind(line) {
        Kind::Board(draft) => !draft.is_ok_and(|it| it.is_square()),
        // A row of a nested array closes its own bracket.
        Kind::Row(row, _) => row.squares() > 7 && !line.contains([']', ')', '}']),
        _ => false,
    }
}
