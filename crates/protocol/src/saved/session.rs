//! The timed solves of tiles since the player last began a new session.

use serde::{Deserialize, Serialize};

use crate::{Fingerprint, TileKind};

/// A first, unassisted try at a dealt board, from the moment that its clock starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SessionSolve {
    pub kind: TileKind,
    pub puzzle: Fingerprint,
    /// `None` unless it was won.
    pub time_ms: Option<u32>,
    pub cells: u32,
    pub slides: u32,
}

/// What New session took, and until when it can be brought back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Cleared {
    pub until_ms: i64,
    pub solves: Vec<SessionSolve>,
}

impl SessionSolve {
    pub fn begun(kind: TileKind, puzzle: Fingerprint) -> Self {
        Self {
            kind,
            puzzle,
            time_ms: None,
            cells: 0,
            slides: 0,
        }
    }
}
