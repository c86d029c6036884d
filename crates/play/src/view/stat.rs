//! A figure in the panel.

use sidle_protocol::rules::{Counts, Metric};
use sidle_words::{Text, text};

use crate::game::Clock;
use crate::words::time;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stat {
    pub label: Text,
    pub value: StatValue,
    /// Small print under the value.
    pub detail: Text,
    /// Whether a tap on it pauses the clock.
    pub can_pause: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StatValue {
    Text(Text),
    /// The page ticks it on its own, so that a tick redraws nothing else.
    Clock(Clock),
}

impl Stat {
    pub(crate) fn new(label: Text, value: Option<impl Into<Text>>) -> Self {
        let value = StatValue::Text(value.map_or_else(|| text!("figure-unknown"), Into::into));
        Self {
            label,
            value,
            detail: Text::EMPTY,
            can_pause: false,
        }
    }

    /// The count that is not shown as Moves.
    pub(crate) fn other_count(counts: Counts, shown: Metric) -> Self {
        match shown {
            Metric::Cells => Self::new(text!("figure-slides"), Some(counts.slides)),
            Metric::Slides => Self::new(text!("figure-cells"), Some(counts.cells)),
        }
    }

    pub(crate) fn with(self, detail: Option<Text>) -> Self {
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
