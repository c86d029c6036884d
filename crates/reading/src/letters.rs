//! The names that a text gave its vehicles.

use sidle_protocol::rules::jam::{Lot, Slide};
use sidle_protocol::rules::{Move, Position};

/// A [`Lot`] always stars `X` or `A`, so any other starred car trades letters with `X`. This
/// trades them back for answers. The default changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Letters {
    pub(crate) traded: Option<char>,
    /// The letters that numbered vehicles are shown with.
    pub(crate) numbers: Vec<(u8, char)>,
}

impl Letters {
    /// The text's letter for one of the lot's, and also the other way round.
    pub fn shown(&self, letter: char) -> char {
        match self.traded {
            Some(star) if letter == star => 'X',
            Some(star) if letter == 'X' => star,
            _ => letter,
        }
    }

    pub fn shown_move(&self, step: Move) -> Move {
        match step {
            Move::Push(_) => step,
            Move::Slide(Slide { vehicle, by }) => {
                let vehicle = self.shown(vehicle);
                Slide { vehicle, by }.into()
            }
        }
    }

    /// The written form with the text's letters, which says nothing of the goal or the starred car.
    pub fn shown_board(&self, position: &Position) -> String {
        match position {
            Position::Tiles(board) => board.without_goal().to_string(),
            Position::Jam(lot) => {
                let written = lot.without_colours().to_string();
                written.chars().map(|it| self.shown(it)).collect()
            }
        }
    }

    /// The starred car's letter in the text.
    pub fn star(&self, lot: &Lot) -> char {
        self.shown(lot.star().letter)
    }

    pub(crate) fn of_number(&self, number: u32) -> Option<char> {
        let found = self.numbers.iter().find(|it| u32::from(it.0) == number);
        found.map(|it| it.1)
    }
}
