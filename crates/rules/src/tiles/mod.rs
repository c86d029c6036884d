//! Numbered tiles and one gap in a rectangular frame.

mod board;
mod parity;
mod text;

pub use board::{Board, Push, SIDES};
pub use parity::Parity;
pub(crate) use text::read_push;
