//! What the page shows, in one shape for every screen.

use sidle_play::screens::lesson::LessonView;
use sidle_play::screens::tiles::drill::DrillView;
use sidle_play::view::{Action, Dock, Scene, View};

use crate::prelude::*;

#[derive(Clone, Default)]
pub(super) struct Seen {
    pub(super) board: Option<BoardView>,
    pub(super) position: Option<Position>,
    /// `None` while another screen stands in the game's place.
    pub(super) mode: Option<Mode>,
    pub(super) puzzle: (Text, Option<Text>),
    pub(super) stats: Vec<Stat>,
    pub(super) jam_best: Text,
    pub(super) dock: Dock,
    pub(super) toolbar: Vec<Action>,
    pub(super) dialog: Option<DialogView>,
    pub(super) settings: Settings,
    pub(super) is_paused: bool,
    pub(super) is_review: bool,
    /// On a level, with the stars that its win earned.
    pub(super) level: Option<Option<u8>>,
    pub(super) steps: usize,
}

impl Seen {
    pub(super) fn of(sidle: &Headless) -> Self {
        let View {
            chrome,
            screen,
            dialog,
        } = sidle.view();
        let Scene {
            board,
            dock,
            toolbar,
            ..
        } = screen.scene().cloned().unwrap_or_default();
        let position = board.as_ref().map(position_of);
        let dock = chrome.dealing.unwrap_or(dock);
        let seen = Self {
            board,
            position,
            dock,
            toolbar,
            dialog,
            settings: chrome.settings,
            ..Self::default()
        };
        // Only tiles have a clock, whose pause hides the board.
        let mode = match seen.position {
            Some(Position::Jam(_)) => Mode::Jam,
            _ => Mode::Tiles,
        };
        match screen {
            ScreenView::Vacant(game) => seen.with(game.picker.choice.mode(), game),
            ScreenView::Challenge(game) => seen.with(Mode::Challenge, game),
            ScreenView::FreePlay(it) => Self {
                is_paused: it.resume.is_some(),
                level: it.journey.map(|_| it.stars),
                ..seen.with(mode, it.game)
            },
            ScreenView::Lesson(LessonView { stats, steps, .. }) => Self {
                stats,
                steps: steps.len(),
                ..seen
            },
            ScreenView::Drill(DrillView { stats, .. }) => Self { stats, ..seen },
            ScreenView::Review(_) => Self {
                is_review: true,
                ..seen
            },
            ScreenView::Stages(_) | ScreenView::Editor(_) => seen,
        }
    }

    fn with(self, mode: Mode, game: GameView) -> Self {
        Self {
            mode: Some(mode),
            puzzle: (game.kind, game.subtitle),
            stats: game.stats,
            jam_best: game.picker.best,
            ..self
        }
    }
}
