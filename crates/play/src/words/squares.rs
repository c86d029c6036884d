//! Where things are on a board, in play and in the editor alike.

use sidle_protocol::rules::Direction;
use sidle_words::{Text, text};

pub(crate) fn place(square: usize, width: usize) -> Text {
    let (row, column) = (square / width + 1, square % width + 1);
    text!("place", row, column)
}

pub(crate) fn square(occupant: Text, square: usize, width: usize) -> Text {
    text!("board-square", occupant, place = place(square, width))
}

/// The row (going right) or the column (going down) through a square.
pub(crate) fn line(all: &[Text], width: usize, square: usize, along: Direction) -> Text {
    let is_row = along == Direction::Right;
    let number = |square: usize| {
        if is_row {
            square / width
        } else {
            square % width
        }
    };
    let on_it = (0..all.len()).filter(|&other| number(other) == number(square));
    let occupants = Text::Series(on_it.map(|square| all[square].clone()).collect());
    let number = number(square) + 1;
    match is_row {
        true => text!("board-row", number, occupants),
        false => text!("board-column", number, occupants),
    }
}
