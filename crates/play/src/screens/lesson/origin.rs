//! What a lesson was opened for, once a relaunch has lost the trail.

use crate::context::Context;
use crate::game::JourneyLevel;
use crate::lessons::{Script, catalogue, lesson_for};
use crate::screens::Place;
use crate::screens::home::Tab;
use crate::screens::tiles::drill::Practice;

pub(super) fn origin(script: &Script, cx: &Context) -> Place {
    let drill = cx.profile.drill().filter(|it| !it.is_done());
    let of_drill = drill.and_then(|it| catalogue().nth(lesson_for(&it.exercise, None)));
    if of_drill.is_some_and(|it| it.1.name == script.name) {
        Place::Drill(Practice::Kept)
    } else if is_for_level(script, cx) {
        Place::Game(cx.profile.games.mode())
    } else {
        Place::Home(Tab::Learn)
    }
}

pub(super) fn is_for_level(script: &Script, cx: &Context) -> bool {
    let games = &cx.profile.games;
    let level = (games.of(games.mode())).and_then(|it| JourneyLevel::of(it.attempt().link()));
    level.is_some_and(|level| level.lesson == Some(script.name))
}
