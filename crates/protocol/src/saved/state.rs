//! Everything in `state.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sidle_rules::{Move, Position};

use super::{
    Cleared, Erased, HistoryChore, KeptDrill, KeptGames, KeptSprint, Keys, Records, SessionSolve,
    Settings, Writers,
};
use crate::{Day, Link, Solve};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub settings: Settings,

    pub records: Records,
    pub games: KeptGames,
    /// Where each lesson that was begun stands, by its name.
    pub lessons: BTreeMap<String, LessonPlace>,
    /// The lesson that was on screen in place of a game.
    pub open_lesson: Option<String>,
    pub drill: Option<KeptDrill>,
    pub drafts: Drafts,
    /// Wins that the history may not have yet, oldest first.
    pub unrecorded: Vec<Solve>,
    pub keys: Keys,
    /// Every size's session, oldest solve first.
    pub sessions: Vec<SessionSolve>,
    /// The last few puzzles of one kind that were solved in the fewest moves, oldest first.
    pub perfect_solves: Vec<Link>,
    /// The last day on which a game was played, or Home greeted the player.
    pub last_day: Option<Day>,
    pub cleared: Cleared,
    pub backup: Backup,
    pub erased: Option<Erased>,
    /// These come before `unrecorded`.
    pub history_chores: Vec<HistoryChore>,
    pub writers: Writers,
}

/// Moments, in milliseconds since 1970 in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Backup {
    pub exported_ms: Option<i64>,
    /// When the player was last told that this browser may clear its storage.
    pub reminded_ms: Option<i64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonPlace {
    /// From 0.
    pub step: usize,
    pub moves: Vec<Move>,
    /// The moves made in its other steps.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub other_steps: BTreeMap<usize, Vec<Move>>,
}

/// What was typed, drawn or begun, and is no game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Drafts {
    pub open_box: String,
    /// The goal that was chosen for it.
    pub open_goal: Option<String>,
    pub moves: String,
    #[serde(skip_serializing_if = "EditorDraft::is_empty")]
    pub editor: EditorDraft,
    /// A board on the player's table, and the moves that solve it.
    pub solution: Option<(Position, Vec<Move>)>,
    /// How many of those have been made.
    pub solution_step: usize,
    pub sprint: Option<KeptSprint>,
    /// Which of those two is on screen in place of a game.
    pub open: Option<OpenDraft>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OpenDraft {
    Solution,
    Sprint,
}

/// What the editor shows, and all that its Undo and Redo lead to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
