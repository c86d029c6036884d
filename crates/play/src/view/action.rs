//! A button, and groups of them.

use sidle_words::Text;

use crate::event::Event;

#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    pub label: Text,
    pub event: Event,
    pub enabled: bool,
    pub primary: bool,
}

impl Action {
    pub fn new(label: Text, event: impl Into<Event>) -> Self {
        Self {
            label,
            event: event.into(),
            enabled: true,
            primary: false,
        }
    }

    pub fn when(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn primary(self) -> Self {
        Self {
            primary: true,
            ..self
        }
    }

    /// One of several options, of which the chosen one is primary.
    pub fn chosen(self, primary: bool) -> Self {
        Self { primary, ..self }
    }
}

/// A caption and its answers, of which the chosen one is primary.
pub type Question = (Text, Vec<Action>);

/// A page's title, between the buttons that turn it.
#[derive(Clone, Debug, PartialEq)]
pub struct Pager {
    pub earlier: Action,
    pub title: Text,
    pub later: Action,
}
