//! Boards played in turn against a budget: the challenge, an endless run or one pasted board.

use sidle_protocol::rules::jam::CHALLENGE_STAGES;
use sidle_protocol::saved::SavedRun;
use sidle_protocol::{Link, Puzzle};

use super::Attempt;

const BUDGET_WHEN_UNKNOWN: u32 = 32;

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) cleared: Vec<Attempt>,
    pub(crate) current: Attempt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Playing,
    /// This board is cleared and another is to come.
    Cleared,
    Finished,
    Lost,
}

impl Run {
    pub(crate) fn new(first: Puzzle) -> Self {
        Self {
            cleared: Vec::new(),
            current: Attempt::new(first),
        }
    }

    pub(crate) fn link(&self) -> &Link {
        &self.current.puzzle().link
    }

    /// The present stage, from 1.
    pub(crate) fn stage(&self) -> usize {
        self.cleared.len() + 1
    }

    /// `None` for an endless run.
    pub(crate) fn stages(&self) -> Option<usize> {
        match self.link() {
            Link::Challenge => Some(CHALLENGE_STAGES),
            Link::Endless { .. } => None,
            _ => Some(1),
        }
    }

    pub(crate) fn is_one_board(&self) -> bool {
        self.stages() == Some(1)
    }

    pub(crate) fn attempts(&self) -> impl Iterator<Item = &Attempt> {
        self.cleared.iter().chain([&self.current])
    }

    pub(crate) fn moves_left(&self) -> u32 {
        budget(self.current.puzzle().fewest).saturating_sub(self.current.counts().cells)
    }

    pub(crate) fn total(&self) -> u32 {
        self.attempts().map(|attempt| attempt.counts().cells).sum()
    }

    /// The fewest possible over the boards so far, if every one is known.
    pub(crate) fn perfect_total(&self) -> Option<u32> {
        self.attempts().try_fold(0_u32, |sum, attempt| {
            sum.checked_add(attempt.puzzle().fewest?)
        })
    }

    /// The win is checked first, so that a win on the last move counts.
    pub(crate) fn phase(&self) -> Phase {
        match self.current.is_won() {
            true if self.stages().is_some_and(|stages| self.stage() >= stages) => Phase::Finished,
            true => Phase::Cleared,
            false if self.moves_left() == 0 => Phase::Lost,
            false => Phase::Playing,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.phase(), Phase::Finished | Phase::Lost)
    }

    pub(crate) fn is_under_way(&self) -> bool {
        !self.is_over() && self.total() > 0
    }

    /// Whether `later` is this run, at this stage or further on.
    pub(crate) fn led_to(&self, later: &Self) -> bool {
        self.link() == later.link()
            && self.stage() <= later.stage()
            && self
                .cleared
                .iter()
                .zip(&later.cleared)
                .all(|(own, other)| own.moves() == other.moves())
    }

    pub(crate) fn advance(&mut self, next: Puzzle) {
        let mut next = Attempt::new(next);
        next.assisted = self.current.assisted;
        self.cleared
            .push(std::mem::replace(&mut self.current, next));
    }

    pub(crate) fn to_saved(&self) -> SavedRun {
        let save = |attempt: &Attempt| attempt.to_saved(0);
        SavedRun {
            cleared: self.cleared.iter().map(save).collect(),
            current: save(&self.current),
        }
    }

    pub(crate) fn from_saved(saved: SavedRun) -> Option<Self> {
        Some(Self {
            cleared: saved
                .cleared
                .into_iter()
                .map(Attempt::from_saved)
                .collect::<Option<_>>()?,
            current: Attempt::from_saved(saved.current)?,
        })
    }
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
