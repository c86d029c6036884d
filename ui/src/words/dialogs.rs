//! The dialogs' titles, lists and fields.

pub(crate) const CLOSE: &str = "Close";
pub(crate) const MENU: &str = "Menu";
pub(crate) const SHARE: &str = "Share this puzzle";
pub(crate) const PICKER: &str = "Choose a puzzle";
pub(crate) const METHOD: &str = "Solve it for me";
pub(crate) const DAILY: &str = "Past dailies";
pub(crate) const UNFINISHED: &str = "Unfinished games";
pub(crate) const LESSONS: &str = "Lessons";
pub(crate) const OPEN: &str = "Open or check a board";
pub(crate) const BOARD_IN_WORDS: &str = "Board in words";
pub(crate) const DRILLS: &str = "Drills";
pub(crate) const DRILLS_NOTE: &str = "Practise one stage, as often as you like.";
pub(crate) const DRILLS_ASIDE: &str = "Par is a tidy solve of the stage. Try to get close to it.";
pub(crate) const SOLUTION: &str = "Solution";
pub(crate) const HISTORY: &str = "History";
pub(crate) const KEYS: &str = "Keys";
pub(crate) const SETTINGS: &str = "Settings";
pub(crate) const ERASE: &str = "Erase your records?";
pub(crate) const HOW_TO_PLAY: &str = "How to play";

pub(crate) const DELETED: &str = "Deleted";
pub(crate) const PLAY: &str = "Play";
pub(crate) const TILES: &str = "Tiles";
pub(crate) const JAM: &str = "Jam";
pub(crate) const FRAME: &str = "Frame";
pub(crate) const FRAME_NOTE: &str =
    "As people solve it: the top row, the left column, and again on what is left.";
pub(crate) const STRIPS: &str = "Strips";
pub(crate) const STRIPS_NOTE: &str =
    "Row by row from the top, and then the last two rows together.";
pub(crate) const BEST: &str = "Best";
pub(crate) const BEST_NOTE: &str = "The shortest route that Sidle can find.";
pub(crate) const SHOW_ME: &str = "Show me";
pub(crate) const SHOW_ME_NOTE: &str = "The shortest way out from here.";
pub(crate) const METHOD_ASIDE: &str =
    "Stop it whenever you like and play on. The puzzle will count as assisted.";

pub(crate) const OPEN_FIELD: &str = "Link, number or board";
pub(crate) const MOVES_FIELD: &str = "Type moves";
pub(crate) const PLAY_MOVES: &str = "Play them";

pub(crate) const READING_SOLVES: &str = "Reading your solves…";
pub(crate) const EXPORT_CSV: &str = "Export CSV";
pub(crate) const PUZZLE: &str = "Puzzle";
pub(crate) const NO_SOLVES: &str = "No solves here yet. Each win is kept, to replay and review.";
pub(crate) const AVERAGES_ASIDE: &str =
    "Averages drop the best and the worst time, and leave out assisted solves and repeats.";
pub(crate) const NO_TIME: &str = "0:00";

/// Names the buttons of one row of the history.
pub(crate) fn solve(headline: &str, origin: &str) -> String {
    format!("{headline}, {origin}")
}
pub(crate) const CHOOSE_FILE: &str = "File…";
pub(crate) const TAP_A_CAR: &str = "Is another car the one to free? Tap it.";
pub(crate) const GOAL_FIELD: &str = "The finished board, row by row";
pub(crate) const SHEET: &str = "Print a sheet";
