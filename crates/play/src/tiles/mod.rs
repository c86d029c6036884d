//! What only tiles need.

mod aims;
mod coach;
mod course;
mod deals;
mod forecast;
mod lessons;
pub(crate) mod method;
mod pieces;
mod speech;

pub(crate) use aims::is_in_line;
pub(crate) use course::COURSE;
pub(crate) use speech::{describe_goal, name_of_goal, occupant};
