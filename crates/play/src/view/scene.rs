//! A board and what stands round it.

use sidle_protocol::rules::Position;
use sidle_words::Text;

use super::action::Action;
use super::dock::Dock;
use super::picker::PickerView;
use super::stat::Stat;
use crate::board::{BoardView, Nudger};
use crate::seam::Seam;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub board: Option<BoardView>,
    /// The finished board, where it is not the usual one.
    pub goal: Option<BoardView>,
    pub dock: Dock,
    pub nudger: Option<Nudger>,
    pub toolbar: Vec<Action>,
}

/// What the screens of the three modes share.
#[derive(Clone, Debug, PartialEq)]
pub struct GameView {
    /// What kind of puzzle this is, and what tells it from the others.
    pub kind: Text,
    pub subtitle: Option<Text>,
    pub picker: PickerView,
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
            nudger: None,
            toolbar,
        }
    }
}
