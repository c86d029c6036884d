//! The two puzzles, and the three ways to play them.

use serde::{Deserialize, Serialize};
use sidle_rules::{Metric, Position};
use sidle_words::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    Tiles,
    Jam,
}

impl Game {
    pub const ALL: [Self; 2] = [Self::Tiles, Self::Jam];

    pub fn of(position: &Position) -> Self {
        match position {
            Position::Tiles(_) => Self::Tiles,
            Position::Jam(_) => Self::Jam,
        }
    }

    /// As links, spreadsheets and the command line write it.
    pub fn name(self) -> &'static str {
        ["tiles", "jam"][self as usize]
    }

    pub fn usual_metric(self) -> Metric {
        [Metric::Cells, Metric::Slides][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Tiles,
    Jam,
    Challenge,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Tiles, Self::Jam, Self::Challenge];

    pub fn game(self) -> Game {
        match self {
            Self::Tiles => Game::Tiles,
            Self::Jam | Self::Challenge => Game::Jam,
        }
    }
}

impl From<Game> for Mode {
    fn from(game: Game) -> Self {
        match game {
            Game::Tiles => Self::Tiles,
            Game::Jam => Self::Jam,
        }
    }
}

/// The key of its variant in a message.
impl From<Game> for Text {
    fn from(game: Game) -> Self {
        game.name().into()
    }
}
