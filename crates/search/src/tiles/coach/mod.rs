//! Tiles as a person solves them: taught routes, drills, and review by method.

mod cause;
mod circle;
mod cut;
mod drill;
mod exercise;
mod judge;
mod recognise;
mod trail;

pub use super::plan::Method;
pub use super::taught::part::{Aim, Part};
pub use super::taught::teacher::{Leg, teach, teach_stage};

pub use drill::deal_drill;
pub use exercise::Exercise;
pub use judge::{PlayedStage, review_as, review_by_method};
pub use sidle_rules::tiles::Cause;
