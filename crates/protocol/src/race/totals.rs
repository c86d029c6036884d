//! The result of a solve, and which of two is the better.

use std::cmp::Ordering;
use std::num::NonZeroU32;

use sidle_rules::{Counts, Metric};

use crate::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    /// `None` for a solve that had no clock.
    pub(super) hundredths: Option<NonZeroU32>,
    pub counts: Counts,
    pub was_helped: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Won(Decider),
    Lost(Decider),
    Drawn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decider {
    Help,
    /// With the margin.
    Moves(u32),
    /// With the margin in milliseconds.
    Time(u32),
}

impl Totals {
    pub fn new(counts: Counts, time_ms: Option<u32>, was_helped: bool) -> Self {
        let hundredths = time_ms.and_then(|ms| NonZeroU32::new((ms / 10).max(1)));
        Self {
            hundredths,
            counts,
            was_helped,
        }
    }

    pub fn time_ms(self) -> Option<u32> {
        Some(self.hundredths?.get().saturating_mul(10))
    }

    /// Time decides nothing unless both had a clock.
    pub fn against(self, other: Self, game: Game) -> Verdict {
        let by = |own: u32, theirs: u32, decider: fn(u32) -> Decider| match own.cmp(&theirs) {
            Ordering::Less => Some(Verdict::Won(decider(theirs - own))),
            Ordering::Greater => Some(Verdict::Lost(decider(own - theirs))),
            Ordering::Equal => None,
        };
        let metric = game.usual_metric();
        let help = by(self.was_helped.into(), other.was_helped.into(), |_| {
            Decider::Help
        });
        let moves = by(
            self.counts.get(metric),
            other.counts.get(metric),
            Decider::Moves,
        );
        let times = self.time_ms().zip(other.time_ms());
        let time = times.and_then(|(own, theirs)| by(own, theirs, Decider::Time));
        let play = match metric {
            Metric::Slides => moves.or(time),
            Metric::Cells => time.or(moves),
        };
        help.or(play).unwrap_or(Verdict::Drawn)
    }
}
