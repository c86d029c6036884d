//! What the names of the levels mean.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sidle_words::Text;

use crate::text::invalid;
use crate::{Invalid, excerpt};

/// The sides that a dealt lot may have.
pub const SIDES: RangeInclusive<usize> = 5..=7;

/// How many boards the challenge has.
pub const CHALLENGE_STAGES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The name as links and the command line write it.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    /// The fewest slides that a lot of this level may need, or `None` for an unknown side.
    pub fn slides(self, side: usize) -> Option<RangeInclusive<u32>> {
        let floors = match side {
            5 => [3, 5, 7, 10],
            6 => [4, 9, 16, 25],
            7 => [5, 10, 18, 28],
            _ => return None,
        };
        let ceiling = floors
            .get(self as usize + 1)
            .map_or(u32::MAX, |next| next - 1);
        Some(floors[self as usize]..=ceiling)
    }
}

impl FromStr for Level {
    type Err = Invalid;

    fn from_str(text: &str) -> Result<Self, Invalid> {
        Self::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(text))
            .ok_or_else(|| invalid!("rules-level", text = excerpt(text)))
    }
}

/// The key of its variant in a message.
impl From<Level> for Text {
    fn from(level: Level) -> Self {
        level.name().into()
    }
}
