//! What the figures need of a win, so that its board and moves can stay on disk.

use serde::{Deserialize, Serialize};
use sidle_protocol::{Category, Fingerprint, Solve};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredGist")]
pub(crate) struct Gist {
    pub(crate) finished_ms: i64,
    pub(crate) utc_offset_minutes: i32,
    pub(crate) time_ms: u32,
    pub(crate) puzzle: Fingerprint,
    pub(crate) category: Category,
    pub(crate) assisted: bool,
    pub(crate) repeat: bool,
}

/// Names would double the size of the index. A row is read back by the order of the fields.
type StoredGist = (i64, i32, u32, Fingerprint, Category, bool, bool);

/// What tells one win from another, wherever it is stored.
pub(crate) type Identity = (i64, u32, Fingerprint);

impl Gist {
    pub(crate) fn of(solve: &Solve) -> Self {
        Self {
            finished_ms: solve.finished_ms,
            utc_offset_minutes: solve.utc_offset_minutes,
            time_ms: solve.time_ms,
            puzzle: Fingerprint::of(&solve.puzzle.start),
            category: Category::of(&solve.puzzle.link),
            assisted: solve.assisted,
            repeat: solve.repeat,
        }
    }

    pub(crate) fn identity(&self) -> Identity {
        (self.finished_ms, self.time_ms, self.puzzle)
    }

    /// Whether it takes part in averages.
    pub(crate) fn counts(&self) -> bool {
        !self.assisted && !self.repeat && self.category.is_ranked()
    }
}

impl From<Gist> for StoredGist {
    fn from(it: Gist) -> Self {
        (
            it.finished_ms,
            it.utc_offset_minutes,
            it.time_ms,
            it.puzzle,
            it.category,
            it.assisted,
            it.repeat,
        )
    }
}
