//! Each mode's game, and the shelf of unfinished ones.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sidle_rules::{Metric, Position};

use super::games::{self, HoldsGames};
use super::salvage::salvage;
use super::writers::Stamp;
use super::{BestKind, Mode, SavedGame};

/// Restart keeps `game` and takes a new `attempt`. No two pages give the same number, nor 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    pub game: u64,
    pub attempt: u64,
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
    /// Whether the player left it by starting its puzzle again.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub restarted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) stamp: Option<Stamp>,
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

impl Kept {
    /// The board in play.
    pub fn board(&self) -> &KeptGame {
        match self {
            Self::Game(game) => game,
            Self::Run(run) => &run.current,
        }
    }

    pub(super) fn board_mut(&mut self) -> &mut KeptGame {
        match self {
            Self::Game(game) => game,
            Self::Run(run) => &mut run.current,
        }
    }

    pub(super) fn boards(&self) -> impl Iterator<Item = &SavedGame> {
        let cleared = match self {
            Self::Game(_) => &[][..],
            Self::Run(run) => &run.cleared,
        };
        cleared.iter().chain([self.board()]).map(|kept| &kept.game)
    }

    pub fn id(&self) -> Identity {
        self.board().id
    }

    pub(super) fn mode(&self) -> Mode {
        match (self, &self.board().game.puzzle.start) {
            (Self::Run(_), _) => Mode::Challenge,
            (Self::Game(_), Position::Tiles(_)) => Mode::Tiles,
            (Self::Game(_), Position::Jam(_)) => Mode::Jam,
        }
    }

    /// Whether a run is over depends on its budget, which the page judges.
    pub(super) fn holds_work(&self) -> bool {
        self.boards().any(|board| !board.reachable().is_empty())
            && !matches!(self, Self::Game(kept) if kept.game.is_won())
    }
}

impl KeptGames {
    pub fn current(&self, mode: Mode) -> Option<Kept> {
        match mode {
            Mode::Tiles => self.tiles.clone().map(Kept::Game),
            Mode::Jam => self.jam.clone().map(Kept::Game),
            Mode::Challenge => self.challenge.clone().map(Kept::Run),
        }
    }

    /// Makes `kept`, which is of this mode, its game. Gives the one that was.
    pub fn replace(&mut self, mode: Mode, kept: Option<Kept>) -> Option<Kept> {
        let (game, run) = match kept {
            Some(Kept::Game(game)) => (Some(game), None),
            Some(Kept::Run(run)) => (None, Some(run)),
            None => (None, None),
        };
        match mode {
            Mode::Tiles => std::mem::replace(&mut self.tiles, game).map(Kept::Game),
            Mode::Jam => std::mem::replace(&mut self.jam, game).map(Kept::Game),
            Mode::Challenge => std::mem::replace(&mut self.challenge, run).map(Kept::Run),
        }
    }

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
        let shelved = self.shelf.iter_mut().map(Kept::board_mut);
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
            restarted: false,
            stamp: None,
        }
    }
}
