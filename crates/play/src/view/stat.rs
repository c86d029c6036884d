//! A figure in the panel.

use crate::game::Clock;
use crate::words::{figure, time};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stat {
    pub label: &'static str,
    pub value: StatValue,
    /// Small print under the value.
    pub detail: String,
    /// Whether a tap on it pauses the clock.
    pub can_pause: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StatValue {
    Text(String),
    /// The page ticks it on its own, so that a tick redraws nothing else.
    Clock(Clock),
}

impl Stat {
    pub(crate) fn new(label: &'static str, value: Option<impl ToString>) -> Self {
        let text = value.map_or_else(|| figure::UNKNOWN.to_owned(), |value| value.to_string());
        Self {
            label,
            value: StatValue::Text(text),
            detail: String::new(),
            can_pause: false,
        }
    }

    pub(crate) fn with(self, detail: Option<String>) -> Self {
        Self {
            detail: detail.unwrap_or_default(),
            ..self
        }
    }
}

impl Clock {
    /// Minutes and whole seconds.
    pub fn reading(self, steady_ms: u64) -> String {
        time::whole(self.elapsed_ms(steady_ms).unwrap_or(0))
    }
}
