//! The journeys, their levels and their stars.

use sidle_protocol::Game;
use sidle_protocol::saved::{LevelResult, MOST_STARS};

use super::grammar::{Message, counted};
use crate::game::JourneyLevel;

pub(crate) const ASSISTED: &str = "With help, this try earns one star. Restart to try for three.";

pub(crate) fn title(game: Game) -> &'static str {
    match game {
        Game::Tiles => "Tile journey",
        Game::Jam => "Jam journey",
    }
}

pub(crate) fn level(number: u16) -> String {
    format!("Level {number}")
}

pub(crate) fn stars(stars: u8) -> String {
    counted(u32::from(stars), "star")
}

pub(crate) fn tally(stars: usize, levels: usize) -> String {
    format!("{stars} of {} stars", levels * usize::from(MOST_STARS))
}

/// `next` is the level that is due, unless all are won.
pub(crate) fn progress(next: Option<u16>, stars: usize) -> String {
    let place = next.map_or_else(|| "All solved".to_owned(), level);
    match stars {
        0 => place,
        _ => format!("{place}. {} in all", counted(stars, "star")),
    }
}

/// From 0.
pub(crate) fn chapter(place: usize, title: &str) -> String {
    format!("{}. {title}", place + 1)
}

pub(crate) fn cell(number: u16, earned: u8, is_begun: bool) -> String {
    let earned = if earned == 0 {
        "not solved".to_owned()
    } else {
        stars(earned)
    };
    let begun = if is_begun { ", in progress" } else { "" };
    format!("{}, {earned}{begun}", level(number))
}

pub(crate) fn lesson_due(title: &str) -> String {
    format!("This lesson helps from here on: {title}.")
}

pub(crate) fn standing(level: JourneyLevel, moves: u32) -> String {
    let par = if level.is_par_fewest {
        "Fewest possible"
    } else {
        "Par"
    };
    format!("{}. {par}: {}.", counted(moves, "move"), level.par)
}

/// The stars and the buttons say the rest to the eye.
pub(crate) fn spoken_win(level: JourneyLevel, win: &Message) -> String {
    let onward = level.next().map_or("", |_| " Space opens the next level.");
    format!("Solved. {win}{onward}")
}

pub(crate) fn win(level: JourneyLevel, moves: u32, result: LevelResult) -> Message {
    let (moves, par) = (counted(moves, "move"), level.par);
    let (title, mut text) = match result.stars {
        _ if result.best.is_none() => (
            "One star.",
            format!("{moves}, with help. Restart to try for three."),
        ),
        1 => {
            let two = LevelResult::two_stars_within(par);
            (
                "One star.",
                format!("{moves}. Two stars take {two}, and three take {par}."),
            )
        }
        2 => ("Two stars!", format!("{moves}. Three stars take {par}.")),
        _ if level.is_par_fewest => ("Three stars!", format!("{moves}, the fewest possible.")),
        _ => ("Three stars!", format!("{moves}; par is {par}.")),
    };
    if level.next().is_none() {
        text += " That was the last level.";
    }
    Message::new(title, text)
}
