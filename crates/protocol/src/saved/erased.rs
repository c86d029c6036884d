//! Erasing the records, with a way back that outlasts a relaunch.

use std::mem::take;

use serde::{Deserialize, Serialize};

use super::State;
use crate::Fingerprint;

/// What an erase took, for as long as it can be undone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Erased {
    pub until_ms: i64,
    taken: Box<State>,
}

/// What the backend has yet to do to the history's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HistoryChore {
    SetAside,
    BringBack,
    Destroy,
}

impl State {
    /// Games in progress stay, and so do their marks.
    pub(super) fn erase(&mut self, until_ms: i64) {
        self.unerase();
        self.cleared = Default::default();
        let taken = Box::new(Self {
            records: take(&mut self.records),
            sessions: take(&mut self.sessions),
            perfect_solves: take(&mut self.perfect_solves),
            unrecorded: take(&mut self.unrecorded),
            ..Self::default()
        });
        for kept in self.games.each_mut().filter(|it| !it.is_won()) {
            let puzzle = Fingerprint::of(&kept.puzzle.start);
            if taken.records.was_assisted(puzzle) {
                self.records.note_assisted(puzzle);
            }
            if taken.records.was_played(puzzle) {
                self.records.note_played(puzzle);
            }
        }
        self.erased = Some(Erased { until_ms, taken });
        self.history_chores.push(HistoryChore::SetAside);
    }

    pub(super) fn unerase(&mut self) {
        if let Some(erased) = self.erased.take() {
            self.absorb(*erased.taken);
            self.history_chores.push(HistoryChore::BringBack);
        }
    }

    pub(super) fn forget(&mut self, until_ms: i64) {
        if self.erased.take_if(|it| it.until_ms == until_ms).is_some() {
            self.history_chores.push(HistoryChore::Destroy);
        }
    }
}
