//! The way back: unfinished games that New, Restart or a link replaced.

use sidle_protocol::Link;
use sidle_protocol::saved::{Mode, ShelvedGame};

use super::App;
use crate::game::{Attempt, Run};

/// Every save rewrites the shelf, so it is bounded.
const GAMES_KEPT: usize = 12;

pub(crate) enum Shelved {
    Game(Attempt),
    Run(Run),
}

impl Shelved {
    pub(crate) fn attempt(&self) -> &Attempt {
        match self {
            Self::Game(attempt) => attempt,
            Self::Run(run) => &run.current,
        }
    }

    pub(crate) fn mode(&self) -> Mode {
        match self {
            Self::Game(attempt) => App::mode_of(&attempt.puzzle().link),
            Self::Run(_) => Mode::Challenge,
        }
    }

    /// How much of the player's work it holds.
    pub(crate) fn cells(&self) -> u32 {
        match self {
            Self::Game(attempt) => attempt.counts().cells,
            Self::Run(run) => run.total(),
        }
    }

    pub(super) fn to_saved(&self) -> ShelvedGame {
        match self {
            Self::Game(attempt) => ShelvedGame::Game(attempt.to_saved(0)),
            Self::Run(run) => ShelvedGame::Run(run.to_saved()),
        }
    }

    pub(super) fn from_saved(saved: ShelvedGame) -> Option<Self> {
        match saved {
            ShelvedGame::Game(game) => Attempt::from_saved(game).map(Self::Game),
            ShelvedGame::Run(run) => Run::from_saved(run).map(Self::Run),
        }
    }
}

impl App {
    /// A full shelf gives up its shortest game, so that stray moves can't push out a long one.
    pub(super) fn shelve(&mut self, game: Shelved) {
        let shortest = (0..self.shelf.len()).min_by_key(|&place| self.shelf[place].cells());
        if let Some(place) = shortest.filter(|_| self.shelf.len() >= GAMES_KEPT) {
            self.shelf.remove(place);
        }
        self.shelf.push(game);
        self.offer_way_back();
    }

    /// Restart level shelves a copy of the run, which must not become a second life.
    pub(super) fn unshelve_lost_run(&mut self) {
        if let Some(lost) = &self.challenge {
            self.shelf
                .retain(|game| !matches!(game, Shelved::Run(run) if run.led_to(lost)));
        }
    }

    /// The place of the newest game of this mode.
    pub(crate) fn last_shelved(&self) -> Option<usize> {
        self.shelf.iter().rposition(|game| game.mode() == self.mode)
    }

    pub(super) fn find_shelved(&self, link: &Link) -> Option<usize> {
        let is_linked = |game: &Shelved| {
            game.attempt().puzzle().link == *link && game.mode() == Self::mode_of(link)
        };
        self.shelf.iter().rposition(is_linked)
    }

    pub(super) fn go_back(&mut self) {
        if let Some(place) = self.last_shelved() {
            self.resume(place);
        }
    }

    pub(super) fn resume(&mut self, place: usize) {
        if place < self.shelf.len() {
            self.close_dialog();
            match self.shelf.remove(place) {
                Shelved::Game(attempt) => self.begin(attempt),
                Shelved::Run(run) => self.begin_run(run),
            }
        }
    }
}
