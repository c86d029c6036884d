//! Which piece a move is about, and where a piece stands.

use sidle_protocol::rules::{Direction, Move, Position};

use crate::event::Piece;

/// The piece that is tapped or dragged to make a legal move, and the way it goes.
pub(crate) fn mover(position: &Position, step: Move) -> Option<(Piece, Direction)> {
    match (position, step) {
        (Position::Tiles(board), Move::Push(push)) => {
            let tile = board.tiles()[board.pushed_square(push)?];
            Some((Piece::Tile(tile), push.direction))
        }
        (Position::Jam(lot), Move::Slide(slide)) => {
            let direction = lot.vehicle(slide.vehicle)?.axis.direction(slide.by);
            Some((Piece::Vehicle(slide.vehicle), direction))
        }
        (Position::Tiles(_), Move::Slide(_)) | (Position::Jam(_), Move::Push(_)) => None,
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
        (Position::Tiles(_), Piece::Vehicle(_)) | (Position::Jam(_), Piece::Tile(_)) => Vec::new(),
    }
}
