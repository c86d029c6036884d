//! A board as shapes, at 100 units to the square, with y growing downwards.

mod jam;
mod shape;
mod tiles;

use sidle_protocol::Game;
use sidle_protocol::rules::Position;
use sidle_protocol::rules::tiles::Goal;
use sidle_words::{Text, text};

pub(crate) use shape::{Drawing, Outline, Part, Shape, TilePart, VehiclePart};

pub(crate) fn board(position: &Position) -> Drawing {
    match position {
        Position::Tiles(board) => tiles::draw(board, true),
        Position::Jam(lot) => jam::draw(lot),
    }
}

/// The finished board, unless it is the one that everybody expects.
pub(crate) fn goal(position: &Position) -> Option<Drawing> {
    match position {
        Position::Tiles(board) if board.goal() != Goal::Last => {
            Some(tiles::draw(&board.finished(), false))
        }
        _ => None,
    }
}

/// Such as "Jam 6×6".
pub(crate) fn title(position: &Position) -> Text {
    let (width, height) = (position.width(), position.height());
    text!("print-board", game = Game::of(position), width, height)
}
