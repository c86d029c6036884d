//! A puzzle with its answer.

use sidle_protocol::rules::{Counts, Position};
use sidle_protocol::{Game, Link, Route};
use sidle_words::{Text, text};

/// One puzzle of a sheet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(super) link: Link,
    pub(super) start: Position,
    pub(super) route: Route,
}

impl Problem {
    /// `link` opens `start`, and `route` solves it, measured in the game's usual metric.
    pub fn new(link: Link, start: Position, route: Route) -> Self {
        Self { link, start, route }
    }

    /// Such as "Par 12, the fewest possible".
    pub(super) fn par(&self) -> Text {
        let par = Counts::of(&self.route.moves()).get(self.start.usual_metric());
        text!("print-par", par, shortest = self.route.shortest)
    }
}

pub(super) fn games_of(problems: &[(usize, &Problem)]) -> impl Iterator<Item = Game> {
    let is_there = |game: &Game| problems.iter().any(|(_, it)| Game::of(&it.start) == *game);
    Game::ALL.into_iter().filter(is_there)
}
