//! The screens. Each folder holds one's state, its events and its view.

pub mod challenge;
pub mod duel;
pub mod editor;
pub mod free_play;
pub mod home;
pub mod lesson;
pub mod map;
pub mod review;
pub mod sprint;
pub mod steps;
pub mod tiles;

mod screen;

use std::sync::Arc;

use sidle_protocol::rules::Position;
use sidle_protocol::saved::{Mode, OpenDraft};
use sidle_protocol::{Game, Sprint};

use self::duel::CompareView;
use self::editor::EditorView;
use self::free_play::FreePlayView;
use self::home::{HomeView, Tab};
use self::lesson::LessonView;
use self::map::MapView;
use self::review::{Lens, Recording, ReviewView};
pub(crate) use self::screen::{Role, Screen};
use self::sprint::SprintView;
use self::steps::StepsView;
use self::tiles::drill::{DrillView, Practice};
use self::tiles::stages::StagesView;
use crate::context::Context;
use crate::game::{AnyGame, Solution};
use crate::lessons::catalogue;
use crate::rivals::Duel;
use crate::view::{GameView, Scene};

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    /// Whatever the profile was last left on.
    Kept,
    Home(Tab),
    /// At this level, or else at the one that is due.
    Map(Game, Option<u16>),
    Game(Mode),
    /// By its place in the catalogue.
    Lesson(usize),
    Drill(Practice),
    Review(Box<Recording>, Lens),
    /// At this stage, or else at the costliest.
    Stages(Box<Recording>, Option<usize>),
    /// With this board, or else with its draft.
    Editor(Option<Box<Position>>),
    /// The editor, with the latest draft of this game.
    Table(Game),
    /// The editor, which goes on to this board's steps as soon as it has them.
    Solving(Box<Position>),
    /// Of this solution, or else of the one that is kept.
    Steps(Option<Arc<Solution>>),
    /// The verdict on two solves.
    Duel(Box<Duel>),
    Compare(Box<Duel>),
    /// This one, or else the one that is kept.
    Sprint(Option<Sprint>),
}

impl Place {
    pub const HOME: Self = Self::Home(Tab::Play);
}

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum ScreenView {
    Home(HomeView),
    Map(MapView),
    FreePlay(FreePlayView),
    Challenge(GameView),
    Lesson(LessonView),
    Drill(DrillView),
    Review(ReviewView),
    Stages(StagesView),
    Editor(EditorView),
    Steps(StepsView),
    Duel(GameView),
    Compare(CompareView),
    Sprint(SprintView),
}

impl ScreenView {
    /// `None` for a screen that is not built round a board.
    pub fn scene(&self) -> Option<&Scene> {
        match self {
            Self::Home(_) | Self::Map(_) => None,
            Self::Compare(view) => Some(&view.scene),
            Self::Sprint(view) => Some(&view.scene),
            Self::Challenge(game) | Self::Duel(game) => Some(&game.scene),
            Self::FreePlay(view) => Some(&view.game.scene),
            Self::Lesson(view) => Some(&view.scene),
            Self::Drill(view) => Some(&view.scene),
            Self::Review(view) => Some(&view.scene),
            Self::Stages(view) => Some(&view.scene),
            Self::Editor(view) => Some(&view.scene),
            Self::Steps(view) => Some(&view.scene),
        }
    }
}

/// Builds a screen from the profile, and lets it introduce itself.
pub(crate) fn open(place: Place, cx: &mut Context) -> Box<dyn Screen> {
    build(place, cx).unwrap_or_else(|| Box::new(home::Home::open(Tab::Play, cx)))
}

/// `None` if the profile has nothing for that place.
fn build(place: Place, cx: &mut Context) -> Option<Box<dyn Screen>> {
    // A review leaves open whatever it was opened over.
    if !matches!(
        place,
        Place::Kept | Place::Review(..) | Place::Stages(..) | Place::Duel(_) | Place::Compare(_)
    ) {
        let drafts = &mut cx.profile.drafts;
        (drafts.editor.is_open, drafts.open) = (false, None);
        cx.profile.is_at_home = false;
    }
    Some(match place {
        Place::Kept => return build(kept(cx), cx),
        Place::Home(tab) => Box::new(home::Home::open(tab, cx)),
        Place::Map(game, level) => Box::new(map::Map::open(game, level, cx)),
        Place::Game(mode) => {
            let game = cx.profile.games.of(mode).cloned()?;
            cx.profile.show(mode);
            match game {
                AnyGame::Free(attempt) => Box::new(free_play::FreePlay::open(attempt, cx)),
                AnyGame::Run(run) => Box::new(challenge::Challenge::open(run, cx)),
            }
        }
        Place::Lesson(index) => Box::new(lesson::Lesson::open(index, cx)?),
        Place::Drill(practice) => Box::new(tiles::drill::Drill::open(practice, cx)?),
        Place::Review(moves, lens) => Box::new(review::Walkthrough::open(*moves, lens, cx)),
        Place::Stages(moves, at) => Box::new(tiles::stages::Stages::open(*moves, at, cx)),
        Place::Duel(duel) => Box::new(duel::Verdict::open(*duel, cx)),
        Place::Compare(duel) => Box::new(duel::Compare::open(*duel, cx)?),
        Place::Sprint(wanted) => Box::new(sprint::Sprinting::open(wanted, cx)?),
        Place::Editor(board) => Box::new(editor::Editor::open(board.as_deref(), cx)),
        Place::Table(game) => Box::new(editor::Editor::for_game(game, cx)),
        Place::Solving(board) => Box::new(editor::Editor::solving(&board, cx)),
        Place::Steps(solution) => Box::new(steps::Steps::open(solution, cx)?),
    })
}

pub(crate) fn kept(cx: &Context) -> Place {
    let profile = &cx.profile;
    match open_lesson(cx) {
        _ if profile.is_at_home => Place::HOME,
        _ if profile.drafts.open == Some(OpenDraft::Solution) => Place::Steps(None),
        _ if profile.drafts.open == Some(OpenDraft::Sprint) => Place::Sprint(None),
        _ if profile.drafts.editor.is_open => Place::Editor(None),
        _ if profile.is_drill_open() => Place::Drill(Practice::Kept),
        Some(lesson) => Place::Lesson(lesson),
        None => Place::Game(profile.games.mode()),
    }
}

/// The place in the catalogue of the lesson that stands in for the game.
pub(crate) fn open_lesson(cx: &Context) -> Option<usize> {
    catalogue().position(|(_, script)| Some(script.name) == cx.profile.open_lesson())
}
