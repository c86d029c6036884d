//! A button.

use crate::event::Event;

#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    pub label: String,
    pub event: Event,
    pub enabled: bool,
    pub primary: bool,
}

impl Action {
    pub fn new(label: impl Into<String>, event: Event) -> Self {
        Self {
            label: label.into(),
            event,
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
    pub(crate) fn chosen(self, primary: bool) -> Self {
        Self { primary, ..self }
    }
}
