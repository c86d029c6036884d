//! When a game is assisted, a repeat, or the day's own puzzle.

use sidle_protocol::saved::Records;
use sidle_protocol::{Day, Fingerprint, Link};

use super::contents::Profile;
use crate::game::{AnyGame, Attempt, Marks};

impl Profile {
    /// Makes the records and a game in free play agree, whichever of them has a mark. The records
    /// keep marks by puzzle, so that no way of starting again can shed one.
    pub(crate) fn share_marks(&mut self, attempt: &Attempt, today: Day) -> Marks {
        let mut marks = share_marks(&mut self.records, attempt);
        // A daily counts for its streak once it has been open on its day, however it was come by.
        let game = attempt.game();
        if let Some(day) = attempt.link().daily_on().filter(|_| !attempt.is_won()) {
            if day == today {
                self.records.note_opened_daily(game, day);
            }
            if day == today || self.records.opened_daily(game, day) {
                marks.daily = Some(day);
            }
        }
        marks
    }

    /// A win that came too early for its day has not counted, so that daily is still to play.
    pub(crate) fn is_solved_daily(&self, link: &Link, today: Day) -> bool {
        let (game, records) = (link.game(), self.records());
        link.daily_on().is_some_and(|day| {
            records.won_daily(game, day) || day < today && records.won_daily_late(game, day)
        })
    }

    /// The answer to this attempt, or a part of it, has been shown.
    pub(crate) fn note_help(&mut self, helped: &Attempt) {
        // Learning the boards of a course is part of that game.
        if !matches!(helped.link(), Link::Challenge | Link::Endless { .. }) {
            self.records.note_assisted(helped.fingerprint());
        }
        // A fresh start on a level is clean, but not a try that is under way.
        for other in self.games.unfinished_mut().map(AnyGame::attempt_mut) {
            other.marks.assisted |=
                other.is_level() && other.is_begun() && other.link() == helped.link();
        }
        if !helped.is_pasted() {
            return;
        }
        // A pasted board may be a copy of a game in progress.
        let copied = [helped.fingerprint(), Fingerprint::of(helped.position())];
        for game in self.games.unfinished_mut() {
            let attempt = game.attempt_mut();
            let moves = attempt.reachable_moves();
            let is_copy = |position| copied.contains(&Fingerprint::of(&position));
            if !attempt.marks.assisted
                && attempt.position().width() == helped.position().width()
                && attempt.puzzle().start.trail(&moves).any(is_copy)
            {
                attempt.marks.assisted = true;
                if let AnyGame::Free(attempt) = game {
                    self.records.note_assisted(attempt.fingerprint());
                }
            }
        }
    }
}

/// A win is judged as it happens, so the marks of a won game no longer change.
fn share_marks(records: &mut Records, attempt: &Attempt) -> Marks {
    let mut marks = attempt.marks.clone();
    let puzzle = attempt.fingerprint();
    let (was_assisted, was_played) = (records.was_assisted(puzzle), records.was_played(puzzle));
    if !attempt.is_won() {
        marks.assisted |= was_assisted && !attempt.sheds_help();
        marks.repeat |= was_played && !attempt.is_begun() || records.was_won_lately(puzzle);
        if marks.assisted && !was_assisted {
            records.note_assisted(puzzle);
        }
    }
    if attempt.is_begun() && !was_played {
        records.note_played(puzzle);
    }
    marks
}
