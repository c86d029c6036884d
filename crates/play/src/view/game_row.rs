//! A row in a list of things to play.

use sidle_words::Text;

use super::action::Action;
use crate::board::BoardView;
use crate::event::Event;

/// A game to open.
#[derive(Clone, Debug, PartialEq)]
pub struct GameRow {
    pub event: Event,
    pub title: Text,
    pub text: Text,
    pub is_won: bool,
    pub board: Option<BoardView>,
    /// Deletes the game, or brings it back once it is deleted.
    pub remove: Option<Action>,
}

impl GameRow {
    pub fn new(title: Text, text: Text, event: impl Into<Event>) -> Self {
        Self {
            event: event.into(),
            title,
            text,
            is_won: false,
            board: None,
            remove: None,
        }
    }

    pub(crate) fn showing(self, board: Option<BoardView>) -> Self {
        Self { board, ..self }
    }
}
