//! What each level of a journey has earned.

use serde::{Deserialize, Serialize};

use crate::Game;

pub const MOST_STARS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelResult {
    pub game: Game,
    pub level: u16,
    pub stars: u8,
    /// The fewest moves of a win without help.
    pub best: Option<u32>,
}

impl LevelResult {
    pub fn of_win(game: Game, level: u16, moves: u32, par: u32, is_assisted: bool) -> Self {
        let stars = match moves {
            _ if is_assisted => 1,
            moves if moves <= par => MOST_STARS,
            moves if moves <= Self::two_stars_within(par) => 2,
            _ => 1,
        };
        let best = (!is_assisted).then_some(moves);
        Self {
            game,
            level,
            stars,
            best,
        }
    }

    /// A quarter more than par, rounded up.
    pub fn two_stars_within(par: u32) -> u32 {
        par.saturating_add(par.div_ceil(4))
    }

    pub(super) fn key(&self) -> (Game, u16) {
        (self.game, self.level)
    }

    pub(super) fn is_possible(&self) -> bool {
        (1..=MOST_STARS).contains(&self.stars) && self.level > 0 && self.best != Some(0)
    }

    pub(super) fn improve(&mut self, other: Self) {
        self.stars = self.stars.max(other.stars);
        self.best = self.best.into_iter().chain(other.best).min();
    }
}
