//! The labels of buttons.

use sidle_protocol::Game;
use sidle_protocol::rules::Direction;
use sidle_protocol::saved::Speed;

use super::grammar::counted;
use super::names;
use crate::choice::Choice;

pub(crate) const UNDO: &str = "Undo";
pub(crate) const REDO: &str = "Redo";
pub(crate) const HINT: &str = "Hint";
pub(crate) const WHY: &str = "Why?";
pub(crate) const SOLVE: &str = "Solve";
pub(crate) const RESTART: &str = "Restart";
pub(crate) const NEW: &str = "New";
pub(crate) const NEW_PUZZLE: &str = "New puzzle";
pub(crate) const SHARE: &str = "Share";
pub(crate) const CHOOSE_VEHICLE: &str = "Choose a vehicle";

pub(crate) const PLAY: &str = "Play";
pub(crate) const PAUSE: &str = "Pause";
pub(crate) const STEP: &str = "Step";
pub(crate) const STOP: &str = "Stop";
pub(crate) const CANCEL: &str = "Cancel";
pub(crate) const TRY_AGAIN: &str = "Try again";

pub(crate) const RESTART_LEVEL: &str = "Restart level";
pub(crate) const NEW_GAME: &str = "New game";
pub(crate) const SHOW_SOLUTION: &str = "Show solution";

pub(crate) const REVIEW: &str = "Review";
pub(crate) const REPLAY: &str = "Replay";
pub(crate) const BACK: &str = "Back";
pub(crate) const FORWARD: &str = "Forward";
pub(crate) const NEXT_MISTAKE: &str = "Next mistake";
pub(crate) const RETRY: &str = "Retry from here";

pub(crate) const SHOW_ME: &str = "Show me";
pub(crate) const START_AGAIN: &str = "Start again";
pub(crate) const NEXT_STEP: &str = "Next step";
pub(crate) const MORE_LESSONS: &str = "More lessons";

pub(crate) const BACK_TO_REVIEW: &str = "Back to the review";
pub(crate) const RETRY_STAGE: &str = "Retry this stage";
pub(crate) const LESSON: &str = "Lesson";
pub(crate) const DRILL: &str = "Drill";
pub(crate) const PRACTISE: &str = "Practise it";
pub(crate) const ANOTHER: &str = "Another";
pub(crate) const WHOLE_PUZZLE: &str = "Whole puzzle";
pub(crate) const SHORTEST: &str = "Shortest route";
pub(crate) const BY_METHOD: &str = "By method";
pub(crate) const IN_WRITING: &str = "In writing";
pub(crate) const AND_THEN: &str = "And?";
pub(crate) const NEXT: &str = "Next";
pub(crate) const COPY: &str = "Copy";

pub(crate) const NEXT_LEVEL: &str = "Next level";
pub(crate) const LEVELS: &str = "Levels";
pub(crate) const PLAY_LEVEL: &str = "Play the level";
pub(crate) const PLAY_ENDLESS: &str = "Play Endless";
pub(crate) const EARLIER_CHAPTER: &str = "Previous chapter";
pub(crate) const LATER_CHAPTER: &str = "Next chapter";
pub(crate) const EARLIER_MONTH: &str = "Previous month";
pub(crate) const LATER_MONTH: &str = "Next month";

pub(crate) const CALENDAR: &str = "Past dailies";
pub(crate) const TILE_PICTURE: &str = "Picture on the tiles";
pub(crate) const SHARE_PUZZLE: &str = "Share this puzzle";
pub(crate) const LESSONS: &str = "Lessons";
pub(crate) const HISTORY: &str = "History";
pub(crate) const OPEN: &str = "Open or check a board";
pub(crate) const COPY_LINK: &str = "Copy link";
pub(crate) const COPY_BOARD: &str = "Copy board";
pub(crate) const WORDS: &str = "Board in words";
pub(crate) const UNFINISHED: &str = "Unfinished games";
pub(crate) const HOW_TO_PLAY: &str = "How to play";
pub(crate) const SETTINGS: &str = "Settings";

pub(crate) const PLAY_ON_BUDGET: &str = "Play on a budget";
pub(crate) const NEWER: &str = "Newer";
pub(crate) const OLDER: &str = "Older";
pub(crate) const EXPORT: &str = "Export";
pub(crate) const GO_BACK: &str = "Go back";
pub(crate) const BRING_BACK: &str = "Bring back";
pub(crate) const UNDELETE: &str = "Undo";

pub(crate) fn daily(game: Game) -> &'static str {
    match game {
        Game::Tiles => "Daily tiles",
        Game::Jam => "Daily jam",
    }
}

pub(crate) fn try_harder(choice: Choice) -> String {
    format!("Try {}", names::choice(choice))
}

pub(crate) fn speed(speed: Speed) -> &'static str {
    match speed {
        Speed::Slow => "Speed: slow",
        Speed::Normal => "Speed: normal",
        Speed::Fast => "Speed: fast",
    }
}

pub(crate) fn nudge(direction: Direction) -> String {
    format!("Move {}", direction.name())
}

pub(crate) fn play_so_far(moves: u32) -> String {
    format!("Play {} now", counted(moves, "move"))
}

/// From 0.
pub(crate) fn stage(stage: usize) -> String {
    format!("Stage {}", stage + 1)
}

/// From 0.
pub(crate) fn step(step: usize) -> String {
    format!("Step {}", step + 1)
}

pub(crate) fn swap(low: u8, high: u8) -> String {
    format!("Swap {low} and {high}")
}

pub(crate) fn delete(game: &str) -> String {
    format!("Delete {game}")
}

pub(crate) fn numbered(seed: u64) -> String {
    format!("Puzzle number {seed}")
}
