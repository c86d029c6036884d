//! The screens. Each owns its state, takes its events and draws its part of the view.

mod challenge;
mod drill;
mod editor;
mod free_play;
mod lesson;
mod review;
mod screen;
mod stages;
mod vacant;

pub(crate) use screen::Screen;

use crate::context::Context;
use crate::game::AnyGame;
use crate::lessons::catalogue;
use crate::outcome::{Destination, Lens, Outset, Practice};

/// Builds a screen from the profile, and lets it introduce itself.
pub(crate) fn open(destination: Destination, cx: &mut Context) -> Box<dyn Screen> {
    // A review leads back to the editor that it was opened over.
    cx.profile.drafts.editor.is_open &=
        matches!(destination, Destination::Last(_) | Destination::Review(_));
    match destination {
        Destination::Game(mode) => {
            cx.profile.show(mode);
            match cx.profile.games.of(mode).cloned() {
                Some(AnyGame::Free(attempt)) => Box::new(free_play::FreePlay::open(attempt, cx)),
                Some(AnyGame::Run(run)) => Box::new(challenge::Challenge::open(run, cx)),
                None => Box::new(vacant::Vacant),
            }
        }
        Destination::Lesson(index, back) => match lesson::Lesson::open(index, back, cx) {
            Some(lesson) => Box::new(lesson),
            None => open(Destination::Game(cx.profile.games.mode()), cx),
        },
        Destination::Drill(practice) => match drill::Drill::open(practice, cx) {
            Some(drill) => Box::new(drill),
            None => open(Destination::Game(cx.profile.games.mode()), cx),
        },
        Destination::Review(recording) => match recording.lens {
            Lens::Method(_) => Box::new(stages::Stages::open(*recording, cx)),
            Lens::Replay(_) | Lens::Shortest { .. } => {
                Box::new(review::Review::open(*recording, cx))
            }
        },
        Destination::Editor(outset) => Box::new(editor::Editor::open(outset, cx)),
        Destination::Last(_) if cx.profile.drafts.editor.is_open => {
            open(Destination::Editor(Outset::Draft), cx)
        }
        Destination::Last(_) if cx.profile.is_drill_open() => {
            open(Destination::Drill(Practice::Kept), cx)
        }
        Destination::Last(_) => {
            let lesson = open_lesson(cx).map(|index| Destination::Lesson(index, None));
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
