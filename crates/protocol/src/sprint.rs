//! The puzzles of a sprint. A seed gives the same ones for ever.

use serde::{Deserialize, Serialize};

use crate::commands::MakePuzzle;
use crate::{Deal, Game, Link, TileKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sprint {
    pub game: Game,
    pub seed: u64,
    /// The score of whoever sent its link.
    pub beat: Option<u8>,
}

impl Sprint {
    /// The puzzle after this many.
    pub fn stage(self, stage: usize) -> MakePuzzle {
        const SMALL_FRAMES: usize = 12;
        let seed = self.seed.wrapping_mul(1000).wrapping_add(stage as u64);
        match self.game {
            Game::Jam => MakePuzzle::Depth {
                slides: (2 + stage * 2 / 3).min(20) as u8,
                seed,
            },
            Game::Tiles => {
                let frame = TileKind::square(if stage < SMALL_FRAMES { 3 } else { 4 });
                let kind = frame.in_moves((3 + stage as u64).min(30)).unwrap_or(frame);
                MakePuzzle::Link(Link::Dealt(Deal::Tiles(kind), seed))
            }
        }
    }
}
