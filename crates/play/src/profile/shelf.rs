//! The unfinished games that others replaced, and the rule for which of them may go.

use sidle_protocol::saved::Identity;

use crate::game::AnyGame;

/// Past this many games, a stray one makes room.
const TIDY_FROM: usize = 12;
const STRAY_CELLS: u32 = 3;
/// Every save rewrites the shelf, so past this many any game makes room for a longer one.
const MOST_GAMES: usize = 100;
const MOST_TRIES: usize = 5;

/// Oldest first.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Shelf(Vec<AnyGame>);

impl FromIterator<AnyGame> for Shelf {
    fn from_iter<I: IntoIterator<Item = AnyGame>>(games: I) -> Self {
        Self(games.into_iter().collect())
    }
}

impl Shelf {
    pub(crate) fn all(&self) -> &[AnyGame] {
        &self.0
    }

    pub(super) fn all_mut(&mut self) -> &mut [AnyGame] {
        &mut self.0
    }

    /// The place of the try that stands for each game, newest first: its latest that is no stray.
    pub(crate) fn rows(&self) -> Vec<usize> {
        let is_row = |&place: &usize| {
            let tries = || self.tries(self.0[place].id().game);
            // Restarting a level to be rid of help is no slip.
            let is_helped_level =
                |it: usize| self.0[it].attempt().is_level() && self.0[it].attempt().marks.assisted;
            let is_meant = tries().any(is_helped_level);
            tries()
                .rfind(|&it| is_meant || !is_stray(self.0[it].work()))
                .or(tries().next())
                == Some(place)
        };
        (0..self.0.len()).rev().filter(is_row).collect()
    }

    pub(super) fn take(&mut self, place: usize) -> Option<AnyGame> {
        (place < self.0.len()).then(|| self.0.remove(place))
    }

    /// Within the bounds, nothing goes for the sake of something shorter.
    pub(super) fn add(&mut self, newcomer: AnyGame) {
        let (game, work) = (newcomer.id().game, newcomer.work());
        self.0
            .retain(|other| other.id().game != game || other.work() > work);
        let spare = self.tries(game).nth(MOST_TRIES - 1);
        if let Some(shortest) = spare {
            self.0.remove(shortest);
        }
        let others = self
            .rows()
            .into_iter()
            .rev()
            // Each level keeps its game, and there are only so many levels.
            .filter(|&place| !self.0[place].attempt().is_level())
            .map(|place| self.0[place].id().game);
        let others: Vec<u32> = others.filter(|&other| other != game).collect();
        let longest_try = |other: u32| self.tries(other).map(|it| self.0[it].work()).max();
        let lengths = others
            .iter()
            .filter_map(|&other| Some((longest_try(other)?, other)));
        if let Some((least, shortest)) = lengths.min_by_key(|&(work, _)| work) {
            let room = if is_stray(least) {
                TIDY_FROM
            } else {
                MOST_GAMES
            };
            if others.len() >= room && least <= work {
                self.remove(shortest);
            }
        }
        self.0.push(newcomer);
    }

    /// Takes every try of a game off the shelf.
    pub(crate) fn remove(&mut self, game: u32) -> Vec<AnyGame> {
        self.0.extract_if(.., |it| it.id().game == game).collect()
    }

    /// Puts removed games back, in the order that the shelf had with them.
    pub(crate) fn restore(&mut self, removed: Vec<AnyGame>, order: &[Identity]) {
        self.0.extend(removed);
        let place = |game: &AnyGame| order.iter().position(|&id| id == game.id());
        self.0.sort_by_key(|game| place(game).unwrap_or(usize::MAX));
    }

    /// Oldest first, which is also longest first.
    fn tries(&self, game: u32) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.0.len()).filter(move |&place| self.0[place].id().game == game)
    }
}

fn is_stray(work: (usize, u32)) -> bool {
    work <= (0, STRAY_CELLS)
}
