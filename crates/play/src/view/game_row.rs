//! A row in a list of things to play.

use super::action::Action;
use crate::event::Event;

/// A game to open.
#[derive(Clone, Debug, PartialEq)]
pub struct GameRow {
    pub event: Event,
    pub title: String,
    pub text: String,
    pub is_won: bool,
    /// Deletes the game, or brings it back once it is deleted.
    pub remove: Option<Action>,
}

impl GameRow {
    pub(crate) fn new(title: impl Into<String>, text: impl Into<String>, event: Event) -> Self {
        Self {
            event,
            title: title.into(),
            text: text.into(),
            is_won: false,
            remove: None,
        }
    }
}
