//! What a screen or a dialog asks of the app, since it can reach no other.

use sidle_protocol::rules::Metric;
use sidle_protocol::saved::Mode;
use sidle_protocol::{Category, Link, Puzzle};

use crate::event::Dialog;
use crate::game::{AnyGame, Attempt, Run};
use crate::words::notice::Copied;

pub(crate) enum Outcome {
    /// The event is not for this owner.
    Ignored,
    Done,
    /// With the reason, which is spoken, and shown by a dialog that has room for it.
    Refused(String),
    Go(Destination),
    /// Make this its mode's game, and show it.
    Begin(Box<AnyGame>),
    DealAgain,
    /// Play a puzzle that has been made already, or resume its game.
    Open(Box<Puzzle>),
    OpenOnBudget(Link),
    Show(Dialog),
    CloseDialog,
    Copy(Copied, String),
}

impl Outcome {
    pub(crate) fn or_else(self, next: impl FnOnce() -> Self) -> Self {
        match self {
            Self::Ignored => next(),
            taken => taken,
        }
    }
}

pub(crate) enum Destination {
    Game(Mode),
    /// By its place in the catalogue.
    Lesson(usize),
    Review(Box<Recording>),
    /// The game or the lesson that was last on screen, perhaps under a dialog.
    Last(Option<Over>),
}

#[derive(Clone, Copy)]
pub(crate) enum Over {
    Dialog(Dialog),
    History(Bookmark),
}

/// A page of the history.
#[derive(Clone, Copy)]
pub(crate) struct Bookmark {
    pub(crate) category: Category,
    pub(crate) page: u32,
}

/// Moves to look at.
pub(crate) struct Recording {
    pub(crate) attempt: Attempt,
    pub(crate) metric: Metric,
    pub(crate) source: Source,
    /// False for a plain replay.
    pub(crate) is_analysed: bool,
}

pub(crate) enum Source {
    Game,
    History(Bookmark),
    /// A stage, from 0, of a run that is over.
    Stage(Box<Run>, usize),
    /// The solver's moves on the last stage of a run.
    Solution(usize),
}

impl Recording {
    pub(crate) fn of_stage(run: &Run, stage: usize) -> Option<Self> {
        Some(Self {
            attempt: run.attempts().nth(stage)?.clone(),
            metric: run.terms().metric,
            source: Source::Stage(Box::new(run.clone()), stage),
            is_analysed: true,
        })
    }

    pub(crate) fn show(self) -> Outcome {
        Outcome::Go(Destination::Review(Box::new(self)))
    }
}
