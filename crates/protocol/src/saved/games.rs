//! One board's moves, and the checks that a stored game passes.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use sidle_rules::{Metric, Move, Position, write_moves};

use crate::fingerprint::digest;
use crate::{Day, Game, Link, Puzzle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Tiles,
    Jam,
    Challenge,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Tiles, Self::Jam, Self::Challenge];
}

/// The board is not stored: it is the puzzle's start after `moves`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub puzzle: Puzzle,
    pub moves: Vec<Move>,
    /// Undone moves, in the order that Redo plays them.
    pub redo: Vec<Move>,
    /// `None` until the first move starts the clock.
    pub elapsed_ms: Option<u32>,
    pub assisted: bool,
    /// The day whose daily puzzle this is.
    pub daily: Option<Day>,
}

impl SavedGame {
    /// Every move that Undo or Redo can reach.
    pub(super) fn reachable(&self) -> Vec<Move> {
        [&self.moves[..], &self.redo].concat()
    }

    pub(super) fn is_won(&self) -> bool {
        let now = self.puzzle.start.after_all(&self.moves);
        now.is_some_and(|now| now.is_won())
    }

    /// A number for its puzzle and moves, which `salt` varies.
    pub(super) fn digest(&self, salt: u64) -> u64 {
        let moves = write_moves(&self.reachable());
        digest(format!("{salt} {} {moves}", self.puzzle.start).as_bytes())
    }

    fn is_sound_tiles(&self) -> bool {
        matches!(self.puzzle.start, Position::Tiles(board) if board.is_solvable())
            && self.is_sound(Game::Tiles)
    }

    fn is_sound_jam(&self) -> bool {
        matches!(self.puzzle.start, Position::Jam(_)) && self.is_sound(Game::Jam)
    }

    fn is_sound(&self, game: Game) -> bool {
        let is_its_day = |day: Day| day.is_possible() && Link::daily(game, day) == self.puzzle.link;
        self.puzzle.is_consistent()
            && self.daily.is_none_or(is_its_day)
            && self.replays()
            // A stage counts cells, and no route has fewer cells than slides.
            && !self.puzzle.is_beaten_by(&self.moves, Metric::Cells)
    }

    fn replays(&self) -> bool {
        let now = self.puzzle.start.after_all(&self.moves);
        now.and_then(|now| now.after_all(&self.redo)).is_some()
    }
}

/// A stored value with games in it, each of which is checked as it is read.
pub(super) trait HoldsGames {
    fn all(&self, is_sound: fn(&SavedGame) -> bool) -> bool;
}

impl<T: HoldsGames> HoldsGames for Option<T> {
    fn all(&self, is_sound: fn(&SavedGame) -> bool) -> bool {
        self.as_ref().is_none_or(|games| games.all(is_sound))
    }
}

pub(super) fn tiles<'de, D: Deserializer<'de>, T: Deserialize<'de> + HoldsGames>(
    source: D,
) -> Result<T, D::Error> {
    checked(source, SavedGame::is_sound_tiles)
}

pub(super) fn jam<'de, D: Deserializer<'de>, T: Deserialize<'de> + HoldsGames>(
    source: D,
) -> Result<T, D::Error> {
    checked(source, SavedGame::is_sound_jam)
}

pub(super) fn free_play<'de, D: Deserializer<'de>, T: Deserialize<'de> + HoldsGames>(
    source: D,
) -> Result<T, D::Error> {
    checked(source, |game| game.is_sound_tiles() || game.is_sound_jam())
}

fn checked<'de, D: Deserializer<'de>, T: Deserialize<'de> + HoldsGames>(
    source: D,
    is_sound: fn(&SavedGame) -> bool,
) -> Result<T, D::Error> {
    Some(T::deserialize(source)?)
        .filter(|games| games.all(is_sound))
        .ok_or_else(|| Error::custom("an illegal game"))
}
