//! Why a request has no reply.

use serde::{Deserialize, Serialize};
use sidle_rules::Invalid;

/// Each message is one or more whole sentences for the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(tag = "error", content = "message", rename_all = "kebab-case")]
pub enum Fault {
    /// The board, link, moves or file can't be read.
    #[error("{0}")]
    Invalid(String),
    /// The board is proven to have no solution.
    #[error("{0}")]
    Unsolvable(String),
    /// The search reached its limit, so nothing is known.
    #[error("{0}")]
    GaveUp(String),
    #[error("The work was cancelled.")]
    Cancelled,
    /// The disk, the clipboard or Sidle itself failed.
    #[error("{0}")]
    System(String),
}

impl From<Invalid> for Fault {
    fn from(cause: Invalid) -> Self {
        Self::Invalid(cause.to_string())
    }
}
