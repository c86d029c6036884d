//! The values that a game in progress is made of.

mod attempt;
mod blockers;
mod clock;
mod drag;
mod guide;
mod run;

pub(crate) use attempt::Attempt;
pub(crate) use blockers::{Block, chain_of_blockers};
pub use clock::Clock;
pub(crate) use drag::Drag;
pub(crate) use guide::{Guide, Quality};
pub(crate) use run::{Phase, Run};

use sidle_protocol::Game;
use sidle_protocol::rules::{Move, Position};

use crate::Piece;

pub(crate) fn game_of(position: &Position) -> Game {
    match position {
        Position::Tiles(_) => Game::Tiles,
        Position::Jam(_) => Game::Jam,
    }
}

/// The piece that is tapped or dragged to make a legal move.
pub(crate) fn moved_piece(position: &Position, step: Move) -> Option<Piece> {
    match (position, step) {
        (Position::Tiles(board), Move::Push(push)) => {
            Some(Piece::Tile(board.tiles()[board.pushed_square(push)?]))
        }
        (Position::Jam(_), Move::Slide(slide)) => Some(Piece::Vehicle(slide.vehicle)),
        _ => None,
    }
}

/// The squares that a piece covers.
pub(crate) fn squares_of(position: &Position, piece: Piece) -> Vec<usize> {
    match (position, piece) {
        (Position::Tiles(board), Piece::Tile(tile)) => board.square_of(tile).into_iter().collect(),
        (Position::Jam(lot), Piece::Vehicle(letter)) => lot
            .vehicle(letter)
            .into_iter()
            .flat_map(|vehicle| vehicle.squares(lot.side()))
            .collect(),
        _ => Vec::new(),
    }
}
