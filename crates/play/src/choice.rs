//! What New deals.

use sidle_protocol::rules::jam::Level;
use sidle_protocol::saved::Mode;
use sidle_protocol::{Link, TileKind};

/// A kind of puzzle to deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Tiles { size: u8 },
    Jam { size: u8, level: Level },
    Challenge,
    Endless,
    OtherTiles(TileKind),
}

impl Choice {
    pub fn tiles(kind: TileKind) -> Self {
        (kind.usual_size()).map_or(Self::OtherTiles(kind), |size| Self::Tiles { size })
    }

    pub fn tile_kind(self) -> Option<TileKind> {
        self.numbered(0).tile_kind()
    }

    pub(crate) fn numbered(self, seed: u64) -> Link {
        match self {
            Self::Tiles { size } => Link::Tiles { size, seed },
            Self::OtherTiles(kind) => Link::tiles(kind, seed),
            Self::Jam { size, level } => Link::Jam { size, level, seed },
            Self::Challenge => Link::Challenge,
            Self::Endless => Link::Endless { seed },
        }
    }

    pub(crate) fn mode(self) -> Mode {
        match self {
            Self::Tiles { .. } | Self::OtherTiles(_) => Mode::Tiles,
            Self::Jam { .. } => Mode::Jam,
            Self::Challenge | Self::Endless => Mode::Challenge,
        }
    }
}
