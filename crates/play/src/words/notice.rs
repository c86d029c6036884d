//! Notices about saving, copying and moving records.

use std::fmt::Display;

use super::grammar::counted;

pub(crate) const GAME_KEPT: &str = "Your last game is kept.";
pub(crate) const LESSON_KEPT: &str = "Your place in the lesson is kept.";
pub(crate) const DRILL_KEPT: &str = "Your drill is kept.";
pub(crate) const NO_WAY_BACK: &str = "There is no game to go back to.";
pub(crate) const EXPORTED: &str = "Exported.";
pub(crate) const ERASED: &str = "Your records are erased.";
pub(crate) const ERASED_UNSAVED: &str = "Your history is erased, but Sidle can't save just now. \
    Your bests, streaks and finished lessons will come back if it closes before it can.";
pub(crate) const RESTORED: &str = "The game is back.";

#[derive(Clone, Copy)]
pub(crate) enum Copied {
    Link,
    Board,
    Result,
    Solution,
}

pub(crate) fn copied(what: Copied) -> &'static str {
    match what {
        Copied::Link => "Link copied.",
        Copied::Board => "Board copied.",
        Copied::Solution => "Solution copied.",
        Copied::Result => "Result copied.",
    }
}

pub(crate) fn deleted(game: &str) -> String {
    format!("Deleted {game}.")
}

pub(crate) fn imported(solves: u32, dropped: u32, is_saved: bool) -> String {
    let mut report = format!("Imported the records and {}.", counted(solves, "new solve"));
    if dropped > 0 {
        report += &format!(" Left out: {}.", counted(dropped, "damaged item"));
    }
    if !is_saved {
        report += " The records are not saved yet, so keep the file.";
    }
    report
}

pub(crate) fn unreadable_answer(cause: &impl Display) -> String {
    format!("Sidle can't read its own answer: {cause}.")
}

pub(crate) const PHOTO_CHOSEN: &str = "The tiles now carry your photo.";
pub(crate) const PHOTO_REMOVED: &str = "Your photo is removed from Sidle.";
