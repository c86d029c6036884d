//! The way that the lessons teach, in small steps with one aim each.

pub(super) mod pair;
pub(super) mod part;
pub(super) mod teacher;
