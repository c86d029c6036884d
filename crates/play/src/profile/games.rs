//! Each mode's game, and the shelf behind them.

use sidle_protocol::Link;
use sidle_protocol::commands::SaveClock;
use sidle_protocol::saved::{Identity, Kept, KeptGames, Mode};

use super::shelf::Shelf;
use crate::choice::Choice;
use crate::event::Now;
use crate::game::{AnyGame, mode_of};

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Games {
    /// The one that was last on screen.
    pub(super) mode: Mode,
    /// By mode.
    current: [Option<AnyGame>; 3],
    pub(crate) shelf: Shelf,
    last_number: u32,
}

/// Where a link's game is, if it is here already.
pub(crate) enum Found {
    Current(Mode),
    Shelved(usize),
}

impl Games {
    pub(crate) fn mode(&self) -> Mode {
        self.mode
    }

    pub(crate) fn of(&self, mode: Mode) -> Option<&AnyGame> {
        self.current[mode as usize].as_ref()
    }

    /// Writes back the game on screen. Once its board is decided, earlier tries at that board would
    /// be a second life.
    pub(crate) fn keep(&mut self, game: AnyGame) {
        if game.is_decided() {
            self.shelf.remove(game.id().game);
        }
        let mode = game.mode();
        self.current[mode as usize] = Some(game);
    }

    /// Makes `game` its mode's, and gives the identity of the one that went to the shelf for it.
    pub(crate) fn begin(&mut self, mut game: AnyGame, now: Now) -> Option<Identity> {
        self.stop_clocks(now);
        // In free play a puzzle is one game, however the player comes to try it again.
        if let (AnyGame::Free(attempt), 0) = (&game, game.id().game)
            && let Some((_, earlier)) = self.find(attempt.link())
        {
            game.attempt_mut().marks.id.game = earlier.id().game;
        }
        let id = &mut game.attempt_mut().marks.id;
        for number in [&mut id.game, &mut id.attempt] {
            if *number == 0 {
                self.last_number += 1;
                *number = self.last_number;
            }
        }
        let mode = game.mode();
        let replaced = self.current[mode as usize].replace(game);
        let replaced = replaced.filter(AnyGame::is_under_way)?;
        let id = replaced.id();
        self.shelf.add(replaced);
        Some(id)
    }

    pub(crate) fn unshelve(&mut self, place: usize) -> Option<AnyGame> {
        self.shelf.take(place)
    }

    pub(crate) fn place_of(&self, id: Identity) -> Option<usize> {
        self.shelf.all().iter().position(|game| game.id() == id)
    }

    /// The place of the newest shelved game of the present mode.
    pub(crate) fn last_shelved(&self) -> Option<usize> {
        (self.shelf.all().iter()).rposition(|game| game.mode() == self.mode)
    }

    /// A won puzzle is still found, to show its result, but a run that is over is not.
    pub(crate) fn find(&self, link: &Link) -> Option<(Found, &AnyGame)> {
        let mode = mode_of(link);
        let is_linked = |game: &AnyGame| game.mode() == mode && game.attempt().link() == link;
        let current = self.of(mode).filter(|game| is_linked(game));
        if let Some(game) = current.filter(|game| mode != Mode::Challenge || !game.is_over()) {
            return Some((Found::Current(mode), game));
        }
        let (shelf, mut rows) = (self.shelf.all(), self.shelf.rows().into_iter());
        let place = rows.find(|&place| is_linked(&shelf[place]))?;
        Some((Found::Shelved(place), &shelf[place]))
    }

    /// The latest unfinished game of this sort that was dealt: no level, daily or pasted board.
    pub(crate) fn find_free(&self, choice: Choice) -> Option<(Found, &AnyGame)> {
        let mode = choice.mode();
        let is_of_sort = |game: &AnyGame| {
            let link = game.attempt().link();
            let is_dealt = match (choice, link) {
                (Choice::Challenge, Link::Challenge) | (Choice::Endless, Link::Endless { .. }) => {
                    true
                }
                (Choice::Challenge | Choice::Endless, _) => false,
                _ => game.attempt().is_free_deal(),
            };
            game.mode() == mode && is_dealt
        };
        let current = self.of(mode)?;
        if is_of_sort(current) {
            // Any on the shelf gave way to another of their sort, and so were given up.
            return (!current.is_over()).then_some((Found::Current(mode), current));
        }
        let (shelf, mut rows) = (self.shelf.all(), self.shelf.rows().into_iter());
        let place = rows.find(|&place| is_of_sort(&shelf[place]))?;
        Some((Found::Shelved(place), &shelf[place]))
    }

    /// Whether this link's game is here, begun and not over.
    pub(crate) fn is_under_way(&self, link: &Link) -> bool {
        self.find(link).is_some_and(|(_, game)| game.is_under_way())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.current.iter().all(Option::is_none)
    }

    pub(crate) fn running_clock(&self, now: Now) -> Option<SaveClock> {
        self.current.iter().flatten().find_map(|game| {
            let (mode, clock) = (game.mode(), game.attempt().clock);
            clock.next_tick_ms(now.steady_ms)?;
            let elapsed_ms = clock.elapsed_ms(now.steady_ms)?;
            Some(SaveClock { mode, elapsed_ms })
        })
    }

    pub(crate) fn stop_clocks(&mut self, now: Now) {
        for game in self.current.iter_mut().flatten() {
            game.attempt_mut().clock.run(false, now.steady_ms);
        }
    }

    pub(super) fn unfinished_mut(&mut self) -> impl Iterator<Item = &mut AnyGame> {
        let all = (self.current.iter_mut().flatten()).chain(self.shelf.all_mut());
        all.filter(|game| !game.is_over())
    }

    pub(super) fn to_kept(&self, now: Now) -> KeptGames {
        let mut kept = KeptGames::default();
        kept.mode = self.mode;
        kept.shelf = (self.shelf.all().iter().map(|game| game.to_kept(now))).collect();
        for game in self.current.iter().flatten() {
            match game.to_kept(now) {
                Kept::Game(tiles) if game.mode() == Mode::Tiles => kept.tiles = Some(tiles),
                Kept::Game(jam) => kept.jam = Some(jam),
                Kept::Run(run) => kept.challenge = Some(run),
            }
        }
        kept
    }

    pub(super) fn from_kept(kept: KeptGames) -> Self {
        let current = [
            kept.tiles.map(Kept::Game),
            kept.jam.map(Kept::Game),
            kept.challenge.map(Kept::Run),
        ];
        let current = current.map(|game| game.map(AnyGame::from_kept));
        let shelf: Shelf = kept.shelf.into_iter().map(AnyGame::from_kept).collect();
        let all = current.iter().flatten().chain(shelf.all());
        let numbers = all.map(|game| game.id().game.max(game.id().attempt));
        Self {
            mode: kept.mode,
            last_number: numbers.max().unwrap_or(0),
            current,
            shelf,
        }
    }
}
