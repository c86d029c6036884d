//! Taught routes, drills and review by method.

mod drills;
mod player;
mod reviewing;
mod simulated;
#[path = "../tiles_support/mod.rs"]
mod support;
mod teaching;
