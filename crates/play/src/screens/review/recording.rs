//! Moves to look at, and the ways to look at them.

use sidle_protocol::coaching::Part;
use sidle_protocol::rules::Metric;
use sidle_words::{Text, text};

use crate::context::Context;
use crate::game::{Attempt, Clock, Run, Terms};
use crate::screens::Place;
use crate::seam::Seam;

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    pub(crate) attempt: Attempt,
    pub(crate) metric: Metric,
    pub(crate) source: Source,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    Game,
    /// A stage, from 0, of a run that is over.
    Stage(Box<Run>, usize),
    /// The solver's moves on the last stage of a run.
    Solution(usize),
    /// A method's own moves for one of its stages.
    Model(Part),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lens {
    Replay,
    /// A replay from after this many moves, with their review behind it.
    Excerpt(usize),
    Shortest {
        has_method: bool,
    },
}

impl Recording {
    /// Of a game in free play.
    pub(crate) fn of(attempt: Attempt, cx: &Context) -> Self {
        Self {
            metric: Terms::free_play(&attempt, cx.profile.settings).metric,
            attempt,
            source: Source::Game,
        }
    }

    pub(crate) fn of_stage(run: &Run, stage: usize) -> Option<Self> {
        Some(Self {
            attempt: run.attempts().nth(stage)?.clone(),
            metric: run.terms().metric,
            source: Source::Stage(Box::new(run.clone()), stage),
        })
    }

    /// By its method if it may have one, and otherwise against the shortest route.
    pub(crate) fn review(self) -> Place {
        match self.attempt.position().layout().needs_method() {
            true => Place::Stages(Box::new(self), None),
            false => Place::Review(Box::new(self), Lens::Shortest { has_method: false }),
        }
    }

    /// Nothing, unless the solve had a clock and yet its moves have no times.
    pub(crate) fn untimed(&self) -> Text {
        let is_old = self.attempt.clock != Clock::default() && !self.attempt.timing().is_known();
        Text::EMPTY.then_if(is_old, text!("review-untimed"))
    }
}
