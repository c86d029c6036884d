//! The values that a game in progress is made of.

mod any_game;
mod attempt;
mod clock;
mod guide;
mod level;

mod run;
mod terms;
mod timing;

pub(crate) use any_game::AnyGame;
pub(crate) use attempt::{Attempt, Marks, Score};
pub use clock::Clock;
pub(crate) use guide::{Guide, Quality, Solution};
pub(crate) use level::JourneyLevel;
pub(crate) use run::{Phase, Run};
pub(crate) use terms::{Help, NoBest, Terms};
