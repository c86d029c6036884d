//! Each mode's game in progress.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use sidle_rules::{Move, Position};

use super::file::salvage;
use crate::{Day, Link, Puzzle};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Tiles,
    Jam,
    Challenge,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Games {
    /// The one on screen.
    pub mode: Mode,
    #[serde(deserialize_with = "tiles")]
    pub tiles: Option<SavedGame>,
    #[serde(deserialize_with = "jam")]
    pub jam: Option<SavedGame>,
    #[serde(deserialize_with = "run")]
    pub challenge: Option<SavedRun>,
    /// Unfinished games that New, Restart or a link replaced, oldest first.
    pub shelf: Vec<ShelvedGame>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ShelvedGame {
    Game(#[serde(deserialize_with = "free_play")] SavedGame),
    Run(#[serde(deserialize_with = "shelved_run")] SavedRun),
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

impl Games {
    pub(super) fn salvage(stored: Option<&Value>, dropped: &mut u32) -> Self {
        let mut stored = stored.cloned();
        let shelf = stored
            .as_mut()
            .and_then(|games| games.as_object_mut()?.remove("shelf"));
        Self {
            shelf: salvage(shelf.as_ref(), dropped),
            ..salvage(stored.as_ref(), dropped)
        }
    }
}

impl SavedGame {
    fn is_sound_tiles(&self) -> bool {
        self.has_tile_link()
            && matches!(self.puzzle.start, Position::Tiles(board) if board.is_solvable())
            && self.replays()
    }

    fn is_sound_jam(&self) -> bool {
        !self.has_tile_link() && matches!(self.puzzle.start, Position::Jam(_)) && self.replays()
    }

    fn has_tile_link(&self) -> bool {
        matches!(
            self.puzzle.link,
            Link::Tiles { .. } | Link::Board(Position::Tiles(_))
        )
    }

    fn replays(&self) -> bool {
        let now = self.puzzle.start.after_all(&self.moves);
        now.and_then(|now| now.after_all(&self.redo)).is_some()
    }
}

impl SavedRun {
    fn is_sound(&self) -> bool {
        self.cleared
            .iter()
            .chain([&self.current])
            .all(SavedGame::is_sound_jam)
    }
}

fn tiles<'de, D: Deserializer<'de>>(source: D) -> Result<Option<SavedGame>, D::Error> {
    checked(source, |game: &Option<SavedGame>| {
        game.iter().all(SavedGame::is_sound_tiles)
    })
}

fn jam<'de, D: Deserializer<'de>>(source: D) -> Result<Option<SavedGame>, D::Error> {
    checked(source, |game: &Option<SavedGame>| {
        game.iter().all(SavedGame::is_sound_jam)
    })
}

fn run<'de, D: Deserializer<'de>>(source: D) -> Result<Option<SavedRun>, D::Error> {
    checked(source, |run: &Option<SavedRun>| {
        run.iter().all(SavedRun::is_sound)
    })
}

fn free_play<'de, D: Deserializer<'de>>(source: D) -> Result<SavedGame, D::Error> {
    checked(source, |game: &SavedGame| {
        game.is_sound_tiles() || game.is_sound_jam()
    })
}

fn shelved_run<'de, D: Deserializer<'de>>(source: D) -> Result<SavedRun, D::Error> {
    checked(source, SavedRun::is_sound)
}

fn checked<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    source: D,
    is_sound: fn(&T) -> bool,
) -> Result<T, D::Error> {
    Some(T::deserialize(source)?)
        .filter(is_sound)
        .ok_or_else(|| Error::custom("an illegal game"))
}
