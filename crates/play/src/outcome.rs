//! What a screen or a dialog asks of the app, since it can reach no other.

use sidle_protocol::coaching::{Exercise, Part};
use sidle_protocol::rules::{Metric, Position};
use sidle_protocol::saved::Mode;
use sidle_protocol::{Category, Game, Link, Method, Puzzle};

use crate::event::Dialog;
use crate::game::{AnyGame, Attempt, Run, Solution};
use crate::tiles::needs_method;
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
    Level(Game, u16),
    Show(Dialog),
    /// Show a solution in writing.
    Write(Box<Solution>),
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
    /// By its place in the catalogue, with the review to go back to.
    Lesson(usize, Option<Box<Recording>>),
    Drill(Practice),
    Review(Box<Recording>),
    Editor(Outset),
    /// The game or the lesson that was last on screen, perhaps under a dialog.
    Last(Option<Over>),
}

/// What the editor opens with.
pub(crate) enum Outset {
    Draft,
    Board(Box<Position>),
}

pub(crate) enum Practice {
    /// The one that the profile holds.
    Kept,
    /// On tiles of this size.
    Fresh(u8, Method, Part),
    /// Fresh ones of the same kind as a stage of a solve, with the review to go back to.
    Like(Box<Exercise>, Option<Box<Recording>>),
    /// A stage of a solve, with the review to go back to.
    Retry(Box<Exercise>, Option<Box<Recording>>),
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
#[derive(Clone)]
pub(crate) struct Recording {
    pub(crate) attempt: Attempt,
    pub(crate) metric: Metric,
    pub(crate) source: Source,
    pub(crate) lens: Lens,
    /// The review that leaving this one goes back to.
    pub(crate) back: Option<Box<Recording>>,
}

#[derive(Clone)]
pub(crate) enum Source {
    Game,
    History(Bookmark),
    /// A stage, from 0, of a run that is over.
    Stage(Box<Run>, usize),
    /// The solver's moves on the last stage of a run.
    Solution(usize),
    /// A method's own moves for one of its stages.
    Model(Part),
}

#[derive(Clone, Copy)]
pub(crate) enum Lens {
    /// Played from after this many moves, and not judged.
    Replay(usize),
    /// At this stage, or else at the costliest.
    Method(Option<usize>),
    Shortest {
        has_method: bool,
    },
}

impl Recording {
    /// To be judged by its method if it may have one, and otherwise against the shortest route.
    pub(crate) fn new(attempt: Attempt, metric: Metric, source: Source) -> Self {
        let lens = match attempt.position() {
            Position::Tiles(board) if needs_method(board) => Lens::Method(None),
            Position::Tiles(_) | Position::Jam(_) => Lens::Shortest { has_method: false },
        };
        Self {
            attempt,
            metric,
            source,
            lens,
            back: None,
        }
    }

    pub(crate) fn of_stage(run: &Run, stage: usize) -> Option<Self> {
        let (attempt, metric) = (run.attempts().nth(stage)?.clone(), run.terms().metric);
        Some(Self::new(
            attempt,
            metric,
            Source::Stage(Box::new(run.clone()), stage),
        ))
    }

    pub(crate) fn through(&self, lens: Lens) -> Self {
        Self {
            lens,
            ..self.clone()
        }
    }

    pub(crate) fn show(self) -> Outcome {
        Outcome::Go(Destination::Review(Box::new(self)))
    }

    /// The way out of a lesson or a drill.
    pub(crate) fn or_game(review: Option<Box<Self>>, mode: Mode) -> Outcome {
        review.map_or(Outcome::Go(Destination::Game(mode)), |it| it.show())
    }

    pub(crate) fn leave(&self) -> Outcome {
        match (&self.back, &self.source) {
            (Some(review), _) => review.clone().show(),
            (None, &Source::History(page)) => {
                Outcome::Go(Destination::Last(Some(Over::History(page))))
            }
            (None, _) => Outcome::Go(Destination::Last(None)),
        }
    }
}
