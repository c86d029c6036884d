//! Boards played in turn against a budget: the challenge, an endless run or one pasted board.

use sidle_protocol::Link;
use sidle_protocol::rules::jam::CHALLENGE_STAGES;
use sidle_protocol::saved::{Best, BestKind, KeptRun};

use super::attempt::Attempt;
use super::terms::Terms;
use crate::now::Now;

#[derive(Clone, Debug, PartialEq)]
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
    pub(crate) fn terms(&self) -> Terms {
        Terms::on_budget(&self.current)
    }

    pub(crate) fn link(&self) -> &Link {
        self.current.link()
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
        self.terms().moves_left(&self.current).unwrap_or(0)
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

    pub(crate) fn best_kind(&self) -> Option<BestKind> {
        match self.link() {
            Link::Challenge => Some(BestKind::Challenge),
            Link::Endless { .. } => Some(BestKind::Endless),
            _ => None,
        }
    }

    /// What it has to set against its best, now that a board has ended.
    pub(crate) fn result(&self) -> Option<(BestKind, Best)> {
        let kind = self.best_kind()?;
        let (value, fewest) = match (kind, self.phase()) {
            (BestKind::Challenge, Phase::Finished) => (self.total(), self.perfect_total()),
            (BestKind::Endless, Phase::Cleared) => (self.stage() as u32, None),
            _ => return None,
        };
        (self.terms().earns(kind)).then_some((kind, Best { value, fewest }))
    }

    pub(super) fn to_kept(&self, now: Now) -> KeptRun {
        KeptRun {
            cleared: self.cleared.iter().map(|it| it.to_kept(now)).collect(),
            current: self.current.to_kept(now),
        }
    }

    pub(super) fn from_kept(kept: KeptRun) -> Self {
        Self {
            cleared: kept.cleared.into_iter().map(Attempt::from_kept).collect(),
            current: Attempt::from_kept(kept.current),
        }
    }
}
