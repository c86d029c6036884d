//! A way to the goal.

use serde::{Deserialize, Serialize};
use sidle_rules::Move;
use sidle_words::Text;

/// How a tile board is solved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// The shortest route that can be found.
    #[default]
    Best,
    /// Top row, left column, and again on what is left.
    Frame,
    /// Two rows at a time, from the top.
    Strips,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    pub stages: Vec<Stage>,
    /// True only when proven, in the metric that was asked for.
    pub shortest: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stage {
    /// In lower case, such as "top row: place 3 and 4 together".
    pub name: Text,
    pub moves: Vec<Move>,
}

impl Route {
    /// The way back: from the goal to the board, with moves along one line joined.
    pub fn scramble(&self) -> Vec<Move> {
        let mut moves: Vec<Move> = Vec::new();
        for step in self.moves().into_iter().rev().map(Move::reversed) {
            match moves.last().and_then(|last| last.joined(step)) {
                Some(joined) => {
                    moves.pop();
                    moves.extend(joined);
                }
                None => moves.push(step),
            }
        }
        moves
    }

    pub fn moves(&self) -> Vec<Move> {
        self.stages
            .iter()
            .flat_map(|stage| &stage.moves)
            .copied()
            .collect()
    }
}
