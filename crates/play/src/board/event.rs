//! What is done on a board.

use sidle_protocol::Method;
use sidle_protocol::rules::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Tile(u8),
    Vehicle(char),
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoardEvent {
    /// A click or a touch on a piece.
    Tap(Piece),
    /// Assistive technology pressed a piece.
    Press(Piece),
    /// Which piece has the keyboard's focus.
    Focused(Option<Piece>),
    /// The mouse came over a tile, or was over the gap, which is 0.
    Hover(u8),
    /// A finger on this tile has gone this many squares right and down. A swipe ends it.
    Pull(u8, f32, f32),
    Swipe(u8, Direction),
    /// A vehicle is being dragged this many squares from where it stood.
    Drag(char, f32),
    Drop,
    /// The system took the pointer away.
    DragLost,
    /// Slide the held vehicle this far and let it go.
    SlideHeld(i8),
    /// Slide the held vehicle one square, this way, and keep it.
    Nudge(i8),
    HoldNext,
    /// The field for typing moves now holds this text.
    MovesText(String),
    TypedMoves(String),
    SolveWith(Method),
    /// Play the best route so far, without waiting for the search.
    PlaySoFar,
    /// Make the solver's next move.
    Step,
}
