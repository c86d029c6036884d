//! A square lot of cars and trucks, with one starred car to free.

mod level;
mod livery;
mod lot;
mod text;
mod vehicle;

pub use level::{CHALLENGE_STAGES, Level, SIDES};
pub use livery::{Colour, Livery, RoofMark};
pub use lot::{Edge, LOT_SIDES, Lot, Square};
pub(crate) use text::read_slide;
pub use vehicle::{Axis, Slide, Vehicle};
