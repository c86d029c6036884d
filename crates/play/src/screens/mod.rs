//! The screens. Each folder holds one's state, its events and its view.

pub mod challenge;
pub mod editor;
pub mod free_play;
pub mod lesson;
pub mod review;
pub mod tiles;

mod screen;
mod vacant;

use sidle_protocol::rules::Position;
use sidle_protocol::saved::Mode;

use self::editor::EditorView;
use self::free_play::FreePlayView;
use self::lesson::LessonView;
use self::review::{Lens, Recording, ReviewView};
pub(crate) use self::screen::{Role, Screen};
use self::tiles::drill::{DrillView, Practice};
use self::tiles::stages::StagesView;
use crate::context::Context;
use crate::dialogs::Dialog;
use crate::game::AnyGame;
use crate::lessons::catalogue;
use crate::view::{GameView, Scene};

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// Whatever the profile was last left on, perhaps under a dialog.
    Kept(Option<Dialog>),
    Game(Mode),
    /// By its place in the catalogue.
    Lesson(usize),
    Drill(Practice),
    Review(Box<Recording>, Lens),
    /// At this stage, or else at the costliest.
    Stages(Box<Recording>, Option<usize>),
    /// With this board, or else with its draft.
    Editor(Option<Box<Position>>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ScreenView {
    Vacant(GameView),
    FreePlay(FreePlayView),
    Challenge(GameView),
    Lesson(LessonView),
    Drill(DrillView),
    Review(ReviewView),
    Stages(StagesView),
    Editor(EditorView),
}

impl ScreenView {
    /// `None` for a screen that is not built round a board.
    pub fn scene(&self) -> Option<&Scene> {
        match self {
            Self::Vacant(game) | Self::Challenge(game) => Some(&game.scene),
            Self::FreePlay(view) => Some(&view.game.scene),
            Self::Lesson(view) => Some(&view.scene),
            Self::Drill(view) => Some(&view.scene),
            Self::Review(view) => Some(&view.scene),
            Self::Stages(view) => Some(&view.scene),
            Self::Editor(view) => Some(&view.scene),
        }
    }
}

/// Builds a screen from the profile, and lets it introduce itself.
pub(crate) fn open(place: Place, cx: &mut Context) -> Box<dyn Screen> {
    let game = Place::Game(cx.profile.games.mode());
    // A passing screen leads back to the editor that it was opened over.
    cx.profile.drafts.editor.is_open &=
        !matches!(place, Place::Game(_) | Place::Lesson(_) | Place::Drill(_));
    match place {
        Place::Kept(_) if cx.profile.drafts.editor.is_open => open(Place::Editor(None), cx),
        Place::Kept(_) if cx.profile.is_drill_open() => open(Place::Drill(Practice::Kept), cx),
        Place::Kept(_) => open(open_lesson(cx).map_or(game, Place::Lesson), cx),
        Place::Game(mode) => {
            cx.profile.show(mode);
            match cx.profile.games.of(mode).cloned() {
                Some(AnyGame::Free(attempt)) => Box::new(free_play::FreePlay::open(attempt, cx)),
                Some(AnyGame::Run(run)) => Box::new(challenge::Challenge::open(run, cx)),
                None => Box::new(vacant::Vacant),
            }
        }
        Place::Lesson(index) => match lesson::Lesson::open(index, cx) {
            Some(lesson) => Box::new(lesson),
            None => open(game, cx),
        },
        Place::Drill(practice) => match tiles::drill::Drill::open(practice, cx) {
            Some(drill) => Box::new(drill),
            None => open(game, cx),
        },
        Place::Review(moves, lens) => Box::new(review::Walkthrough::open(*moves, lens, cx)),
        Place::Stages(moves, at) => Box::new(tiles::stages::Stages::open(*moves, at, cx)),
        Place::Editor(board) => Box::new(editor::Editor::open(board.as_deref(), cx)),
    }
}

/// The place in the catalogue of the lesson that stands in for the game.
pub(crate) fn open_lesson(cx: &Context) -> Option<usize> {
    catalogue().position(|(_, script)| Some(script.name) == cx.profile.open_lesson())
}
