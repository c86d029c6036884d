//! The history in memory: each win once, in order of time, with its repeats marked.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use sidle_protocol::{Fingerprint, Win};

use super::genuine::is_genuine;

#[derive(Serialize, Deserialize)]
pub(super) struct Line {
    #[serde(flatten)]
    win: Win,
    /// It was added without reading the lines above, all of which came before it, whatever the
    /// clock said.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unchecked: bool,
}

impl Line {
    pub(super) fn won_here(win: Win) -> Self {
        Self {
            win,
            unchecked: true,
        }
    }
}

#[derive(Default)]
pub(super) struct Ledger {
    oldest_first: Vec<Win>,
    puzzles: HashSet<Fingerprint>,
    /// Each with the `repeat` that it was written with.
    listed: HashSet<(Identity, bool)>,
}

type Identity = (i64, u32, Fingerprint);

impl Ledger {
    pub(super) fn wins(&self) -> &[Win] {
        &self.oldest_first
    }

    /// Takes lines in the file's order.
    pub(super) fn extend(&mut self, lines: Vec<Line>) {
        for Line { mut win, unchecked } in lines {
            let identity @ (.., puzzle) = identity(&win);
            if is_genuine(&win) && self.listed.insert((identity, win.solve.repeat)) {
                let was_won = !self.puzzles.insert(puzzle);
                win.solve.repeat |= unchecked && was_won;
                self.oldest_first.push(win);
            }
        }
        self.oldest_first.sort_by_key(|win| win.solve.finished_ms);
        // Two devices may each have called their win of a puzzle the first. The earlier one was.
        let mut first_wins = HashSet::new();
        for Win { solve, .. } in &mut self.oldest_first {
            solve.repeat = solve.repeat || !first_wins.insert(Fingerprint::of(&solve.puzzle.start));
        }
    }

    /// The lines that would add these wins, less any that are here already.
    pub(super) fn lacking(&self, wins: Vec<Win>) -> Vec<Line> {
        let mut known: HashSet<_> = self.listed.iter().map(|&(identity, _)| identity).collect();
        let new = wins.into_iter().filter(|win| known.insert(identity(win)));
        let unchecked = false;
        new.map(|win| Line { win, unchecked }).collect()
    }
}

fn identity(Win { solve, .. }: &Win) -> Identity {
    let puzzle = Fingerprint::of(&solve.puzzle.start);
    (solve.finished_ms, solve.time_ms, puzzle)
}
