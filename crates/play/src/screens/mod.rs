//! The screens. Each owns its state, takes its events and draws its part of the view.

mod challenge;
mod free_play;
mod lesson;
mod review;
mod screen;
mod vacant;

pub(crate) use screen::Screen;

use crate::context::Context;
use crate::game::AnyGame;
use crate::lessons::catalogue;
use crate::outcome::Destination;

/// Builds a screen from the profile, and lets it introduce itself.
pub(crate) fn open(destination: Destination, cx: &mut Context) -> Box<dyn Screen> {
    match destination {
        Destination::Game(mode) => {
            cx.profile.show(mode);
            match cx.profile.games.of(mode).cloned() {
                Some(AnyGame::Free(attempt)) => Box::new(free_play::FreePlay::open(attempt, cx)),
                Some(AnyGame::Run(run)) => Box::new(challenge::Challenge::open(run, cx)),
                None => Box::new(vacant::Vacant),
            }
        }
        Destination::Lesson(index) => match lesson::Lesson::open(index, cx) {
            Some(lesson) => Box::new(lesson),
            None => open(Destination::Game(cx.profile.games.mode()), cx),
        },
        Destination::Review(recording) => Box::new(review::Review::open(*recording, cx)),
        Destination::Last(_) => {
            let lesson = open_lesson(cx).map(Destination::Lesson);
            open(
                lesson.unwrap_or(Destination::Game(cx.profile.games.mode())),
                cx,
            )
        }
    }
}

/// The place in the catalogue of the lesson that stands in for the game.
pub(crate) fn open_lesson(cx: &Context) -> Option<usize> {
    catalogue().position(|(_, script)| Some(script.name) == cx.profile.open_lesson())
}
