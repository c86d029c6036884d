//! The history in memory: each win once, in order of time, with its repeats marked.

use std::collections::HashSet;

use sidle_protocol::Fingerprint;

use super::history_line::Listing;
use crate::history::{Gist, Identity};

#[derive(Default)]
pub(super) struct Ledger {
    /// As they were written, and whether each is a repeat after all.
    listings: Vec<(Listing, bool)>,
    entries: Vec<Gist>,
    puzzles: HashSet<Fingerprint>,
    listed: HashSet<Identity>,
}

impl Ledger {
    pub(super) fn entries(&self) -> &[Gist] {
        &self.entries
    }

    pub(super) fn listing(&self, place: usize) -> &Listing {
        &self.listings[place].0
    }

    /// Takes listings in the file's order.
    pub(super) fn extend(&mut self, listings: &[Listing]) {
        for &listing @ Listing {
            entry, unchecked, ..
        } in listings
        {
            if self.listed.insert(entry.identity()) {
                let was_won = !self.puzzles.insert(entry.puzzle);
                self.listings
                    .push((listing, entry.repeat || unchecked && was_won));
            }
        }
        self.listings
            .sort_by_key(|(listing, _)| listing.entry.finished_ms);
        // Two devices may each have called their win of a puzzle the first. The earlier one was.
        let mut first_wins = HashSet::with_capacity(self.puzzles.len());
        self.entries.clear();
        for (Listing { entry, .. }, repeat) in &mut self.listings {
            *repeat = *repeat || !first_wins.insert(entry.puzzle);
            self.entries.push(Gist {
                repeat: *repeat,
                ..*entry
            });
        }
    }
}
