//! What each level of a journey has earned.

use serde::{Deserialize, Serialize};

use crate::{Game, journey};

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
        let best = (!is_assisted).then_some(moves);
        let stars = Self::stars_for(best, par);
        Self {
            game,
            level,
            stars,
            best,
        }
    }

    /// `moves` is `None` for a win with help.
    pub fn stars_for(moves: Option<u32>, par: u32) -> u8 {
        match moves {
            Some(moves) if moves <= par => MOST_STARS,
            Some(moves) if moves <= Self::two_stars_within(par) => 2,
            _ => 1,
        }
    }

    pub fn two_stars_within(par: u32) -> u32 {
        par.saturating_mul(2)
    }

    /// Older versions gave fewer stars for the same best.
    pub(super) fn raised(mut self) -> Self {
        if let Some(par) = journey::par(self.game, self.level) {
            self.stars = self.stars.max(Self::stars_for(self.best, par));
        }
        self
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
