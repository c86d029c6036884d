//! The drill that was last played.

use serde::{Deserialize, Serialize};
use sidle_rules::Move;

use crate::coaching::Exercise;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct KeptDrill {
    pub exercise: Exercise,
    pub moves: Vec<Move>,
    pub was_helped: bool,
    /// Whether it was on screen in place of a game.
    pub is_open: bool,
}

impl KeptDrill {
    pub fn new(exercise: Exercise) -> Self {
        Self {
            exercise,
            moves: Vec::new(),
            was_helped: false,
            is_open: true,
        }
    }

    pub fn is_done(&self) -> bool {
        let position = self.exercise.start.after_all(&self.moves);
        position.is_some_and(|position| self.exercise.is_met_by(&position))
    }
}
