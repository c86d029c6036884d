//! What only tiles need.

pub mod coaching;
pub(crate) mod drill;
pub(crate) mod kind;
