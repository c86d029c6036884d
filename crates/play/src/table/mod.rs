//! The board in hand, shared by the screens that play: an attempt, what the player is touching,
//! and the help that they are getting.

mod gesture;
mod hand;
mod helper;
mod hint;
mod jam;
mod playback;
mod search;
mod tiles;
mod turn;

pub(crate) use turn::Table;
