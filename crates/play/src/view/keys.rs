//! The dialog for choosing keys.

use sidle_protocol::saved::{KeyCommand, Keys};

use super::action::Action;

#[derive(Clone, Debug, PartialEq)]
pub struct KeysView {
    pub keys: Keys,
    /// The one in use is primary.
    pub presets: Vec<Action>,
    pub rows: Vec<KeyRow>,
    /// What to press, or what the last press changed.
    pub news: String,
    pub reset: Action,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyRow {
    pub command: KeyCommand,
    pub label: &'static str,
    pub key: String,
    /// The next key pressed is for this row.
    pub is_waiting: bool,
}
