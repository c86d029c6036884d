//! Deals, solvers and review for the tile puzzle. `docs/tile-solvers.md` tells how they work.

mod attempt;
mod beam;
mod deal;
mod deepening;
mod exact;
mod fifteen;
mod grid;
mod guide;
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

pub use deal::{deal, shuffle};
pub use review::{Detour, Review};
pub use route::{Route, Stage};
pub use solver::Solver;
