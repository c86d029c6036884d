//! Sentences about a board of either game.

use sidle_protocol::Game;
use sidle_protocol::rules::{Direction, Move, Position};

use super::grammar::{capitalised, counted, place};
use super::{jam, tiles};

pub(crate) const EXPLORING: &str = "Exploring: arrows move the cursor, and Escape ends it.";
pub(crate) const DONE_EXPLORING: &str = "Back to playing.";
pub(crate) const EDGE: &str = "Edge.";
pub(crate) const UNDONE: &str = "Undone.";
pub(crate) const REDONE: &str = "Redone.";
pub(crate) const NOTHING_TO_UNDO: &str = "Nothing to undo.";
pub(crate) const NOTHING_TO_REDO: &str = "Nothing to redo.";
pub(crate) const NOTHING_TYPED: &str = "Type at least one move.";
pub(crate) const HELD: &str = ", held";
pub(crate) const HINTED: &str = ", hinted";

/// A move that is yet to be made: "tile 7 left", "the green truck down 2".
pub(crate) fn move_phrase(position: &Position, step: Move) -> String {
    match (position, step) {
        (Position::Tiles(board), Move::Push(push)) => tiles::push_phrase(board, push),
        (Position::Jam(lot), Move::Slide(slide)) => jam::slide_phrase(lot, slide),
        (Position::Tiles(_), Move::Slide(_)) | (Position::Jam(_), Move::Push(_)) => {
            step.to_string()
        }
    }
}

/// What a move did, given the position after it.
pub(crate) fn move_report(after: &Position, step: Move) -> String {
    match (after, step) {
        (Position::Tiles(board), Move::Push(push)) => tiles::push_report(board, push),
        (Position::Jam(lot), Move::Slide(slide)) => jam::slide_report(lot, slide),
        (Position::Tiles(_), Move::Slide(_)) | (Position::Jam(_), Move::Push(_)) => String::new(),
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

pub(crate) fn square(position: &Position, square: usize) -> String {
    let occupant = capitalised(&occupant(position, square));
    format!("{occupant}, {}.", place(square, position.width()))
}

/// The row (going right) or the column (going down) through a square.
pub(crate) fn line(position: &Position, square: usize, along: Direction) -> String {
    let width = position.width();
    let (name, number, first) = match along {
        Direction::Right => ("Row", square / width, square - square % width),
        _ => ("Column", square % width, square % width),
    };
    let squares = (0..).map_while(|steps| along.step(first, steps, width, position.height()));
    let occupants: Vec<String> = squares.map(|square| occupant(position, square)).collect();
    format!("{name} {}: {}.", number + 1, occupants.join(", "))
}

pub(crate) fn notation(game: Game) -> &'static str {
    match game {
        Game::Tiles => tiles::NOTATION,
        Game::Jam => jam::NOTATION,
    }
}

pub(crate) fn moves_left(moves: u32) -> String {
    format!("{} left.", counted(moves, "move"))
}

pub(crate) fn over_budget(cells: u32, left: u32) -> String {
    format!("That takes {cells} moves, and you have {left} left.")
}

pub(crate) fn played_many(moves: u32) -> String {
    format!("Played {moves} moves. The last:")
}
