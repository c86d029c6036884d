//! What a review or a replay shows.

use sidle_protocol::{Bounds, Detour};

use super::action::Action;

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewView {
    /// How many moves are played on the board shown, and how many there are.
    pub shown: usize,
    pub moves: usize,
    /// The moves still needed at the start and after each move; empty for a plain replay.
    pub needed: Vec<Bounds>,
    pub detours: Vec<Detour>,
    /// The chart in a sentence.
    pub summary: String,
    /// The chart's value where it is shown, in words.
    pub reading: String,
    /// A button for each detour.
    pub mistakes: Vec<Action>,
    /// A button for each stage of a run; the one shown is primary.
    pub stages: Vec<Action>,
    pub is_searching: bool,
}

/// A review by method.
#[derive(Clone, Debug, PartialEq)]
pub struct StagesView {
    pub summary: String,
    /// The costliest first.
    pub rows: Vec<StageRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StageRow {
    /// Primary for the stage shown.
    pub choose: Action,
    /// Its moves beside its par.
    pub score: String,
    pub is_wasteful: bool,
    /// Near par, with no slip. A stage may be neither.
    pub is_tidy: bool,
}
