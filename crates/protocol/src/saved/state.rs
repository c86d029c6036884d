//! Everything in `state.json`.
//!
//! Version 2 only adds entries to version 1, so [`Saved`] reads the same JSON and sees less of it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sidle_rules::Move;

use super::{KeptGames, Records, Saved, Settings};
use crate::Win;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct State {
    pub settings: Settings,
    pub records: Records,
    pub games: KeptGames,
    /// Where each lesson that was begun stands, by its name.
    #[serde(default)]
    pub lessons: BTreeMap<String, LessonPlace>,
    /// The lesson that was on screen in place of a game.
    #[serde(default)]
    pub open_lesson: Option<String>,
    #[serde(default)]
    pub drafts: Drafts,
    /// Wins that the history may not have yet, oldest first.
    #[serde(default)]
    pub unrecorded: Vec<Win>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonPlace {
    /// From 0.
    pub step: usize,
    pub moves: Vec<Move>,
}

/// Text that was typed and not yet used.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Drafts {
    pub open_box: String,
    pub moves: String,
}

impl From<State> for Saved {
    fn from(state: State) -> Self {
        Self {
            settings: state.settings,
            records: state.records,
            games: state.games.into(),
        }
    }
}
