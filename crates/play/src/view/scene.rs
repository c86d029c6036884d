//! A board and what stands round it.

use sidle_protocol::rules::Position;
use sidle_words::Text;

use super::action::Action;
use super::card::Card;
use super::dock::Dock;
use super::stat::Stat;
use crate::board::{BoardView, Nudger};
use crate::game::Attempt;
use crate::seam::Seam;
use crate::words::names;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub board: Option<BoardView>,
    /// The finished board, where the player may not know it.
    pub goal: Option<BoardView>,
    pub dock: Dock,
    pub nudger: Option<Nudger>,
    pub toolbar: Vec<Action>,
    /// What the menu offers first.
    pub more: Vec<Action>,
    /// A game that is over has its message, figures and toolbar on this.
    pub card: Option<Card>,
}

/// What the screens of the three modes share.
#[derive(Clone, Debug, PartialEq)]
pub struct GameView {
    /// What kind of puzzle this is, and what tells it from the others.
    pub kind: Text,
    pub subtitle: Option<Text>,
    pub stats: Vec<Stat>,
    pub scene: Scene,
}

impl Scene {
    pub(crate) fn new(
        position: &Position,
        board: BoardView,
        dock: Dock,
        toolbar: Vec<Action>,
    ) -> Self {
        Self {
            board: Some(board),
            goal: position.layout().goal_view(),
            dock,
            toolbar,
            ..Self::default()
        }
    }
}

impl GameView {
    pub(crate) fn new(attempt: &Attempt, stats: Vec<Stat>, scene: Scene) -> Self {
        let (kind, subtitle) = (names::title(attempt), names::subtitle(attempt));
        Self {
            kind,
            subtitle,
            stats,
            scene,
        }
    }
}
