//! A solve of tiles as a person's method sees it: stage by stage, with one small aim at a time.

use serde::{Deserialize, Serialize};
pub use sidle_rules::tiles::{Aim, Cause, Part};
use sidle_rules::{Move, Position};

use crate::Method;

/// So few cells over par are not worth practising away.
pub const NEAR_PAR_CELLS: u32 = 4;

/// One stage to play, from a position of its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub start: Position,
    /// Frame or strips.
    pub method: Method,
    pub part: Part,
    /// The stage is done when all of these are home: its own tiles, and those of earlier stages.
    pub tiles: Vec<u8>,
    /// The cells that the method needs for it: no fewer than the lessons or the solver take.
    pub par: u32,
    /// The most cells that it can take without being called wasteful.
    pub allowance: u32,
}

impl Exercise {
    pub fn is_met_by(&self, position: &Position) -> bool {
        match position {
            Position::Tiles(board) => self.tiles.iter().all(|&tile| board.is_home(tile)),
            Position::Jam(_) => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MethodReview {
    pub method: Method,
    /// In order of play. Together they hold every move.
    pub stages: Vec<PlayedStage>,
}

/// The moves `from..until` of a solve, counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedStage {
    /// From the player's own position at `from`.
    pub exercise: Exercise,
    pub from: u32,
    pub until: u32,
    pub cells: u32,
    /// The method's own moves for the exercise: at par, or where there is a cause, at its best.
    pub model: Vec<Move>,
    /// Only for a wasteful stage, and only where its moves show one.
    pub cause: Option<Cause>,
}

impl PlayedStage {
    pub fn is_wasteful(&self) -> bool {
        self.cells > self.exercise.allowance || self.cause.is_some()
    }
}

/// A stretch of a route, played as the lessons teach it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leg {
    pub part: Part,
    pub aim: Aim,
    pub moves: Vec<Move>,
}

/// The stage that has cost a player most lately.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Weakness {
    pub method: Method,
    pub part: Part,
    /// How many cells over par it typically took.
    pub over_par: u32,
    /// How many solves were looked at.
    pub solves: u32,
}
