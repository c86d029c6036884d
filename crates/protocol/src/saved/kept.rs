//! Each mode's game, and the shelf of unfinished ones.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sidle_rules::{Metric, Move, Position, write_moves};

use super::salvage::salvage;
use super::writers::Stamp;
use super::{BestKind, Mode, RatedMark, soundness};
use crate::fingerprint::digest;
use crate::race::Trace;
use crate::{Day, Game, Link, Puzzle};

/// Restart keeps `game` and takes a new `attempt`. No two pages give the same number, nor 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    pub game: u64,
    pub attempt: u64,
}

/// The board is not stored: it is the puzzle's start after `moves`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptGame {
    pub puzzle: Puzzle,
    pub moves: Vec<Move>,
    /// Undone moves, in the order that Redo plays them.
    pub redo: Vec<Move>,
    /// `None` until the first move starts the clock.
    pub elapsed_ms: Option<u32>,
    pub assisted: bool,
    /// The day whose daily puzzle this is.
    pub daily: Option<Day>,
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
    /// The solve that it is raced against.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<Arc<Trace>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rated: Option<RatedMark>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stamp: Option<Stamp>,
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
    Game(#[serde(deserialize_with = "soundness::game")] KeptGame),
    Run(#[serde(deserialize_with = "soundness::run")] KeptRun),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptGames {
    /// The one that was last on screen.
    pub mode: Mode,
    #[serde(deserialize_with = "soundness::tiles")]
    pub tiles: Option<KeptGame>,
    #[serde(deserialize_with = "soundness::jam")]
    pub jam: Option<KeptGame>,
    #[serde(deserialize_with = "soundness::challenge")]
    pub challenge: Option<KeptRun>,
    /// Unfinished games that others replaced, oldest first.
    pub shelf: Vec<Kept>,
}

impl KeptGame {
    /// With no move made.
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            moves: Vec::new(),
            redo: Vec::new(),
            elapsed_ms: None,
            assisted: false,
            daily: None,
            id: Identity::default(),
            times_ms: Vec::new(),
            repeat: false,
            proven: Vec::new(),
            new_bests: Vec::new(),
            paused: false,
            restarted: false,
            rival: None,
            rated: None,
            stamp: None,
        }
    }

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

    pub(super) fn is_sound(&self, game: Game) -> bool {
        let Puzzle { link, start, .. } = &self.puzzle;
        let is_its_day = |day: Day| day.is_possible() && Link::daily(game, day) == *link;
        link.game() == game
            && self.puzzle.is_consistent()
            && !matches!(start, Position::Tiles(board) if !board.is_solvable())
            && self.daily.is_none_or(is_its_day)
            && start.after_all(&self.reachable()).is_some()
            // A stage counts cells, and no route has fewer cells than slides.
            && !self.puzzle.is_beaten_by(&self.moves, Metric::Cells)
    }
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

    pub(super) fn boards(&self) -> impl Iterator<Item = &KeptGame> {
        let cleared = match self {
            Self::Game(_) => &[][..],
            Self::Run(run) => &run.cleared,
        };
        cleared.iter().chain([self.board()])
    }

    pub fn id(&self) -> Identity {
        self.board().id
    }

    pub(super) fn mode(&self) -> Mode {
        match self {
            Self::Run(_) => Mode::Challenge,
            Self::Game(kept) => Game::of(&kept.puzzle.start).into(),
        }
    }

    /// Whether a run is over depends on its budget, which the page judges.
    pub(super) fn holds_work(&self) -> bool {
        self.boards().any(|board| !board.reachable().is_empty())
            && !matches!(self, Self::Game(kept) if kept.is_won())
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

    /// The board in play in this mode.
    pub fn board_mut(&mut self, mode: Mode) -> Option<&mut KeptGame> {
        match mode {
            Mode::Tiles => self.tiles.as_mut(),
            Mode::Jam => self.jam.as_mut(),
            Mode::Challenge => self.challenge.as_mut().map(|run| &mut run.current),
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
