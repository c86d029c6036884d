//! What only jams need.

mod blockers;
mod drag;
mod livery;

pub(crate) use blockers::{Block, chain_of_blockers, link_of_chain};
pub(crate) use drag::Drag;
pub use livery::{Colour, Livery, RoofMark};
