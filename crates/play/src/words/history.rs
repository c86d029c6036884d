//! Past solves.

use sidle_protocol::rules::Counts;
use sidle_protocol::{Day, TrendPoint};

use super::grammar::counted;
use super::{names, time};
use crate::game::{Attempt, Score};

pub(crate) const ASSISTED: &str = "Assisted";
pub(crate) const REPEAT: &str = "Repeat";

pub(crate) fn trend(points: &[TrendPoint]) -> String {
    let point = |point: &TrendPoint| format!("{} on {}", time::whole(point.time_ms), point.day);
    match points {
        [first, .., last] if time::whole(first.time_ms) == time::whole(last.time_ms) => {
            format!("Your typical time is {}.", time::whole(last.time_ms))
        }
        [first, .., last] => format!(
            "Your typical time went from {} to {}.",
            point(first),
            point(last)
        ),
        _ => String::new(),
    }
}

pub(crate) fn pace(score: Score) -> String {
    let rate = time::rate(score.moves, score.time_ms);
    format!("{}, {rate} a second", counted(score.moves, "move"))
}

/// The moves, and the rest.
pub(crate) fn thrift(score: Score) -> (String, String) {
    let time = time::whole(score.time_ms);
    let rest = match score.fewest {
        Some(fewest) => format!("In {time}; fewest possible {fewest}"),
        None => format!("In {time}"),
    };
    (counted(score.moves, "move"), rest)
}

pub(crate) fn both_counts(Counts { cells, slides }: Counts, time_ms: u32) -> String {
    let rate = time::rate(cells, time_ms);
    format!(
        "{}, {}, {rate} cells a second",
        counted(cells, "cell"),
        counted(slides, "slide")
    )
}

pub(crate) fn origin(finished: Day, attempt: &Attempt) -> String {
    let name = match attempt.marks.daily {
        Some(day) if day == finished => format!("{}, daily", names::puzzle_kind(attempt.link())),
        _ => names::game_name(attempt),
    };
    format!("{finished} · {name}")
}
