//! Where a changed game goes, and what happens when two pages have played on from one position.

use super::writers::Stamp;
use super::{Identity, Kept, KeptGame, KeptGames, Mode};

#[derive(Clone, Copy)]
pub(super) struct Author {
    pub(super) stamp: Stamp,
    /// The revision that it knew.
    pub(super) seen: u64,
}

impl Author {
    fn has_missed(self, stored: &Kept) -> bool {
        let stamp = stored.board().stamp;
        stamp.is_some_and(|it| it.writer != self.stamp.writer && it.revision > self.seen)
    }
}

impl KeptGames {
    pub(super) fn play(&mut self, kept: Kept, author: Author) {
        let stored = self.take(kept.id().attempt);
        let kept = self.reconcile(kept, stored, author);
        let replaced = self.replace(kept.mode(), Some(kept));
        self.shelf.extend(replaced.filter(Kept::holds_work));
    }

    pub(super) fn keep(&mut self, kept: Kept, author: Author) {
        let attempt = kept.id().attempt;
        if self.mode_playing(attempt).is_some() {
            return self.play(kept, author);
        }
        let place = self.place_of(attempt).unwrap_or(self.shelf.len());
        let stored = self.take(attempt);
        let kept = self.reconcile(kept, stored, author);
        self.shelf.insert(place, kept);
    }

    /// Moves that the page has not seen are not its to delete.
    pub(super) fn delete(&mut self, attempt: u64, author: Author) {
        if self.find(attempt).is_some_and(|it| !author.has_missed(&it)) {
            self.take(attempt);
        }
    }

    pub(super) fn run_clock(&mut self, attempt: u64, moves: usize, elapsed_ms: u32) {
        let is_it = |it: &&mut KeptGame| (it.id.attempt, it.moves.len()) == (attempt, moves);
        if let Some(kept) = self.each_mut().find(is_it) {
            kept.elapsed_ms = kept.elapsed_ms.max(Some(elapsed_ms));
        }
    }

    /// Adds the unfinished games of another save, but none whose moves are here already.
    pub(super) fn absorb(&mut self, mut other: Self) {
        let own = Vec::from_iter(
            Mode::ALL
                .into_iter()
                .filter_map(|mode| self.current(mode))
                .chain(self.shelf.clone()),
        );
        let current = Mode::ALL.map(|mode| other.replace(mode, None));
        let shelved = other.shelf.into_iter().map(|kept| (kept, false));
        let all = shelved.chain(current.into_iter().flatten().map(|kept| (kept, true)));
        for (mut kept, was_current) in all.filter(|(kept, _)| kept.holds_work()) {
            kept.board_mut().stamp = None;
            if own
                .iter()
                .any(|own| own.mode() == kept.mode() && own.contains(&kept))
            {
                continue;
            }
            while self.find(kept.id().attempt).is_some() {
                kept.branch();
            }
            if was_current && self.current(kept.mode()).is_none() {
                self.replace(kept.mode(), Some(kept));
            } else {
                self.shelf.push(kept);
            }
        }
    }

    /// The game that keeps the identity. Moves that only the other has go to the shelf.
    fn reconcile(&mut self, mut kept: Kept, stored: Option<Kept>, author: Author) -> Kept {
        kept.board_mut().stamp = Some(author.stamp);
        let Some(mut stored) = stored.filter(|it| author.has_missed(it)) else {
            return kept;
        };
        let is_assisted = kept.board().assisted || stored.board().assisted;
        if !kept.contains(&stored) {
            if stored.contains(&kept) {
                kept = stored;
            } else if stored.holds_work() {
                stored.branch();
                self.take(stored.id().attempt);
                self.shelf.push(stored);
            }
        }
        kept.board_mut().assisted = is_assisted;
        kept
    }

    fn mode_playing(&self, attempt: u64) -> Option<Mode> {
        let is_it = |kept: Kept| kept.id().attempt == attempt;
        (Mode::ALL.into_iter()).find(|&mode| self.current(mode).is_some_and(is_it))
    }

    fn place_of(&self, attempt: u64) -> Option<usize> {
        self.shelf.iter().position(|it| it.id().attempt == attempt)
    }

    fn find(&self, attempt: u64) -> Option<Kept> {
        match self.mode_playing(attempt) {
            Some(mode) => self.current(mode),
            None => Some(self.shelf[self.place_of(attempt)?].clone()),
        }
    }

    fn take(&mut self, attempt: u64) -> Option<Kept> {
        match self.mode_playing(attempt) {
            Some(mode) => self.replace(mode, None),
            None => Some(self.shelf.remove(self.place_of(attempt)?)),
        }
    }
}

impl Kept {
    /// Whether it has every move of `other`, board by board, counting those that Redo has.
    fn contains(&self, other: &Self) -> bool {
        let mut own = self.boards();
        other.boards().all(|theirs| {
            own.next().is_some_and(|ours| {
                ours.puzzle.start == theirs.puzzle.start
                    && ours.reachable().starts_with(&theirs.reachable())
            })
        })
    }

    /// Makes it a game of its own, by a number that every page gives it alike.
    fn branch(&mut self) {
        let number = self.board().digest(self.id().attempt);
        let (game, attempt) = (number, number);
        self.board_mut().id = Identity { game, attempt };
    }
}
