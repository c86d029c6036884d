//! The sizes and shuffles of tiles.

use sidle_protocol::{Deal, TILE_SIZES, TileKind};
use sidle_words::{Text, text};

use crate::seam::{Dealt, Options};

/// In the order of [`TileKind::shuffles`].
const SHUFFLES: [&str; 3] = ["easy", "medium", "full"];

impl Dealt for TileKind {
    fn name(&self) -> Text {
        let (width, height) = (self.width(), self.height());
        match (
            self.moves(),
            self.shuffles().iter().position(|it| it == self),
        ) {
            (None, _) => text!("size", width, height),
            (_, Some(place)) => text!("name-graded", width, height, level = SHUFFLES[place]),
            (Some(moves), None) => text!("name-short", width, height, moves),
        }
    }

    fn sizes(&self) -> Options {
        let sized = |side: usize| Deal::Tiles(self.resized(Self::square(side as u8)));
        Vec::from_iter(
            TILE_SIZES.map(|side| (text!("size", width = side, height = side), sized(side))),
        )
    }

    fn difficulties(&self) -> Options {
        let shuffles = SHUFFLES.into_iter().zip(self.shuffles());
        Vec::from_iter(
            shuffles.map(|(level, kind)| (text!("difficulty", level), Deal::Tiles(kind))),
        )
    }

    fn harder(&self) -> Option<Deal> {
        if self.is_usual() {
            return (self.width() < *TILE_SIZES.end())
                .then(|| Deal::square(self.width() as u8 + 1));
        }
        let (moves, mut shuffles) = (self.moves()?, self.shuffles().into_iter());
        Some(Deal::Tiles(
            shuffles.find(|it| it.moves().is_none_or(|it| it > moves))?,
        ))
    }

    fn for_print(&self) -> Deal {
        Deal::square(self.nearest_usual_side())
    }
}
