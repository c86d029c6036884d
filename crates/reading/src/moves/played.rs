//! Moves as they were read, and what both games share in reading them.

use sidle_protocol::rules::{Move, Position, excerpt};

use crate::{Note, Refusal};

/// Whose way the letters of a tile move name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Travel {
    #[default]
    Tile,
    Gap,
}

impl Travel {
    /// A move as it is written for this traveller, and also the other way round.
    pub fn written(self, step: Move) -> Move {
        match (self, step) {
            (Self::Gap, Move::Push(_)) => step.reversed(),
            _ => step,
        }
    }
}

/// Legal moves, in the position's own letters, and the guesses that were made in reading them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// With the goal that the moves were read toward.
    pub start: Position,
    pub moves: Vec<Move>,
    pub notes: Vec<Note>,
}

pub(super) fn distance(squares: Option<u32>, number: usize) -> Result<u8, Refusal> {
    match squares.unwrap_or(1) {
        squares @ 1..=9 => Ok(squares as u8),
        squares => Err(refusal!(
            "rules-distance",
            number,
            text = excerpt(&squares.to_string())
        )),
    }
}
