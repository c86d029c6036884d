//! Everything in `state.json`.
//!
//! Version 2 only adds entries to version 1, so [`Saved`] reads the same JSON and sees less of it.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use sidle_rules::Move;

use super::{KeptDrill, KeptGames, Keys, Preferences, Records, Saved, SessionSolve, Settings};
use crate::{Game, Link, Win};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct State {
    pub settings: Settings,
    #[serde(default)]
    pub preferences: Preferences,
    pub records: Records,
    pub games: KeptGames,
    /// Where each lesson that was begun stands, by its name.
    #[serde(default)]
    pub lessons: BTreeMap<String, LessonPlace>,
    /// The lesson that was on screen in place of a game.
    #[serde(default)]
    pub open_lesson: Option<String>,
    #[serde(default)]
    pub drill: Option<KeptDrill>,
    #[serde(default)]
    pub drafts: Drafts,
    /// Wins that the history may not have yet, oldest first.
    #[serde(default)]
    pub unrecorded: Vec<Win>,
    #[serde(default)]
    pub keys: Keys,
    /// Every size's session, oldest solve first.
    #[serde(default)]
    pub sessions: Vec<SessionSolve>,
    /// The last few puzzles of one kind that were solved in the fewest moves, oldest first.
    #[serde(default)]
    pub perfect_solves: Vec<Link>,
    /// The level that was last on screen in each journey.
    #[serde(default)]
    pub last_levels: Vec<(Game, u16)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LessonPlace {
    /// From 0.
    pub step: usize,
    pub moves: Vec<Move>,
    /// The moves made in its other steps.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub other_steps: BTreeMap<usize, Vec<Move>>,
}

/// What was typed or drawn and not yet used.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Drafts {
    pub open_box: String,
    /// The goal that was chosen for it.
    pub open_goal: Option<String>,
    pub moves: String,
    #[serde(skip_serializing_if = "EditorDraft::is_empty")]
    pub editor: EditorDraft,
}

/// What the editor shows, and all that its Undo and Redo lead to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct EditorDraft {
    /// Boards that may be unfinished, oldest first, in text that the editor checks as it reads.
    pub steps: Vec<String>,
    /// The place of the one that is shown.
    pub shown: usize,
    /// How many of them are earlier drafts, as opposed to steps of the latest.
    pub earlier: usize,
    /// Whether the editor is on screen in place of a game.
    pub is_open: bool,
}

impl EditorDraft {
    fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }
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

/// Reads a state that is to be saved. One unsound game must not keep all the rest from that.
pub(crate) fn with_sound_games<'de, D: Deserializer<'de>>(
    source: D,
) -> Result<Box<State>, D::Error> {
    let mut entries = serde_json::Map::deserialize(source)?;
    let games = entries.get_mut("games").and_then(Value::as_object_mut);
    let games = games.map(std::mem::take).map(Value::Object);
    let mut state = State::deserialize(Value::Object(entries)).map_err(D::Error::custom)?;
    state.games = KeptGames::salvage(games.as_ref(), &mut 0);
    Ok(Box::new(state))
}
