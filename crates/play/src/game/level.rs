//! A numbered level of a journey.

use sidle_protocol::saved::LevelResult;
use sidle_protocol::{Game, Link, journey};

use super::attempt::Attempt;

/// Above this many squares, par is the method's and a shorter route may exist.
const EXACT_SQUARES: usize = 9;

#[derive(Clone, Copy)]
pub(crate) struct JourneyLevel {
    pub(crate) game: Game,
    pub(crate) number: u16,
    pub(crate) par: u32,
    pub(crate) is_par_fewest: bool,
    pub(crate) lesson: Option<&'static str>,
}

impl JourneyLevel {
    pub(crate) fn of(link: &Link) -> Option<Self> {
        let Link::Journey { game, level } = *link else {
            return None;
        };
        let entry = journey::entry(game, level)?;
        let squares = entry.puzzle.start.width() * entry.puzzle.start.height();
        Some(Self {
            game,
            number: level,
            par: entry.par,
            is_par_fewest: entry.puzzle.fewest.is_some() || squares <= EXACT_SQUARES,
            lesson: entry.lesson,
        })
    }

    pub(crate) fn next(self) -> Option<u16> {
        (self.number < journey::last_level(self.game)).then_some(self.number + 1)
    }

    /// `None` until it is won.
    pub(crate) fn result(self, attempt: &Attempt) -> Option<LevelResult> {
        let (moves, is_assisted) = (
            attempt.counts().get(self.game.usual_metric()),
            attempt.marks.assisted,
        );
        let result = LevelResult::of_win(self.game, self.number, moves, self.par, is_assisted);
        attempt.is_won().then_some(result)
    }
}
