//! Each mode's game in progress.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use sidle_rules::{Move, Position};

use crate::{Day, Link, Puzzle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Tiles,
    Jam,
    Challenge,
}

/// The `previous_` games are the ones that New, Restart or a link last replaced.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Games {
    /// The one on screen.
    pub mode: Mode,
    #[serde(deserialize_with = "tiles")]
    pub tiles: Option<SavedGame>,
    #[serde(deserialize_with = "tiles")]
    pub previous_tiles: Option<SavedGame>,
    #[serde(deserialize_with = "jam")]
    pub jam: Option<SavedGame>,
    #[serde(deserialize_with = "jam")]
    pub previous_jam: Option<SavedGame>,
    #[serde(deserialize_with = "run")]
    pub challenge: Option<SavedRun>,
    #[serde(deserialize_with = "run")]
    pub previous_challenge: Option<SavedRun>,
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

/// A challenge, an endless run, or one board on a budget.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRun {
    pub cleared: Vec<SavedGame>,
    pub current: SavedGame,
}

impl SavedGame {
    fn is_sound_tiles(&self) -> bool {
        matches!(
            self.puzzle.link,
            Link::Tiles { .. } | Link::Board(Position::Tiles(_))
        ) && matches!(self.puzzle.start, Position::Tiles(board) if board.is_solvable())
            && self.replays()
    }

    fn is_sound_jam(&self) -> bool {
        !matches!(
            self.puzzle.link,
            Link::Tiles { .. } | Link::Board(Position::Tiles(_))
        ) && matches!(self.puzzle.start, Position::Jam(_))
            && self.replays()
    }

    fn replays(&self) -> bool {
        let now = self.puzzle.start.after_all(&self.moves);
        now.and_then(|now| now.after_all(&self.redo)).is_some()
    }
}

fn tiles<'de, D: Deserializer<'de>>(source: D) -> Result<Option<SavedGame>, D::Error> {
    checked(source, SavedGame::is_sound_tiles)
}

fn jam<'de, D: Deserializer<'de>>(source: D) -> Result<Option<SavedGame>, D::Error> {
    checked(source, SavedGame::is_sound_jam)
}

fn run<'de, D: Deserializer<'de>>(source: D) -> Result<Option<SavedRun>, D::Error> {
    checked(source, |run: &SavedRun| {
        run.cleared
            .iter()
            .chain([&run.current])
            .all(SavedGame::is_sound_jam)
    })
}

fn checked<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    source: D,
    is_sound: fn(&T) -> bool,
) -> Result<Option<T>, D::Error> {
    let game = Option::<T>::deserialize(source)?;
    if game.as_ref().is_none_or(is_sound) {
        Ok(game)
    } else {
        Err(Error::custom("an illegal game"))
    }
}
