//! The timed solves of tiles since the player last began a new session.

use serde::{Deserialize, Serialize};

use crate::Fingerprint;

/// A first, unassisted try at a dealt board, from the moment that its clock starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SessionSolve {
    pub size: u8,
    pub puzzle: Fingerprint,
    /// `None` unless it was won.
    pub time_ms: Option<u32>,
    pub cells: u32,
    pub slides: u32,
}

impl SessionSolve {
    pub fn begun(size: u8, puzzle: Fingerprint) -> Self {
        Self {
            size,
            puzzle,
            time_ms: None,
            cells: 0,
            slides: 0,
        }
    }
}
