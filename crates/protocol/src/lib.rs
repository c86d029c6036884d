//! What Sidle's page and backend say to each other, and what they store.

pub mod commands;
pub mod journey;
pub mod printing;
pub mod race;
pub mod rating;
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
mod jam;
mod link;
mod puzzle;
mod route;
mod sprint;
mod tiles;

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
pub use sprint::Sprint;
pub use tiles::coaching;
pub use tiles::kind::{TILE_SIZES, TileKind};
