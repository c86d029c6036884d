//! What only jams need.

mod blockers;
mod drag;

pub(crate) use blockers::{Block, chain_of_blockers, link_of_chain};
pub(crate) use drag::Drag;
pub use sidle_protocol::rules::jam::{Colour, Livery, RoofMark};
