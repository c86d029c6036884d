//! The board that is being made, and the tools for it.

use sidle_protocol::Game;

use super::action::Action;
use super::board::BoardView;

#[derive(Clone, Debug, PartialEq)]
pub struct EditorView {
    pub game: Game,
    pub width: usize,
    pub height: usize,
    pub label: String,
    /// The pieces so far. `None` for a lot that has no vehicle.
    pub board: Option<BoardView>,
    /// In reading order.
    pub squares: Vec<SquareView>,
    /// The square that keys act on.
    pub cursor: usize,
    pub tools: Vec<Tools>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SquareView {
    pub label: String,
    pub is_wall: bool,
    /// It has no number yet.
    pub is_unset: bool,
    pub is_chosen: bool,
}

/// One row of tools. Among options, the chosen one is primary.
#[derive(Clone, Debug, PartialEq)]
pub enum Tools {
    /// With what is being chosen.
    Choice(&'static str, Vec<Action>),
    /// Each amount, with the buttons for less and more.
    Steppers(Vec<(String, [Action; 2])>),
    /// Each is labelled with its colour's name.
    Paints(Vec<Action>),
    Keys(Vec<Action>),
    Buttons(Vec<Action>),
}
