//! What is good in Sidle's puzzles: deals, tables, solvers and the jam generator.
//!
//! Work is bounded by counts of positions, so no answer depends on a clock or on how many
//! threads ran.

pub mod jam;
pub mod tiles;

mod dice;
mod meter;
mod watch;

pub use watch::{Failure, Watch};
