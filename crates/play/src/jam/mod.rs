//! What only jams need.

mod blockers;
mod coach;
mod deals;
mod drag;
mod lessons;
mod pieces;
pub(crate) mod speech;

pub(crate) use deals::JamKind;
pub(crate) use drag::Drag;
pub(crate) use lessons::COURSE;
