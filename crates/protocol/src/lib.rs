//! What Sidle's page and backend say to each other, and what they store.

pub mod coaching;
pub mod commands;
pub mod journey;
pub mod printing;
pub mod reading;
pub mod saved;
mod times;

mod analysis;
mod call;
mod day;
mod deal;
mod fault;
mod fingerprint;
mod game;
mod history;
mod link;
mod puzzle;
mod route;
mod tile_kind;

pub use analysis::{Analysis, Bounds, Detour};
pub use call::{Call, Command, Lane, Signal, Ticket, Update};
pub use day::Day;
pub use deal::Deal;
pub use fault::Fault;
pub use fingerprint::Fingerprint;
pub use game::Game;
pub use history::{Average, Category, Solve, Summary, TrendPoint};
pub use link::Link;
pub use link::pasted::Pasted;
pub use puzzle::Puzzle;
pub use route::{Method, Route, Stage};
pub use sidle_rules as rules;
pub use tile_kind::{TILE_SIZES, TileKind};
