//! What only free play of tiles has: the clock, the session and the count of moves to go.

pub(super) mod counter;
pub(super) mod panel;
pub(super) mod pause;
pub(super) mod session;
