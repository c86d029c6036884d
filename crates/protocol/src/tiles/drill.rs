//! The drill that was last played.

use serde::{Deserialize, Serialize};
use sidle_rules::{Move, Position};

use crate::Method;
use crate::coaching::{Exercise, Part};

/// No smaller board has drills or a review by method.
const FEWEST_SQUARES: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

    /// Whether it is a stage that its method has on its board, with work to do and legal moves.
    pub(crate) fn is_sound(&self) -> bool {
        let exercise = &self.exercise;
        let Position::Tiles(board) = &exercise.start else {
            return false;
        };
        let is_stage = match (exercise.method, exercise.part) {
            (Method::Best, _) => false,
            (_, Part::Row(row)) => usize::from(row) + 2 < board.height(),
            (_, Part::Column(column)) => usize::from(column) + 3 < board.width(),
            (method, Part::Corner) => method == Method::Frame,
            (method, Part::LastStrip) => method == Method::Strips,
        };
        let squares = board.tiles().len();
        is_stage
            && squares >= FEWEST_SQUARES
            && board.is_solvable()
            && (exercise.tiles.iter()).all(|&tile| (1..squares).contains(&tile.into()))
            && !exercise.is_met_by(&exercise.start)
            && (1..=exercise.allowance).contains(&exercise.par)
            && exercise.start.after_all(&self.moves).is_some()
    }

    pub fn is_done(&self) -> bool {
        let position = self.exercise.start.after_all(&self.moves);
        position.is_some_and(|position| self.exercise.is_met_by(&position))
    }
}
