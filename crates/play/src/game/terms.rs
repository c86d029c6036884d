//! The terms that a puzzle is played on.

use sidle_protocol::coaching::Exercise;
use sidle_protocol::rules::Metric;
use sidle_protocol::rules::jam::Colour;
use sidle_protocol::saved::{Best, BestKind, Settings};
use sidle_protocol::{Deal, Link, Method};

use super::attempt::Attempt;
use crate::seam;

const BUDGET_WHEN_UNKNOWN: u32 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    /// The count that is shown as Moves.
    pub(crate) metric: Metric,
    /// In cells. On a budget a tap nudges a vehicle, where otherwise it picks it up.
    pub(crate) budget: Option<u32>,
    pub(crate) help: Help,
    pub(crate) is_timed: bool,
    /// A short deal of tiles, on which a method would be the long way round.
    pub(crate) is_short: bool,
    /// What keeps a win from setting bests.
    pub(crate) no_best: Option<NoBest>,
    pub(crate) star_colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Help {
    /// Not even Undo.
    None,
    /// Undo, and hints from a route that the screen supplies.
    Model,
    /// Undo, and hints by this method alone, for the tiles of one stage, as bits.
    Stage(Method, u128),
    Solver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoBest {
    Pasted,
    OneBoard,
    Assisted,
    /// Bars only the best time.
    Repeat,
    Lesson,
    /// Only bars the claim: the best stands once saving works again.
    Unsaved,
}

impl Terms {
    pub(crate) const LESSON: Self = Self {
        metric: Metric::Slides,
        budget: None,
        help: Help::Model,
        is_timed: false,
        is_short: false,
        no_best: Some(NoBest::Lesson),
        star_colour: Colour::Blue,
    };

    pub(crate) const SPRINT: Self = Self {
        help: Help::None,
        star_colour: Colour::Red,
        ..Self::LESSON
    };

    /// For a whole board, with a hint before every move.
    pub(crate) const GUIDED: Self = Self {
        help: Help::Stage(Method::Frame, 0),
        ..Self::LESSON
    };

    pub(crate) fn drill(stage: &Exercise) -> Self {
        let tiles = stage.tiles.iter().fold(0, |bits, tile| bits | 1 << tile);
        Self {
            metric: Metric::Cells,
            help: Help::Stage(stage.method, tiles),
            ..Self::LESSON
        }
    }

    pub(crate) fn free_play(attempt: &Attempt, settings: Settings) -> Self {
        let is_short = attempt
            .link()
            .tile_kind()
            .is_some_and(|it| it.moves().is_some());
        // Par and a short deal are in the usual count, whichever the player has chosen.
        let is_measured = attempt.is_level() || is_short;
        let metric = match is_measured {
            true => attempt.game().usual_metric(),
            false => settings.metric(attempt.game()),
        };
        let has_time_best = !is_short && attempt.link().tile_kind().is_some();
        Self {
            metric,
            budget: None,
            help: Help::Solver,
            is_timed: true,
            is_short,
            star_colour: seam::star_colour(attempt.link()),
            no_best: first_of([
                (attempt.is_pasted(), NoBest::Pasted),
                (attempt.marks.assisted, NoBest::Assisted),
                (attempt.marks.repeat && has_time_best, NoBest::Repeat),
            ]),
        }
    }

    pub(crate) fn on_budget(attempt: &Attempt) -> Self {
        let is_course = matches!(attempt.link(), Link::Challenge | Link::Endless { .. });
        Self {
            metric: Metric::Cells,
            budget: Some(budget(attempt.puzzle().fewest)),
            help: Help::None,
            is_timed: false,
            is_short: false,
            star_colour: Colour::Red,
            no_best: first_of([
                (attempt.is_pasted(), NoBest::Pasted),
                (!is_course, NoBest::OneBoard),
                (attempt.marks.assisted, NoBest::Assisted),
            ]),
        }
    }

    /// For telling of a win.
    pub(crate) fn unless_unsaved(self, is_unsaved: bool) -> Self {
        match self.no_best {
            None | Some(NoBest::Repeat) if is_unsaved => Self {
                no_best: Some(NoBest::Unsaved),
                ..self
            },
            _ => self,
        }
    }

    /// The results of a win that may be set against the player's bests.
    pub(crate) fn earnings(self, won: &Attempt, time_ms: u32) -> Vec<(BestKind, Best)> {
        let fewest = won.puzzle().fewest;
        let best = |value: u32| Best { value, fewest };
        let moves = |deal, metric| {
            (
                BestKind::Moves(deal, metric),
                best(won.counts().get(metric)),
            )
        };
        let mut results = match won.link().deal() {
            Some(deal @ Deal::Tiles(kind)) => vec![
                moves(deal, Metric::Cells),
                moves(deal, Metric::Slides),
                (BestKind::Time(kind), best(time_ms)),
            ],
            Some(deal @ Deal::Jam { .. }) => vec![moves(deal, Metric::Slides)],
            None => Vec::new(),
        };
        results.retain(|&(kind, _)| self.earns(kind));
        results
    }

    pub(crate) fn earns(self, kind: BestKind) -> bool {
        match self.no_best {
            Some(NoBest::Repeat) => !kind.is_time(),
            no_best => no_best.is_none(),
        }
    }

    pub(crate) fn moves_left(self, attempt: &Attempt) -> Option<u32> {
        Some(self.budget?.saturating_sub(attempt.counts().cells))
    }
}

fn first_of(reasons: [(bool, NoBest); 3]) -> Option<NoBest> {
    let mut reasons = reasons.into_iter();
    reasons.find_map(|(applies, reason)| applies.then_some(reason))
}

/// The fewest cells plus the larger of 6 and 60% of them, rounded.
fn budget(fewest: Option<u32>) -> u32 {
    fewest.map_or(BUDGET_WHEN_UNKNOWN, |fewest| {
        let spare = fewest.saturating_mul(6).saturating_add(5) / 10;
        fewest.saturating_add(spare.max(6))
    })
}

#[cfg(test)]
mod tests {
    use super::budget;

    #[test]
    fn the_budget_follows_from_the_fewest() {
        assert_eq!(
            [7, 13, 6, 11, 60].map(|fewest| budget(Some(fewest))),
            [13, 21, 12, 18, 96]
        );
        assert_eq!(budget(None), 32);
    }
}
