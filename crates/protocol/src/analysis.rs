//! What a review finds.

use serde::{Deserialize, Serialize};
use sidle_rules::Move;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// The moves still needed at the start and after each move.
    pub needed: Vec<Bounds>,
    /// In order of play, and never overlapping.
    pub detours: Vec<Detour>,
}

impl Analysis {
    pub fn is_exact(&self) -> bool {
        self.needed.iter().all(|bounds| bounds.is_exact())
    }
}

/// Both ends are proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bounds {
    pub at_least: u32,
    pub at_most: u32,
}

impl Bounds {
    pub fn is_exact(self) -> bool {
        self.at_least == self.at_most
    }
}

/// The moves `from..until`, counted from 0, cost `wasted` more than they had to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detour {
    pub from: u32,
    pub until: u32,
    pub wasted: u32,
    /// To play instead: the start of a shortest route where that is known, or else a shorter
    /// way to the same position, which is empty if the stretch went round in a circle.
    pub better: Vec<Move>,
}
