//! What is done in the editor.

use sidle_protocol::Game;
use sidle_protocol::rules::Direction;
use sidle_protocol::rules::jam::Colour;

/// Squares are numbered from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Tap(usize),
    /// A pointer that went down on one square is over another. Dropping it makes the change.
    Drag(usize, usize),
    /// A whole drag at once.
    Swap(usize, usize),
    /// A whole drag from the cursor to the next square.
    Push(Direction),
    LetGo,
    Clear,
    /// Show the step at this place among the drafts.
    Restore(usize),
    Game(Game),
    /// The width and the height.
    Size(u8, u8),
    /// These six act on the chosen vehicle. Remove also takes a number off a frame.
    Paint(Colour),
    Star,
    Exit,
    Move,
    Turn,
    Remove,
    /// The next tile; 0 is the gap.
    Number(u8),
    Digit(u8),
    /// By its place among the named goals. `None` shows the goal to be changed, or goes back.
    Goal(Option<usize>),
}
