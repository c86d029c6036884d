//! A game of any mode, as the profile keeps it.

use std::sync::Arc;

use sidle_protocol::Puzzle;
use sidle_protocol::race::Trace;
use sidle_protocol::saved::{Edit, Identity, Kept, Mode};

use super::attempt::Attempt;
use super::run::{Phase, Run};
use crate::board::BoardView;
use crate::now::Now;
use crate::seam::{self, Seam};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AnyGame {
    Free(Attempt),
    Run(Run),
}

impl AnyGame {
    pub(crate) fn new(puzzle: Puzzle, mode: Mode) -> Self {
        let current = Attempt::new(puzzle);
        let cleared = Vec::new();
        match mode == Mode::Challenge {
            true => Self::Run(Run { cleared, current }),
            false => Self::Free(current),
        }
    }

    pub(crate) fn race(puzzle: Puzzle, rival: Trace) -> Self {
        let mut attempt = Attempt::new(puzzle);
        attempt.marks.rival = Some(Arc::new(rival));
        Self::Free(attempt)
    }

    /// The board in play.
    pub(crate) fn attempt(&self) -> &Attempt {
        match self {
            Self::Free(attempt) => attempt,
            Self::Run(run) => &run.current,
        }
    }

    pub(crate) fn attempt_mut(&mut self) -> &mut Attempt {
        match self {
            Self::Free(attempt) => attempt,
            Self::Run(run) => &mut run.current,
        }
    }

    pub(crate) fn id(&self) -> Identity {
        self.attempt().marks.id
    }

    pub(crate) fn mode(&self) -> Mode {
        match self {
            Self::Run(_) => Mode::Challenge,
            Self::Free(attempt) => attempt.game().into(),
        }
    }

    /// How much of the player's work it holds: stages cleared, then cells played or undone.
    pub(crate) fn work(&self) -> (usize, u32) {
        match self {
            Self::Free(attempt) => {
                let moves = attempt.reachable_moves();
                (0, sidle_protocol::rules::Counts::of(&moves).cells)
            }
            Self::Run(run) => (
                run.cleared.len() + usize::from(run.current.is_won()),
                run.total(),
            ),
        }
    }

    /// Its board as it stands, unless a pause hides that.
    pub(crate) fn picture(&self) -> BoardView {
        let attempt = self.attempt();
        let star = match self {
            Self::Free(_) => seam::star_colour(attempt.link()),
            Self::Run(run) => run.terms().star_colour,
        };
        let mut board = attempt.position().layout().view(star);
        board.pieces.retain(|_| !attempt.marks.paused);
        board
    }

    pub(crate) fn is_over(&self) -> bool {
        match self {
            Self::Free(attempt) => attempt.is_won(),
            Self::Run(run) => run.is_over(),
        }
    }

    /// Whether its board has been won or lost, though another may follow.
    pub(crate) fn is_decided(&self) -> bool {
        match self {
            Self::Free(attempt) => attempt.is_won(),
            Self::Run(run) => run.phase() != Phase::Playing,
        }
    }

    /// Whether replacing it would lose the player's work.
    pub(crate) fn is_under_way(&self) -> bool {
        !self.is_over() && self.work() > (0, 0)
    }

    pub(crate) fn is_but_for_clock(&self, other: &Self) -> bool {
        let mut timed_alike = self.clone();
        timed_alike.attempt_mut().clock = other.attempt().clock;
        timed_alike == *other
    }

    /// Whether both are tries in one game, with just the same moves and help.
    pub(crate) fn is_twin_of(&self, other: &Self) -> bool {
        let (own, theirs) = (self.attempt(), other.attempt());
        self.id().game == other.id().game
            && self.work() == other.work()
            && own.marks.assisted == theirs.marks.assisted
            && own.marks.rival == theirs.marks.rival
            && own.reachable_moves() == theirs.reachable_moves()
    }

    pub(crate) fn clock_edit(&self, now: Now) -> Option<Edit> {
        Some(Edit::Clock {
            attempt: self.id().attempt,
            moves: self.attempt().moves().len(),
            elapsed_ms: self.attempt().clock.elapsed_ms(now.steady_ms)?,
        })
    }

    pub(crate) fn to_kept(&self, now: Now) -> Kept {
        match self {
            Self::Free(attempt) => Kept::Game(attempt.to_kept(now)),
            Self::Run(run) => Kept::Run(run.to_kept(now)),
        }
    }

    pub(crate) fn from_kept(kept: Kept) -> Self {
        match kept {
            Kept::Game(game) => Self::Free(Attempt::from_kept(game)),
            Kept::Run(run) => Self::Run(Run::from_kept(run)),
        }
    }
}
