//! What a tap, a drag or a key amounts to.

use sidle_protocol::rules::{Direction, Move};
use sidle_words::Text;

use super::event::Piece;

pub(super) enum Gesture {
    /// It changed nothing, or only what the player is pointing at.
    Nothing,
    /// A piece was taken hold of, which is enough to take over from the solver.
    Grasp,
    Move(Move),
    /// With the piece and the way it was pushed, where there is one, and the reason.
    Blocked(Option<Piece>, Option<Direction>, Text),
}
