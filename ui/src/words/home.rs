//! The welcome, Home, and its grids.

pub(crate) const WELCOME: &str = "Welcome to Sidle";
pub(crate) const CARS: &str = "Cars";
pub(crate) const CARS_NOTE: &str = "Get the red car out.";
pub(crate) const TILES: &str = "Tiles";
pub(crate) const TILES_NOTE: &str = "Slide the numbers into order.";
pub(crate) const LEARN: &str = "Learn";
pub(crate) const LEARN_NOTE: &str = "The 15 puzzle, step by step.";

pub(crate) const TODAY: &str = "Today";
pub(crate) const FREE_PLAY: &str = "Free play";
pub(crate) const STARS_ASIDE: &str = "Play them in any order.";

pub(crate) const CALENDAR: &str = "Calendar";
pub(crate) const WEEKDAYS: [&str; 7] = ["M", "T", "W", "T", "F", "S", "S"];
pub(crate) const CALENDAR_ASIDE: &str =
    "A star was solved on its day. A tick was solved later, and is no part of a streak.";
