//! Every line that `--json` prints.
//!
//! Scripts rely on these, so they hold only text and numbers: no change to a type elsewhere can
//! alter them. Fields may be added, and nothing else.

use serde::Serialize;
use sidle_protocol::Fault;

/// An answer that can be printed for a program.
pub(crate) trait ToJson {
    fn to_json(&self) -> impl Serialize;
}

#[derive(Serialize)]
pub(crate) struct Dealt {
    pub(crate) link: String,
    pub(crate) board: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) fewest: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) par: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) note: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) scramble: Option<String>,
}

/// What a solution or a review says of its puzzle, beside the board.
#[derive(Serialize)]
pub(crate) struct Puzzle {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) goal: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) letters: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) car: Option<char>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) exit: Option<&'static str>,
    pub(crate) link: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) notes: Vec<String>,
}

#[derive(Serialize)]
pub(crate) struct Solution {
    pub(crate) board: String,
    pub(crate) moves: String,
    pub(crate) cells: u32,
    pub(crate) slides: u32,
    pub(crate) shortest: bool,
    #[serde(flatten)]
    pub(crate) puzzle: Puzzle,
    #[serde(flatten)]
    pub(crate) stats: Option<Stats>,
}

#[derive(Clone, Copy, Serialize)]
pub(crate) struct Stats {
    pub(crate) at_least: u32,
    pub(crate) positions: u64,
    pub(crate) milliseconds: u64,
}

#[derive(Serialize)]
pub(crate) struct Reviewed {
    pub(crate) board: String,
    pub(crate) moves: String,
    pub(crate) cells: u32,
    pub(crate) slides: u32,
    pub(crate) metric: &'static str,
    pub(crate) solved: bool,
    pub(crate) exact: bool,
    pub(crate) needed: Vec<Needed>,
    pub(crate) detours: Vec<Waste>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) stages: Option<Vec<Stage>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) solve_link: Option<String>,
    #[serde(flatten)]
    pub(crate) puzzle: Puzzle,
}

#[derive(Serialize)]
pub(crate) struct Stage {
    pub(crate) name: String,
    pub(crate) from: u32,
    pub(crate) until: u32,
    pub(crate) cells: u32,
    pub(crate) par: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) cause: Option<&'static str>,
}

#[derive(Serialize)]
pub(crate) struct Needed {
    pub(crate) at_least: u32,
    pub(crate) at_most: u32,
}

#[derive(Clone, Serialize)]
pub(crate) struct Waste {
    pub(crate) from: u32,
    pub(crate) until: u32,
    pub(crate) wasted: u32,
    pub(crate) played: String,
    pub(crate) better: String,
}

#[derive(Serialize)]
pub(crate) struct Timing {
    pub(crate) work: String,
    pub(crate) runs: u32,
    pub(crate) mean_ms: f64,
    pub(crate) slowest_ms: f64,
    pub(crate) slowest_seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) mean_moves: Option<f64>,
    /// How many routes were proven shortest.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) proven: Option<u32>,
}

impl ToJson for Timing {
    fn to_json(&self) -> impl Serialize {
        self
    }
}

#[derive(Serialize)]
struct Failure {
    error: &'static str,
    message: String,
}

impl ToJson for Fault {
    fn to_json(&self) -> impl Serialize {
        let error = match self {
            Self::Invalid(_) => "invalid",
            Self::Unsolvable(_) => "unsolvable",
            Self::GaveUp(_) => "gave-up",
            Self::Cancelled => "cancelled",
            Self::System(_) => "system",
        };
        let message = self.to_string();
        Failure { error, message }
    }
}
