//! The latest sprint, which may be under way.

use serde::{Deserialize, Serialize};
use sidle_rules::Move;

use super::SprintResult;
use crate::{Puzzle, Sprint};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptSprint {
    pub sprint: Sprint,
    /// The last is in play. Any other that is not won was skipped.
    pub boards: Vec<SprintBoard>,
    /// With ten seconds for each skip.
    pub spent_ms: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SprintBoard {
    pub puzzle: Puzzle,
    pub moves: Vec<Move>,
    pub time_ms: u32,
}

impl KeptSprint {
    pub fn result(&self) -> SprintResult {
        let (Sprint { game, seed, .. }, won) =
            (self.sprint, self.boards.iter().filter(|it| it.is_won()));
        SprintResult {
            game,
            seed,
            score: won.count().try_into().unwrap_or(u8::MAX),
        }
    }
}

impl SprintBoard {
    pub fn is_won(&self) -> bool {
        self.puzzle
            .start
            .after_all(&self.moves)
            .is_some_and(|end| end.is_won())
    }
}
