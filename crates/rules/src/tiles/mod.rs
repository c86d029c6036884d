//! Numbered tiles and one gap in a rectangular frame.

mod board;
mod goal;
mod method;
mod parity;
mod text;

pub use board::{Board, Push, SIDES};
pub use goal::Goal;
pub use method::{Aim, Cause, Part};
pub use parity::Parity;
pub(crate) use text::{BEFORE_GOAL, read_push};
