//! The player's choices that [`Settings`](super::Settings), which programs build, has no field for.

use serde::{Deserialize, Serialize};

use crate::printing::Paper;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Preferences {
    pub haptics: bool,
    /// Whether the button that chooses a vehicle shows even where vehicles are easy to tap.
    pub vehicle_button: bool,
    /// Whether the count that is not Moves is shown too.
    pub both_counts: bool,
    /// For worksheets.
    pub paper: Paper,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            haptics: true,
            vehicle_button: false,
            both_counts: false,
            paper: Paper::A4,
        }
    }
}
