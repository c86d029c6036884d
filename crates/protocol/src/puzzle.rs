//! A board as it is dealt.

use serde::{Deserialize, Serialize};
use sidle_rules::Position;

use crate::Link;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub link: Link,
    pub start: Position,
    /// Searched for as a jam is dealt: in cells for a stage, and otherwise in slides. `None` for
    /// tiles, and where the search gave up.
    pub fewest: Option<u32>,
    /// A sentence about anything unusual, such as a search that gave up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
}
