//! The player's choices that [`Settings`](super::Settings), which programs build, has no field for.

use serde::{Deserialize, Serialize};

use crate::TileKind;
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
    /// What New deals in Tiles, where that is not the settings' size.
    pub other_tiles: Option<TileKind>,
    /// What the tiles carry.
    pub picture: Option<TilePicture>,
    /// Holds only while they carry a picture.
    pub hide_numbers: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TilePicture {
    Lighthouse,
    Balloons,
    Fox,
    Reef,
    Rocket,
    Town,
    /// The player's own, which is kept in a file apart.
    Photo,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            haptics: true,
            vehicle_button: false,
            both_counts: false,
            paper: Paper::A4,
            other_tiles: None,
            picture: None,
            hide_numbers: false,
        }
    }
}
