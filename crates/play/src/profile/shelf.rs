//! The unfinished games that others replaced, and the rule for which of them may go.

use std::rc::Rc;

use sidle_protocol::saved::Identity;

use crate::game::AnyGame;

const STRAY_CELLS: u32 = 3;
const MOST_STRAYS: usize = 12;

/// Oldest first. Copies share their games, so that a move costs the same however many there are.
#[derive(Clone, Default)]
pub(crate) struct Shelf(Rc<Vec<AnyGame>>);

impl PartialEq for Shelf {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl FromIterator<AnyGame> for Shelf {
    fn from_iter<I: IntoIterator<Item = AnyGame>>(games: I) -> Self {
        Self(Rc::new(games.into_iter().collect()))
    }
}

impl Shelf {
    pub(crate) fn all(&self) -> &[AnyGame] {
        &self.0
    }

    pub(super) fn all_mut(&mut self) -> &mut Vec<AnyGame> {
        Rc::make_mut(&mut self.0)
    }

    /// The place of the try to go on with, in the newest game that is wanted.
    pub(super) fn resumable(&self, is_wanted: impl Fn(&AnyGame) -> bool) -> Option<usize> {
        let newest = self.0.iter().rposition(is_wanted)?;
        let game = self.0[newest].id().game;
        let mut tries = (0..=newest).filter(|&place| self.0[place].id().game == game);
        let is_helped_level =
            |it: usize| self.0[it].attempt().is_level() && self.0[it].attempt().marks.assisted;
        // Restarting a level to be rid of help is no slip, as another restart may have been.
        if is_helped_level(newest) && self.0[newest].attempt().marks.restarted {
            return None;
        }
        let is_meant = tries.clone().any(is_helped_level);
        (tries.rfind(|&it| is_meant || !is_stray(&self.0[it]))).or(Some(newest))
    }

    pub(super) fn take(&mut self, place: usize) -> Option<AnyGame> {
        (place < self.0.len()).then(|| self.all_mut().remove(place))
    }

    /// Only a twin of the newcomer, or the oldest of many strays, ever makes room.
    pub(super) fn add(&mut self, newcomer: AnyGame) {
        let games = self.all_mut();
        games.retain(|other| !other.is_twin_of(&newcomer));
        games.push(newcomer);
        // Each level keeps its latest try, and there are only so many levels.
        let is_spare = |&place: &usize| {
            let is_later_try = |later: &AnyGame| later.id().game == games[place].id().game;
            is_stray(&games[place])
                && (!games[place].attempt().is_level()
                    || games[place + 1..].iter().any(is_later_try))
        };
        if let Some(oldest) = (0..games.len()).rev().filter(is_spare).nth(MOST_STRAYS) {
            games.remove(oldest);
        }
    }

    /// Takes every try of a game off the shelf.
    pub(super) fn remove(&mut self, game: u64) {
        if self.0.iter().any(|it| it.id().game == game) {
            self.all_mut().retain(|it| it.id().game != game);
        }
    }

    /// Puts a game back, in the order that the shelf had with it.
    pub(super) fn restore(&mut self, game: AnyGame, order: &[Identity]) {
        let later = Vec::from_iter(order.iter().skip_while(|&&id| id != game.id()));
        let place = self.0.iter().position(|it| later.contains(&&it.id()));
        let place = place.unwrap_or(self.0.len());
        self.all_mut().insert(place, game);
    }
}

fn is_stray(game: &AnyGame) -> bool {
    game.work() <= (0, STRAY_CELLS) && !game.attempt().is_undecided_rated()
}
