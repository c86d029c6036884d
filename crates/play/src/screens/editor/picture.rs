//! A sketch as the page shows it.

use sidle_protocol::rules::Position;

use super::hand::Hand;
use super::sketch::Sketch;
use crate::jam::Colour;
use crate::view::{BoardView, EditorView, SquareView, Tools};
use crate::words;

pub(super) fn overview(sketch: &Sketch) -> String {
    match sketch.position() {
        Some(position) => words::board::overview(&position),
        None => words::editor::unfinished(sketch.game(), sketch.size(), sketch.is_blank()),
    }
}

pub(super) fn draw(sketch: &Sketch, hand: Hand, cursor: usize, tools: Vec<Tools>) -> EditorView {
    let (position, chosen) = match (sketch, hand) {
        (Sketch::Tiles(tiles), _) => (tiles.picture().map(Position::Tiles), tiles.target(hand)),
        (Sketch::Jam(_), Hand::Square(square)) => (sketch.position(), Some(square)),
        (Sketch::Jam(_), _) => (sketch.position(), None),
    };
    let mut board = position.map(|position| BoardView::plain(&position, Colour::Blue));
    match (&mut board, sketch, hand) {
        (Some(board), Sketch::Tiles(tiles), _) => {
            board
                .pieces
                .retain(|piece| tiles.tile_on(piece.square).is_some());
        }
        (Some(board), _, Hand::Vehicle(index) | Hand::Moving(index)) => {
            board.pieces[index].is_held = true;
        }
        _ => {}
    }
    let (width, height) = sketch.size();
    let square = |(square, occupant): (usize, &String)| SquareView {
        label: words::editor::square(occupant, square, width),
        is_wall: matches!(sketch, Sketch::Jam(jam) if jam.is_wall(square)),
        is_unset: matches!(sketch, Sketch::Tiles(tiles) if tiles.tile_on(square).is_none()),
        is_chosen: chosen == Some(square),
    };
    EditorView {
        game: sketch.game(),
        width,
        height,
        label: overview(sketch),
        board,
        squares: sketch.occupants().iter().enumerate().map(square).collect(),
        cursor,
        tools,
    }
}
