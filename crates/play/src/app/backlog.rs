//! The edits that the backend has yet to confirm.
//!
//! A browser may end a page at any moment, and only a note is stored at once. So each edit is in
//! a note before its move is drawn, and whichever page next finds the note saves it.

use std::collections::BTreeMap;

use sidle_protocol::saved::{Change, Edit};

use crate::effect::Effect;
use crate::outbox::{Outbox, read_json};

#[derive(Default)]
pub(super) struct Backlog {
    own: Change,
    last_number: u32,
    /// The name of the note that holds `own`. Each text gets a new name, so that a page which
    /// removes the note that it saved can't remove a later one.
    note: Option<String>,
    /// What other pages left, by the names of their notes.
    left: BTreeMap<String, Change>,
}

/// What one save was given.
pub(super) struct Receipt {
    last_number: u32,
    left: Vec<String>,
}

impl Backlog {
    pub(super) fn new(writer: u32, seen: u64) -> Self {
        let mut backlog = Self::default();
        (backlog.own.writer, backlog.own.seen) = (writer, seen);
        backlog
    }

    pub(super) fn writer(&self) -> u32 {
        self.own.writer
    }

    pub(super) fn is_empty(&self) -> bool {
        self.own.edits.is_empty() && self.left.is_empty()
    }

    /// Whether saving it changes the history.
    pub(super) fn bears_on_history(&self) -> bool {
        let mut edits = self.own.edits.iter().map(|(_, edit)| edit);
        edits.any(|edit| matches!(edit, Edit::Win(_) | Edit::Erase(_) | Edit::Unerase))
    }

    pub(super) fn add(&mut self, edits: Vec<Edit>, outbox: &mut Outbox) {
        let is_worth_a_note = !edits.iter().all(Edit::is_clock);
        for edit in edits {
            self.last_number += 1;
            self.own
                .edits
                .retain(|(_, earlier)| !edit.outdates(earlier));
            self.own.edits.push((self.last_number, edit));
        }
        if is_worth_a_note && let Ok(text) = serde_json::to_string(&self.own) {
            let name = format!("{}-{}", self.own.writer, self.last_number);
            let replaces = self.note.replace(name.clone());
            outbox.push(Effect::WriteNote {
                name,
                text,
                replaces,
            });
        }
    }

    pub(super) fn take_up(&mut self, notes: &[(String, String)], outbox: &mut Outbox) {
        for (name, text) in notes {
            match read_json::<Change>(text) {
                Ok(change) if change.writer == self.own.writer => {}
                Ok(change) => drop(self.left.insert(name.clone(), change)),
                Err(_) => outbox.push(Effect::RemoveNote(name.clone())),
            }
        }
    }

    pub(super) fn changes(&self) -> Vec<Change> {
        let mut changes = Vec::from_iter(self.left.values().cloned());
        // Two notes of one page can both have been seen, and the later may lack the earlier's edits.
        changes.sort_by_key(|change| change.edits.last().map(|last| last.0));
        changes.push(self.own.clone());
        changes
    }

    pub(super) fn receipt(&self) -> Receipt {
        Receipt {
            last_number: self.last_number,
            left: self.left.keys().cloned().collect(),
        }
    }

    pub(super) fn confirm(&mut self, receipt: Receipt, revision: u64, outbox: &mut Outbox) {
        (self.own.edits).retain(|&(number, _)| number > receipt.last_number);
        self.left.retain(|name, _| !receipt.left.contains(name));
        let mut spent = receipt.left;
        if self.own.edits.is_empty() {
            self.own.seen = revision;
            spent.extend(self.note.take());
        }
        (spent.into_iter()).for_each(|name| outbox.push(Effect::RemoveNote(name)));
    }
}
