//! Choosing the keys.

pub(crate) const PRESETS: &str = "Ready-made keys";
pub(crate) const MOVES_GAP: &str = "Keys move the gap";
pub(crate) const MOVES_GAP_NOTE: &str = "On tiles, Up sends the gap up, so a tile comes down.";
pub(crate) const BINDINGS: &str = "What each key does";
pub(crate) const HOW: &str = "Pick an action, then press its new key. The arrows always work too.";
