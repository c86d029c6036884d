//! The player's choices.

use serde::{Deserialize, Deserializer, Serialize};
use sidle_rules::Metric;
use sidle_rules::jam::{self, Level};

use crate::{Method, TILE_SIZES};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub theme: Theme,
    pub text_size: TextSize,
    pub sound: bool,
    pub animation: bool,
    /// Which count Tiles shows as Moves.
    pub tile_metric: Metric,
    /// Whether Tiles shows the moves still needed.
    pub counter: bool,
    /// Whether a hint reveals the piece, the reason and the move one press at a time.
    pub gentle_hints: bool,
    pub hint_method: Method,
    pub playback_method: Method,
    pub playback_speed: Speed,
    pub move_on_hover: bool,
    pub colour_by_fringe: bool,
    pub hide_clock: bool,
    #[serde(deserialize_with = "tile_size")]
    pub tile_size: u8,
    #[serde(deserialize_with = "jam_size")]
    pub jam_size: u8,
    pub jam_level: Level,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            text_size: TextSize::Normal,
            sound: true,
            animation: true,
            tile_metric: Metric::Cells,
            counter: false,
            gentle_hints: false,
            hint_method: Method::Frame,
            playback_method: Method::Frame,
            playback_speed: Speed::Normal,
            move_on_hover: false,
            colour_by_fringe: false,
            hide_clock: false,
            tile_size: 4,
            jam_size: 6,
            jam_level: Level::Easy,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TextSize {
    Normal,
    Large,
    Double,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
}

fn tile_size<'de, D: Deserializer<'de>>(source: D) -> Result<u8, D::Error> {
    size_within(source, TILE_SIZES)
}

fn jam_size<'de, D: Deserializer<'de>>(source: D) -> Result<u8, D::Error> {
    size_within(source, jam::SIDES)
}

fn size_within<'de, D: Deserializer<'de>>(
    source: D,
    sizes: std::ops::RangeInclusive<usize>,
) -> Result<u8, D::Error> {
    let size = u8::deserialize(source)?;
    if sizes.contains(&size.into()) {
        Ok(size)
    } else {
        Err(serde::de::Error::custom("unknown size"))
    }
}
