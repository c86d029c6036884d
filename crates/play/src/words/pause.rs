//! Pausing the clock.

use sidle_protocol::saved::{KeyCommand, Keys};

use super::keys;

pub(crate) const RESUME: &str = "Resume";
pub(crate) const RESUMED: &str = "The clock is running again.";
pub(crate) const NOT_STARTED: &str =
    "There is nothing to pause. The clock starts with your first move.";

pub(crate) fn paused(keys: &Keys) -> String {
    let key = keys::name(keys, KeyCommand::Pause);
    format!("Paused, and the board is hidden. Press Resume or {key} to go on.")
}
