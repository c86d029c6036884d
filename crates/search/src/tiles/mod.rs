//! Deals, solvers and review for the tile puzzle. `docs/tile-solvers.md` tells how they work.

pub mod coach;

mod beam;
mod bracket;
mod deal;
mod deepening;
mod detour;
mod estimator;
mod exact;
mod fifteen;
mod grid;
mod lazy;
mod ledger;
mod meter;
mod method;
mod patterns;
mod placing;
mod plan;
mod review;
mod route;
mod shortcuts;
mod solver;
mod stage_names;
mod tables;
mod viewpoint;

pub use deal::{deal, shuffle};
pub use detour::Detour;
pub use review::Review;
pub use route::{Route, Stage};
pub use solver::Solver;
