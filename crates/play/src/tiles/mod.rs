//! What only tiles need.

mod aims;
mod forecast;

pub(crate) use aims::{Service, is_in_line, is_taught, marks, needs_method, service};
pub(crate) use forecast::{Forecast, Gain};
