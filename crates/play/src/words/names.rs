//! What puzzles and games are called.

use sidle_protocol::{Link, journey};
use sidle_words::{Text, text};

use crate::game::Attempt;
use crate::seam;

pub(crate) fn size([width, height]: [usize; 2]) -> Text {
    text!("size", width, height)
}

/// What kind of puzzle a link names: "4×4", "6×6 Hard", "Endless".
pub(crate) fn kind(link: &Link) -> Text {
    match link {
        &Link::Dealt(deal, _) => seam::dealt(deal).name(),
        Link::Board(it) => text!("name-custom", width = it.width(), height = it.height()),
        Link::Challenge => text!("name-challenge"),
        Link::Endless { .. } => text!("name-endless"),
        &Link::Journey { level, .. } => text!("name-level", level),
    }
}

/// "4×4, number 123".
pub(crate) fn puzzle(link: &Link) -> Text {
    let kind = kind(link);
    match link.seed() {
        Some(seed) => text!("name-numbered", kind, seed),
        None => kind,
    }
}

/// As [`puzzle`], but a daily goes by its date.
pub(crate) fn game(attempt: &Attempt) -> Text {
    let link = attempt.link();
    match attempt.marks.daily {
        Some(day) => text!("name-dated", kind = kind(link), day),
        None => puzzle(link),
    }
}

/// What tells a puzzle from others of its kind.
pub(crate) fn subtitle(attempt: &Attempt) -> Option<Text> {
    match (attempt.marks.daily, attempt.link()) {
        (Some(day), _) => Some(text!("subtitle-daily", day)),
        (None, &Link::Journey { game, level }) => {
            let mut chapters = journey::chapters(game).into_iter();
            Some(chapters.find(|it| it.levels.contains(&level))?.title)
        }
        (None, link) => (link.daily_on().map(|day| text!("subtitle-late", day)))
            .or(link.seed().map(|seed| text!("subtitle-number", seed))),
    }
}

pub(crate) fn subtitled(attempt: &Attempt) -> Text {
    let kind = kind(attempt.link());
    match subtitle(attempt) {
        Some(subtitle) => text!("name-subtitled", kind, subtitle),
        None => kind,
    }
}

/// The wait for a link's puzzle.
pub(crate) fn activity(link: &Link) -> Text {
    match link {
        Link::Board(_) => text!("open-checking"),
        _ => text!("open-making"),
    }
}
