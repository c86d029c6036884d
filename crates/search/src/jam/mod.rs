//! Generating and solving jams. `docs/jam-generator.md` explains how.

mod atlas;
mod challenge;
mod climb;
mod distances;
mod flood;
mod generator;
mod layout;
mod meter;
mod seen;
mod solver;
mod spots;

pub use atlas::Atlas;
pub use challenge::{challenge, endless};
pub use generator::{Deal, generate};
pub use solver::solve;

/// A search gives up once it has seen more positions than this.
pub const POSITION_LIMIT: usize = 5_000_000;
