//! The page around the board, and the board's own few words.

use sidle_protocol::Bounds;
use sidle_protocol::rules::jam::Level;

pub(crate) const NAME: &str = "Sidle";
pub(crate) const HOME: &str = "Home";
pub(crate) const MENU: &str = "Menu";
pub(crate) const LEAVE: &str = "Leave";

pub(crate) const SIZE: &str = "Size";
pub(crate) const COLOUR: &str = "Colour";
pub(crate) const DIFFICULTY: &str = "Difficulty";
pub(crate) const COURSE: &str = "Course";
pub(crate) const CHALLENGE: &str = "Challenge";
pub(crate) const ENDLESS: &str = "Endless";

pub(crate) const MESSAGES: &str = "Messages";
pub(crate) const NOTICES: &str = "Notices";
pub(crate) const DISMISS: &str = "Dismiss";

pub(crate) const DONE: &str = "Done";

pub(crate) const STEPS: &str = "Steps";
pub(crate) const WORKING: &str = "Working";
pub(crate) const NUDGER: &str = "Move a vehicle one square";

pub(crate) const SLIDER: &str = "Position in the solve";
pub(crate) const STAGE: &str = "Stage";
pub(crate) const WASTEFUL: &str = "Wasteful";
pub(crate) const TIDY: &str = "Tidy";
pub(crate) const MISTAKES: &str = "Mistakes";

pub(crate) const NO_BOARD: &str = "No board yet";
pub(crate) const BOARD_ROLE: &str = "board";
pub(crate) const GAP_HERE: &str = "gap here";

pub(crate) const NO_ANSWER: &str = "Sidle's backend did not answer.";

pub(crate) fn size(side: usize) -> String {
    format!("{side}×{side}")
}

pub(crate) fn level(level: Level) -> &'static str {
    match level {
        Level::Easy => "Easy",
        Level::Medium => "Medium",
        Level::Hard => "Hard",
        Level::Expert => "Expert",
    }
}

pub(crate) fn tile_here(tile: u8) -> String {
    format!("{tile} here")
}

pub(crate) fn still_needed(bounds: &Bounds) -> String {
    if bounds.is_exact() {
        format!("{} still needed", bounds.at_most)
    } else {
        format!("{} to {} still needed", bounds.at_least, bounds.at_most)
    }
}

/// `fewest` is that of the puzzle on which the best was set, if it is known.
pub(crate) fn best(kind: &str, moves: &str, fewest: &str) -> String {
    match fewest {
        "" => format!("Your best on any {kind}: {moves} moves."),
        _ => format!("Your best on any {kind}: {moves} moves (that puzzle's {fewest})."),
    }
}
pub(crate) const GOAL: &str = "Goal";

pub(crate) const SHUFFLES: [&str; 3] = ["Easy", "Medium", "Full"];
pub(crate) const WIDE: &str = "Wide";
pub(crate) const HIGH: &str = "High";
