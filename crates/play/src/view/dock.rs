//! What stands beside the board: a message, and the buttons that move a vehicle.

use sidle_protocol::rules::Direction;

use super::action::Action;
use crate::words::{self, Message};

/// The message beside the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dock {
    pub tone: Tone,
    pub title: String,
    pub text: String,
    /// A lesson's task, while a tip has taken its place.
    pub reminder: &'static str,
    pub is_busy: bool,
    pub action: Option<Action>,
    pub nudger: Option<Nudger>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Quiet,
    Plain,
    Hint,
    Good,
    Bad,
}

/// The two one-square buttons, and between them the one that chooses their vehicle.
#[derive(Clone, Debug, PartialEq)]
pub struct Nudger {
    pub back: (Direction, Action),
    pub choose: Action,
    pub forth: (Direction, Action),
}

impl Dock {
    pub(crate) fn new(tone: Tone, Message { title, text }: Message) -> Self {
        Self {
            tone,
            title,
            text,
            ..Self::default()
        }
    }

    pub(crate) fn quiet(text: &str) -> Self {
        Self::new(Tone::Quiet, Message::new("", text))
    }

    pub(crate) fn busy(activity: &str, positions: u64) -> Self {
        let message = Message::new(activity, words::help::progress(positions));
        Self {
            is_busy: true,
            ..Self::new(Tone::Plain, message)
        }
    }

    pub(crate) fn with(self, action: Option<Action>) -> Self {
        Self { action, ..self }
    }
}
