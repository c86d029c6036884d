//! A board as it is dealt.

use serde::{Deserialize, Serialize};
use sidle_rules::{Counts, Metric, Move, Position};

use crate::{Game, Link};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub link: Link,
    pub start: Position,
    /// Searched for as a jam is dealt: in cells for a stage, and otherwise in slides. `None` for
    /// tiles, and where the search gave up.
    pub fewest: Option<u32>,
}

impl Puzzle {
    /// Whether the link and `fewest` agree with the board, as far as can be told without a search.
    pub(crate) fn is_consistent(&self) -> bool {
        // Far above the deepest jam known.
        const MOST_MOVES: u32 = 9999;
        let size = [self.start.width(), self.start.height()];
        let link_fits = match &self.link {
            Link::Board(board) => *board == self.start,
            link => {
                link.game() == Game::of(&self.start)
                    && link.deal().is_none_or(|it| it.size() == size)
            }
        };
        let fewest_fits = |fewest| fewest <= MOST_MOVES && (fewest == 0) == self.start.is_won();
        link_fits && self.fewest.is_none_or(fewest_fits)
    }

    /// Whether `moves` win in fewer than the fewest possible.
    pub(crate) fn is_beaten_by(&self, moves: &[Move], metric: Metric) -> bool {
        self.fewest > Some(Counts::of(moves).get(metric))
            && self.start.after_all(moves).is_some_and(|end| end.is_won())
    }
}
