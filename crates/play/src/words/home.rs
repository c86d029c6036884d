//! Home, and the calendar of dailies.

use sidle_protocol::{Day, Game};

use super::grammar::counted;

pub(crate) const CONTINUE: &str = "Continue";
pub(crate) const CHALLENGE_NOTE: &str = "Four boards";
pub(crate) const ENDLESS_NOTE: &str = "Until you lose";

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

pub(crate) fn resumed((kind, number): &(String, Option<String>)) -> String {
    (number.as_ref()).map_or(kind.clone(), |number| format!("{kind}, {number}"))
}

pub(crate) fn free_play(kind: String, is_begun: bool) -> String {
    if is_begun {
        kind + ", in progress"
    } else {
        kind
    }
}

pub(crate) fn daily(is_won: bool, is_begun: bool, streak: usize) -> String {
    let state = match (is_won, is_begun) {
        (true, _) => "Solved",
        (false, true) => "In progress",
        (false, false) => "To play",
    };
    match streak {
        0 => state.to_owned(),
        _ => format!("{state}. Streak: {}", counted(streak, "day")),
    }
}

pub(crate) fn month(day: Day) -> String {
    format!("{} {}", month_name(day), day.calendar().0)
}

pub(crate) fn date(game: Game, day: Day, is_on_time: bool, is_late: bool) -> String {
    let state = match (is_on_time, is_late) {
        (true, _) => "solved on the day",
        (false, true) => "solved later",
        (false, false) => "not solved",
    };
    let (number, game) = (day.calendar().2, super::names::game_title(game));
    format!("{number} {}, {game}, {state}", month_name(day))
}

fn month_name(day: Day) -> &'static str {
    MONTHS[usize::from(day.calendar().1 - 1)]
}
