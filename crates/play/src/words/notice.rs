//! Notices about saving, copying and moving records.

use std::fmt::Display;

use sidle_protocol::Day;

use super::button::BRING_BACK;
use super::grammar::{counted, listed};

pub(crate) const GAME_KEPT: &str = "Your last game is kept.";
pub(crate) const LESSON_KEPT: &str = "Your place in the lesson is kept.";
pub(crate) const DRILL_KEPT: &str = "Your drill is kept.";
pub(crate) const NO_WAY_BACK: &str = "There is no game to go back to.";
pub(crate) const EXPORTED: &str = "Exported.";
pub(crate) const ERASED: &str = "Your records are erased.";
pub(crate) const UNERASED: &str = "Your records are back.";
pub(crate) const NOT_SAVED: &str = "Your play is not saved.";
pub(crate) const SAVED_AGAIN: &str = "Your play is saved again.";
pub(crate) const FLEETING: &str = "This browser clears your games after a week away. To keep \
    them, export, add Sidle to the Home Screen or Dock, and import there.";
pub(crate) const RESTORED: &str = "The game is back.";

#[derive(Clone, Copy)]
pub(crate) enum Copied {
    Link,
    Board,
    Scramble,
    Result,
    Solution,
}

pub(crate) fn copied(what: Copied) -> &'static str {
    match what {
        Copied::Link => "Link copied.",
        Copied::Board => "Board copied.",
        Copied::Scramble => "Scramble copied.",
        Copied::Solution => "Solution copied.",
        Copied::Result => "Result copied.",
    }
}

pub(crate) fn deleted(game: &str) -> String {
    format!("Deleted {game}.")
}

pub(crate) fn offer(done: &str) -> String {
    format!("{done} {BRING_BACK} is on offer for a minute.")
}

pub(crate) fn unsaved(fault: &impl Display) -> String {
    format!("{fault} {NOT_SAVED}")
}

pub(crate) fn backup(exported: Option<Day>, is_storage_fleeting: bool) -> String {
    let last = exported.map_or("Never exported.".into(), |it| {
        format!("Last exported {it}.")
    });
    match is_storage_fleeting {
        true => format!("{last} {FLEETING}"),
        false => last,
    }
}

pub(crate) fn exported_in_part(fault: &impl Display) -> String {
    format!("{fault} The rest is exported.")
}

/// What an import added, and how many damaged entries it left out.
#[derive(Clone, Copy)]
pub(crate) struct Arrivals {
    pub(crate) games: u32,
    pub(crate) solves: u32,
    pub(crate) dropped: u32,
}

pub(crate) fn imported(arrivals: Arrivals, is_saved: bool) -> String {
    let Arrivals {
        games,
        solves,
        dropped,
    } = arrivals;
    let mut parts = vec!["the records".to_owned(), counted(solves, "new solve")];
    parts.extend((games > 0).then(|| counted(games, "unfinished game")));
    let mut report = format!("Imported {}.", listed(&parts));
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
