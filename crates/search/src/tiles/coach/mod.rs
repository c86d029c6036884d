//! Tiles as a person solves them: taught routes, drills, and review by method.

mod cause;
mod cut;
mod drill;
mod exercise;
mod judge;
mod pair;
mod part;
mod recognise;
mod teacher;
mod trail;

pub use super::plan::Method;
pub use cause::Cause;
pub use drill::deal_drill;
pub use exercise::Exercise;
pub use judge::{PlayedStage, review_as, review_by_method};
pub use part::{Aim, Part};
pub(super) use teacher::finish_outside;
pub use teacher::{Leg, teach};
