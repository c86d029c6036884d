//! What a lesson is written in.

use crate::event::Piece;

pub(crate) struct Script {
    /// Stored in saves, so it never changes.
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) steps: &'static [Step],
}

pub(crate) struct Step {
    pub(crate) board: &'static str,
    /// What to do, and why.
    pub(crate) task: &'static str,
    pub(crate) goal: Goal,
    /// One good way to the goal, which Show me follows.
    pub(crate) model: &'static str,
    /// Shown when the player leaves the model.
    pub(crate) tip: &'static str,
    /// Shown when the goal is reached.
    pub(crate) moral: &'static str,
    pub(crate) spotlight: &'static [Piece],
    /// Tiles that are home and must stay there.
    pub(crate) locked: &'static [u8],
    pub(crate) counts_inversions: bool,
}

impl Step {
    /// For the fields that most steps leave alone.
    pub(super) const PLAIN: Self = Self {
        board: "",
        task: "",
        goal: Goal::Win,
        model: "",
        tip: "",
        moral: "",
        spotlight: &[],
        locked: &[],
        counts_inversions: false,
    };
}

pub(crate) enum Goal {
    /// Each tile (0 is the gap) on its square, numbered from 0 in reading order.
    Place(&'static [(u8, usize)]),
    /// Each vehicle this far along its own line, from 0.
    Park(&'static [(char, u8)]),
    Win,
    /// Win in no more slides than the model takes.
    WinInFewest,
}

/// How a player can be off course in a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stray {
    /// These tiles were to stay home.
    Disturbed(Vec<u8>),
    WonSlowly {
        taken: usize,
        fewest: usize,
    },
    /// The step had another goal.
    WonInstead,
    SlideTooMany,
    OffModel,
}
