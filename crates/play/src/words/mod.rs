//! The sentences that Sidle shows and speaks.

pub(crate) mod jam;
pub(crate) mod tiles;
pub(crate) mod time;

mod livery;

pub use livery::{Colour, Livery, RoofMark};

use sidle_protocol::Link;
use sidle_protocol::rules::jam::Level;
use sidle_protocol::rules::{Metric, Move, Position};

use crate::game::Attempt;

pub(crate) const ALREADY_SOLVED: &str = "That board is already solved.";

/// "1 move", "2 moves".
pub(crate) fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    match count.try_into().unwrap_or(0) {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().map_or_else(String::new, |first| {
        format!("{}{}", first.to_ascii_uppercase(), rest.as_str())
    })
}

/// "a", "a and b", "a, b and c".
pub(crate) fn listed(items: &[String]) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        [most @ .., last] => format!("{} and {last}", most.join(", ")),
    }
}

pub(crate) fn metric_noun(metric: Metric) -> &'static str {
    match metric {
        Metric::Cells => "cell",
        Metric::Slides => "slide",
    }
}

/// "row 2, column 3".
pub(crate) fn place(square: usize, width: usize) -> String {
    format!("row {}, column {}", square / width + 1, square % width + 1)
}

pub(crate) fn size_name(size: u8) -> String {
    format!("{size}×{size}")
}

pub(crate) fn jam_kind(size: u8, level: Level) -> String {
    format!("{} {}", size_name(size), capitalised(level.name()))
}

/// What kind of puzzle a link names: "4×4", "6×6 Hard", "Endless".
pub(crate) fn puzzle_kind(link: &Link) -> String {
    match link {
        Link::Tiles { size, .. } => size_name(*size),
        Link::Jam { size, level, .. } => jam_kind(*size, *level),
        Link::Board(position) => format!("Pasted {}×{}", position.width(), position.height()),
        Link::Challenge => "Four boards".to_owned(),
        Link::Endless { .. } => "Endless".to_owned(),
    }
}

/// "4×4, number 123".
pub(crate) fn puzzle_name(link: &Link) -> String {
    match link.seed() {
        Some(seed) => format!("{}, number {seed}", puzzle_kind(link)),
        None => puzzle_kind(link),
    }
}

/// As `puzzle_name`, but a daily goes by its date.
pub(crate) fn game_name(attempt: &Attempt) -> String {
    let link = &attempt.puzzle().link;
    match attempt.daily {
        Some(day) => format!("{}, daily {day}", puzzle_kind(link)),
        None => puzzle_name(link),
    }
}

/// A move that is yet to be made: "tile 7 left", "the green truck down 2".
pub(crate) fn move_phrase(position: &Position, step: Move) -> String {
    match (position, step) {
        (Position::Tiles(board), Move::Push(push)) => tiles::push_phrase(board, push),
        (Position::Jam(lot), Move::Slide(slide)) => jam::slide_phrase(lot, slide),
        _ => step.to_string(),
    }
}

/// What a move did, given the position after it.
pub(crate) fn move_report(after: &Position, step: Move) -> String {
    match (after, step) {
        (Position::Tiles(board), Move::Push(push)) => tiles::push_report(board, push),
        (Position::Jam(lot), Move::Slide(slide)) => jam::slide_report(lot, slide),
        _ => String::new(),
    }
}

/// What stands on a square: "5", "gap", "green truck", "empty".
pub(crate) fn occupant(position: &Position, square: usize) -> String {
    match position {
        Position::Tiles(board) => match board.tiles().get(square) {
            Some(0) | None => "gap".to_owned(),
            Some(tile) => tile.to_string(),
        },
        Position::Jam(lot) => jam::occupant(lot, square),
    }
}

/// The layout in a sentence, for the board's own label.
pub(crate) fn overview(position: &Position) -> String {
    match position {
        Position::Tiles(board) => tiles::overview(board),
        Position::Jam(lot) => jam::overview(lot),
    }
}
