//! The unfinished games that others replaced, and the rule for which of them may go.

use crate::game::AnyGame;

/// Past this many games, a stray one makes room.
const TIDY_FROM: usize = 12;
const STRAY_CELLS: u32 = 3;
/// Every save rewrites the shelf, so past this many any game makes room for a longer one.
const MOST_GAMES: usize = 100;

/// Oldest first.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Shelf(Vec<AnyGame>);

/// The tries of one game, each with the place that it had.
pub(crate) type Removed = Vec<(usize, AnyGame)>;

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

    /// The place of each game's longest try, newest first.
    pub(crate) fn rows(&self) -> Vec<usize> {
        let is_row = |&place: &usize| self.longest_try(self.0[place].id().game) == Some(place);
        (0..self.0.len()).rev().filter(is_row).collect()
    }

    pub(super) fn take(&mut self, place: usize) -> Option<AnyGame> {
        (place < self.0.len()).then(|| self.0.remove(place))
    }

    /// No game ever goes for the sake of a shorter one.
    pub(super) fn add(&mut self, newcomer: AnyGame) {
        let (game, work) = (newcomer.id().game, newcomer.work());
        let longer_try = (self.longest_try(game).map(|place| &self.0[place]))
            .filter(|earlier| earlier.work() > work)
            .map(AnyGame::id);
        (self.0).retain(|other| other.id().game != game || Some(other.id()) == longer_try);

        let mut others = self.rows();
        others.retain(|&place| self.0[place].id().game != game);
        let shortest = others.iter().rev().map(|&place| &self.0[place]);
        if let Some(shortest) = shortest.min_by_key(|other| other.work()) {
            let is_stray = shortest.work() <= (0, STRAY_CELLS);
            let room = if is_stray { TIDY_FROM } else { MOST_GAMES };
            if others.len() >= room && shortest.work() <= work {
                self.remove(shortest.id().game);
            }
        }
        self.0.push(newcomer);
    }

    /// Takes every try of a game off the shelf.
    pub(crate) fn remove(&mut self, game: u32) -> Removed {
        let all = std::mem::take(&mut self.0).into_iter().enumerate();
        let (removed, kept): (Removed, Removed) = all.partition(|(_, it)| it.id().game == game);
        self.0 = kept.into_iter().map(|(_, it)| it).collect();
        removed
    }

    pub(crate) fn restore(&mut self, removed: Removed) {
        for (place, game) in removed {
            self.0.insert(place.min(self.0.len()), game);
        }
    }

    fn longest_try(&self, game: u32) -> Option<usize> {
        let tries = (0..self.0.len()).filter(|&place| self.0[place].id().game == game);
        tries.max_by_key(|&place| self.0[place].work())
    }
}
