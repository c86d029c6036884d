//! Games as version 2 keeps them: what version 1 held, with an identity and the time of each move.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sidle_rules::Metric;

use super::games::{self, HoldsGames};
use super::salvage::salvage;
use super::{BestKind, Games, Mode, SavedGame, SavedRun, ShelvedGame};

/// Restart keeps `game` and takes a new `attempt`. Numbers start from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    pub game: u32,
    pub attempt: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct KeptGame {
    #[serde(flatten)]
    pub game: SavedGame,
    #[serde(default)]
    pub id: Identity,
    /// The clock's reading at each move. Empty unless every move has one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "crate::times::or_none")]
    pub times_ms: Vec<u32>,
    /// Whether its puzzle had been played before.
    #[serde(default)]
    pub repeat: bool,
    /// The fewest possible on a tile board, in each count that has been proven.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub proven: Vec<(Metric, u32)>,
    /// The bests that its win set.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub new_bests: Vec<BestKind>,
    /// Whether the player stopped its clock, which hides its board.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paused: bool,
}

/// Its identity is that of `current`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptRun {
    pub cleared: Vec<KeptGame>,
    pub current: KeptGame,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kept {
    Game(#[serde(deserialize_with = "games::free_play")] KeptGame),
    Run(#[serde(deserialize_with = "games::jam")] KeptRun),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct KeptGames {
    /// The one that was last on screen.
    pub mode: Mode,
    #[serde(deserialize_with = "games::tiles")]
    pub tiles: Option<KeptGame>,
    #[serde(deserialize_with = "games::jam")]
    pub jam: Option<KeptGame>,
    #[serde(deserialize_with = "games::jam")]
    pub challenge: Option<KeptRun>,
    /// Unfinished games that others replaced, oldest first.
    pub shelf: Vec<Kept>,
}

impl KeptGames {
    pub(super) fn salvage(stored: Option<&Value>, dropped: &mut u32) -> Self {
        let mut stored = stored.cloned();
        let shelf = (stored.as_mut()).and_then(|games| games.as_object_mut()?.remove("shelf"));
        Self {
            shelf: salvage(shelf.as_ref(), dropped),
            ..salvage(stored.as_ref(), dropped)
        }
    }

    /// The board in play of every game.
    pub(super) fn each_mut(&mut self) -> impl Iterator<Item = &mut KeptGame> {
        let shelved = self.shelf.iter_mut().map(|kept| match kept {
            Kept::Game(game) => game,
            Kept::Run(run) => &mut run.current,
        });
        let run = self.challenge.iter_mut().map(|run| &mut run.current);
        (self.tiles.iter_mut().chain(&mut self.jam))
            .chain(run)
            .chain(shelved)
    }
}

impl HoldsGames for KeptGame {
    fn all(&self, is_sound: fn(&SavedGame) -> bool) -> bool {
        is_sound(&self.game)
    }
}

impl HoldsGames for KeptRun {
    fn all(&self, is_sound: fn(&SavedGame) -> bool) -> bool {
        (self.cleared.iter().chain([&self.current])).all(|kept| is_sound(&kept.game))
    }
}

impl From<SavedGame> for KeptGame {
    fn from(game: SavedGame) -> Self {
        Self {
            game,
            id: Identity::default(),
            times_ms: Vec::new(),
            repeat: false,
            proven: Vec::new(),
            new_bests: Vec::new(),
            paused: false,
        }
    }
}

impl From<KeptRun> for SavedRun {
    fn from(run: KeptRun) -> Self {
        Self {
            cleared: run.cleared.into_iter().map(|kept| kept.game).collect(),
            current: run.current.game,
        }
    }
}

impl From<KeptGames> for Games {
    fn from(games: KeptGames) -> Self {
        let shelved = |kept: Kept| match kept {
            Kept::Game(kept) => ShelvedGame::Game(kept.game),
            Kept::Run(run) => ShelvedGame::Run(run.into()),
        };
        Self {
            mode: games.mode,
            tiles: games.tiles.map(|kept| kept.game),
            jam: games.jam.map(|kept| kept.game),
            challenge: games.challenge.map(SavedRun::from),
            shelf: games.shelf.into_iter().map(shelved).collect(),
        }
    }
}
