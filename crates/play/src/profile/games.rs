//! Each mode's game, and the shelf behind them.

use sidle_protocol::Link;
use sidle_protocol::saved::{Edit, Identity, KeptGames, Mode};

use super::shelf::Shelf;
use crate::choice::Choice;
use crate::game::{AnyGame, Attempt};
use crate::now::Now;

/// How many numbers each page has for its games, as a power of two.
const NUMBER_BITS: u32 = 20;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Games {
    /// The one that was last on screen.
    pub(super) mode: Mode,
    /// By mode.
    current: [Option<AnyGame>; 3],
    pub(crate) shelf: Shelf,
    last_number: u64,
}

/// Where a game is, if it is here already.
#[derive(Clone, Copy)]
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

    pub(super) fn current(&self) -> impl Iterator<Item = &AnyGame> {
        self.current.iter().flatten()
    }

    /// Every unfinished game but the one on screen: the other modes', then the shelf, newest first.
    pub(crate) fn waiting(&self, is_at_home: bool) -> impl Iterator<Item = &AnyGame> {
        let is_waiting =
            move |game: &&AnyGame| (is_at_home || game.mode() != self.mode) && game.is_under_way();
        (self.current().filter(is_waiting)).chain(self.shelf.all().iter().rev())
    }

    /// Takes the numbers for new games from this page's own range.
    pub(crate) fn number_for(&mut self, writer: u32) {
        self.last_number = u64::from(writer) << NUMBER_BITS;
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
        let is_earlier = |other: &&AnyGame| matches!(other, AnyGame::Free(it) if it.link() == game.attempt().link());
        if let (AnyGame::Free(_), 0) = (&game, game.id().game)
            && let Some(earlier) = self.current().chain(self.shelf.all()).find(is_earlier)
        {
            game.attempt_mut().marks.id.game = earlier.id().game;
        }
        let is_fresh = game.id().attempt == 0;
        game.attempt_mut().marks.restarted = false;
        let id = &mut game.attempt_mut().marks.id;
        for number in [&mut id.game, &mut id.attempt] {
            if *number == 0 {
                self.last_number += 1;
                *number = self.last_number;
            }
        }
        let (mode, number) = (game.mode(), game.id().game);
        let replaced = self.current[mode as usize].replace(game);
        let mut replaced = replaced.filter(AnyGame::is_under_way)?;
        let id = replaced.id();
        replaced.attempt_mut().marks.restarted = is_fresh && id.game == number;
        self.shelf.add(replaced);
        Some(id)
    }

    pub(crate) fn locate(&self, attempt: u64) -> Option<Found> {
        let is_it = |game: &AnyGame| game.id().attempt == attempt;
        let current = self.current().find(|game| is_it(game));
        (current.map(|game| Found::Current(game.mode())))
            .or_else(|| self.shelf.all().iter().position(is_it).map(Found::Shelved))
    }

    pub(crate) fn take(&mut self, found: Found) -> Option<AnyGame> {
        match found {
            Found::Current(mode) => self.current[mode as usize].take(),
            Found::Shelved(place) => self.shelf.take(place),
        }
    }

    /// Puts back a game that was taken from where it was `found`, when the shelf had this order.
    pub(crate) fn restore(&mut self, game: AnyGame, found: Found, order: &[Identity]) {
        match found {
            // Another page has played on in it meanwhile.
            _ if self.locate(game.id().attempt).is_some() => {}
            Found::Current(mode) if self.of(mode).is_none() => self.keep(game),
            _ => self.shelf.restore(game, order),
        }
    }

    /// Puts back on screen what `own` has there, as these games have it. Says if that differs.
    pub(super) fn stay_on(&mut self, own: &Self) -> bool {
        (self.mode, self.last_number) = (own.mode, own.last_number);
        let Some(shown) = own.of(own.mode) else {
            return self.of(own.mode).is_some();
        };
        let found = self.locate(shown.id().attempt);
        let mut game = found.and_then(|it| self.take(it)).unwrap_or_else(|| {
            // Another page has won it, and gone on.
            let mut gone = shown.clone();
            gone.attempt_mut().marks.repeat |= shown.is_under_way();
            gone
        });
        game.attempt_mut().marks.restarted = false;
        let is_changed = !game.is_but_for_clock(shown);
        let game = if is_changed { game } else { shown.clone() };
        let other = self.current[own.mode as usize].replace(game);
        (self.shelf.all_mut()).extend(other.filter(AnyGame::is_under_way));
        is_changed
    }

    /// The newest shelved game of the present mode.
    pub(crate) fn last_shelved(&self) -> Option<Found> {
        let place = (self.shelf.all().iter()).rposition(|game| game.mode() == self.mode);
        place.map(Found::Shelved)
    }

    /// A won puzzle is still found, to show its result, but a run that is over is not.
    pub(crate) fn find(&self, link: &Link) -> Option<(Found, &AnyGame)> {
        let mode = link.mode();
        let is_linked = |game: &AnyGame| game.mode() == mode && game.attempt().link() == link;
        let current = self.of(mode).filter(|game| is_linked(game));
        if let Some(game) = current.filter(|game| mode != Mode::Challenge || !game.is_over()) {
            return Some((Found::Current(mode), game));
        }
        let place = self.shelf.resumable(is_linked)?;
        Some((Found::Shelved(place), &self.shelf.all()[place]))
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
        let place = self.shelf.resumable(is_of_sort)?;
        Some((Found::Shelved(place), &self.shelf.all()[place]))
    }

    /// The newest unfinished try that is wanted.
    pub(crate) fn find_open(&self, is_wanted: impl Fn(&Attempt) -> bool) -> Option<Found> {
        let is_it = |it: &&AnyGame| !it.is_over() && is_wanted(it.attempt());
        self.locate(
            self.current()
                .chain(self.shelf.all().iter().rev())
                .find(is_it)?
                .id()
                .attempt,
        )
    }

    /// Random, and drawn at each launch.
    pub(crate) fn writer(&self) -> u32 {
        (self.last_number >> NUMBER_BITS) as u32
    }

    /// Whether this link's game is here, begun and not over.
    pub(crate) fn is_under_way(&self, link: &Link) -> bool {
        self.find(link).is_some_and(|(_, game)| game.is_under_way())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.current.iter().all(Option::is_none)
    }

    pub(crate) fn running_clock(&self, now: Now) -> Option<Edit> {
        let is_running = |it: &&AnyGame| it.attempt().clock.running_ms(now.steady_ms).is_some();
        self.current().find(is_running)?.clock_edit(now)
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
        let mut kept = KeptGames {
            mode: self.mode,
            ..KeptGames::default()
        };
        kept.shelf = (self.shelf.all().iter().map(|game| game.to_kept(now))).collect();
        for game in self.current() {
            kept.replace(game.mode(), Some(game.to_kept(now)));
        }
        kept
    }

    pub(super) fn from_kept(mut kept: KeptGames) -> Self {
        let current = Mode::ALL.map(|mode| kept.replace(mode, None).map(AnyGame::from_kept));
        let shelf = kept.shelf.into_iter().map(AnyGame::from_kept);
        Self {
            mode: kept.mode,
            current,
            // The save can't tell when a run that another page displaced is over.
            shelf: shelf.filter(AnyGame::is_under_way).collect(),
            last_number: 0,
        }
    }
}
