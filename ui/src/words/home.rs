//! The welcome, Home, and its grids.

pub(crate) const WELCOME: &str = "Welcome to Sidle";
pub(crate) const CARS: &str = "Cars";
pub(crate) const CARS_NOTE: &str = "Get the red car out of the jam.";
pub(crate) const TILES: &str = "Tiles";
pub(crate) const TILES_NOTE: &str = "Slide the numbers into order.";
pub(crate) const LEARN: &str = "Learn";
pub(crate) const LEARN_NOTE: &str = "The 15 puzzle, step by step.";

pub(crate) const TODAY: &str = "Today";
pub(crate) const FREE_PLAY: &str = "Free play";
pub(crate) const STARS_ASIDE: &str = "Play them in any order.";

pub(crate) const CALENDAR: &str = "Calendar";
pub(crate) const WEEKDAYS: [&str; 7] = ["M", "T", "W", "T", "F", "S", "S"];
pub(crate) const CALENDAR_ASIDE: &str = "Everyone gets the same puzzles. A star was solved on its day, and counts for the streak; a tick was solved later.";
