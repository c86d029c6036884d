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
    pub(super) dock: Dock,
    pub(super) toolbar: Vec<Action>,
    /// Those of Home or a map, or else what the menu has first.
    pub(super) buttons: Vec<Action>,
    pub(super) dialog: Option<DialogView>,
    pub(super) settings: Settings,
    pub(super) is_paused: bool,
    /// Its board shows moves that the player is not making.
    pub(super) is_review: bool,
    /// `None` for a review, which stands over whatever it was opened from.
    pub(super) is_at_home: Option<bool>,
    /// On a level, with the stars that its win earned.
    pub(super) level: Option<Option<u8>>,
    /// A lesson's, from 1.
    pub(super) step: Option<usize>,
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
            more,
            card,
            ..
        } = screen.scene().cloned().unwrap_or_default();
        let position = board.as_ref().map(position_of);
        let has_rows = screen.scene().is_none();
        let is_review = dock.title == text!("lesson-watch");
        let dock = chrome.dealing.unwrap_or(dock);
        let mut buttons = if has_rows { sidle.buttons() } else { more };
        // The referee knows the rules of free play. Contests have a random test of their own.
        buttons.retain(|it| {
            !matches!(
                it.event,
                Event::Pick(Pick::Rated) | Event::History(HistoryEvent::Race(_))
            )
        });
        let seen = Self {
            board,
            position,
            dock,
            toolbar,
            dialog,
            settings: chrome.settings,
            is_review,
            is_at_home: Some(false),
            buttons,
            step: sidle.step(),
            ..Self::default()
        };
        // Only tiles have a clock, whose pause hides the board.
        let mode = match seen.position {
            Some(Position::Jam(_)) => Mode::Jam,
            _ => Mode::Tiles,
        };
        match screen {
            ScreenView::Home(_) | ScreenView::Map(_) => Self {
                is_at_home: Some(true),
                ..seen
            },
            ScreenView::Challenge(game) => seen.with(Mode::Challenge, game),
            ScreenView::FreePlay(it) => Self {
                is_paused: it.resume.is_some(),
                level: it.scenery.map(|_| card.and_then(|card| card.stars)),
                ..seen.with(mode, it.game)
            },
            ScreenView::Lesson(LessonView { stats, .. })
            | ScreenView::Drill(DrillView { stats, .. }) => Self { stats, ..seen },
            ScreenView::Steps(_) => Self {
                is_review: true,
                ..seen
            },
            ScreenView::Review(_) => Self {
                is_review: true,
                is_at_home: None,
                ..seen
            },
            ScreenView::Stages(_) => Self {
                is_at_home: None,
                ..seen
            },
            ScreenView::Editor(_) => seen,
            ScreenView::Duel(_) | ScreenView::Compare(_) | ScreenView::Sprint(_) => {
                unreachable!("no contest is entered")
            }
        }
    }

    fn with(self, mode: Mode, game: GameView) -> Self {
        Self {
            mode: Some(mode),
            puzzle: (game.kind, game.subtitle),
            stats: game.stats,
            ..self
        }
    }
}
