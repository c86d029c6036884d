//! A kind of puzzle that a seed deals.

use serde::{Deserialize, Serialize};
use sidle_rules::jam::Level;

use crate::{Game, TileKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Deal {
    Tiles(TileKind),
    Jam { size: u8, level: Level },
}

impl Deal {
    /// A full shuffle of square tiles.
    pub const fn square(size: u8) -> Self {
        Self::Tiles(TileKind::square(size))
    }

    pub fn daily(game: Game) -> Self {
        let (size, level) = (6, Level::Medium);
        match game {
            Game::Tiles => Self::square(4),
            Game::Jam => Self::Jam { size, level },
        }
    }

    pub fn game(self) -> Game {
        match self {
            Self::Tiles(_) => Game::Tiles,
            Self::Jam { .. } => Game::Jam,
        }
    }

    /// The width and the height of its boards.
    pub fn size(self) -> [usize; 2] {
        match self {
            Self::Tiles(kind) => [kind.width(), kind.height()],
            Self::Jam { size, .. } => [size.into(); 2],
        }
    }

    pub fn tile_kind(self) -> Option<TileKind> {
        match self {
            Self::Tiles(kind) => Some(kind),
            Self::Jam { .. } => None,
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Self::Tiles(_) => None,
            Self::Jam { level, .. } => Some(level),
        }
    }
}
