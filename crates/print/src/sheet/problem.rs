//! A puzzle with its answer.

use sidle_protocol::rules::{Counts, Position};
use sidle_protocol::{Link, Route};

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

    fn par(&self) -> u32 {
        Counts::of(&self.route.moves()).get(self.start.usual_metric())
    }

    /// Such as "Par 12, the fewest possible".
    pub(super) fn par_in_words(&self) -> String {
        let claim = if self.route.shortest {
            "the fewest possible"
        } else {
            "but fewer may do"
        };
        format!("Par {}, {claim}", self.par())
    }
}

/// Of a sentence for tiles and one for jams, those whose game is among the problems.
pub(super) fn for_games_of(
    problems: &[(usize, &Problem)],
    [tiles, jam]: [&'static str; 2],
) -> Vec<&'static str> {
    let sentence = |problem: &Problem| match problem.start {
        Position::Tiles(_) => tiles,
        Position::Jam(_) => jam,
    };
    let is_needed = |own: &&str| problems.iter().any(|(_, it)| sentence(it) == *own);
    [tiles, jam].into_iter().filter(is_needed).collect()
}
