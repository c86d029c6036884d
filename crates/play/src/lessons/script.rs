//! What a lesson is written in.

use sidle_words::{Text, text};

use crate::board::Piece;

pub(crate) struct Script {
    /// Stored in saves, so it never changes.
    pub(crate) name: &'static str,
    pub(crate) title: Text,
    pub(crate) summary: Text,
    pub(crate) steps: Vec<Step>,
}

pub(crate) struct Step {
    pub(crate) board: &'static str,
    /// What to do, and why.
    pub(crate) task: Text,
    pub(crate) goal: StepGoal,
    /// One good way to the goal, which Show me follows.
    pub(crate) model: &'static str,
    /// Shown when the player leaves the model.
    pub(crate) tip: Text,
    /// Shown when the goal is reached.
    pub(crate) moral: Text,
    pub(crate) spotlight: &'static [Piece],
    /// Tiles that are home and must stay there.
    pub(crate) locked: &'static [u8],
    pub(crate) counts_inversions: bool,
}

impl Step {
    /// For the fields that most steps leave alone.
    pub(crate) const PLAIN: Self = Self {
        board: "",
        task: Text::EMPTY,
        goal: StepGoal::Win,
        model: "",
        tip: Text::EMPTY,
        moral: Text::EMPTY,
        spotlight: &[],
        locked: &[],
        counts_inversions: false,
    };
}

pub(crate) enum StepGoal {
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

impl Stray {
    pub(crate) fn guidance(&self, step: &Step) -> Text {
        match self {
            Self::Disturbed(tiles) => {
                text!("lesson-disturbed", tiles = Text::listed(tiles.clone()))
            }
            &Self::WonSlowly { taken, fewest } => text!("lesson-slowly", moves = taken, fewest),
            Self::WonInstead => text!("lesson-instead"),
            Self::SlideTooMany => text!("lesson-too-many").then(step.tip.clone()),
            Self::OffModel => step.tip.clone(),
        }
    }
}
