//! What New deals.

use sidle_protocol::rules::jam::Level;
use sidle_protocol::saved::Mode;
use sidle_protocol::{Deal, Link, TileKind};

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
        let size = kind.nearest_usual_side();
        if kind.is_usual() {
            Self::Tiles { size }
        } else {
            Self::OtherTiles(kind)
        }
    }

    pub fn tile_kind(self) -> Option<TileKind> {
        self.numbered(0).tile_kind()
    }

    pub(crate) fn numbered(self, seed: u64) -> Link {
        match self {
            Self::Tiles { size } => Link::Dealt(Deal::square(size), seed),
            Self::OtherTiles(kind) => Link::Dealt(Deal::Tiles(kind), seed),
            Self::Jam { size, level } => Link::Dealt(Deal::Jam { size, level }, seed),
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
