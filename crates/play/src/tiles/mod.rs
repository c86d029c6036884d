//! What only tiles need.

mod forecast;

pub(crate) use forecast::{Forecast, Gain};
