//! The session panel and the paused clock.

pub(crate) const LAST_TIMES: &str = "Last times, newest first";
pub(crate) const PAUSE: &str = "Pause the clock";
pub(crate) const PAUSED: &str = "Paused";
