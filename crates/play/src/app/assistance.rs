//! The assisted mark. It is kept by puzzle, so that no way of starting again can shed it.

use sidle_protocol::{Fingerprint, Link, Puzzle};

use super::{App, Shelved};

impl App {
    /// The game on screen has had help.
    pub(super) fn mark_assisted(&mut self) {
        if let Some(attempt) = self.attempt_mut().filter(|attempt| !attempt.assisted) {
            attempt.assisted = true;
            let puzzle = attempt.fingerprint();
            self.records.note_assisted(puzzle);
            self.saver.hurry();
        }
    }

    /// A puzzle's answer has been shown. Learning the boards of a run is part of that game, so
    /// they are not marked.
    pub(super) fn give_away(&mut self, puzzle: &Puzzle) {
        if !matches!(puzzle.link, Link::Challenge | Link::Endless { .. }) {
            self.records.note_assisted(Fingerprint::of(&puzzle.start));
            self.reconcile_marks();
        }
    }

    /// Makes the records and the unfinished games agree, whichever of them has the mark.
    pub(super) fn reconcile_marks(&mut self) {
        let shelved = self.shelf.iter_mut().filter_map(|game| match game {
            Shelved::Game(attempt) => Some(attempt),
            Shelved::Run(_) => None,
        });
        let games = self.tiles.iter_mut().chain(&mut self.jam).chain(shelved);
        for attempt in games.filter(|attempt| !attempt.is_won()) {
            attempt.assisted |= self.records.was_assisted(attempt.fingerprint());
            if attempt.assisted {
                self.records.note_assisted(attempt.fingerprint());
            }
        }
        self.saver.hurry();
    }
}
