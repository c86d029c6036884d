//! What the page shows, as plain data. Equal parts need not be drawn again.

mod board;
mod dialogs;
mod dock;
mod history;
mod outcome;
mod panel;
mod review;

pub use board::{BoardView, Bump, Cue, Mark, MarkKind, PieceView, Spot};
pub use dialogs::{DialogView, GameRow, LessonRow, OpenBox, WordsView};
pub use history::{HistoryView, SolveRow};
pub use panel::{Nudger, Stat, StatValue};
pub use review::ReviewView;
use sidle_protocol::saved::{Mode, Settings};

use crate::app::Screen;
use crate::game::Run;
use crate::{App, Choice, Event, words};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub settings: Settings,
    pub mode: Mode,
    /// The title of the review or lesson that is shown in place of the game.
    pub aside: Option<String>,
    /// What kind of puzzle this is, and its number if it has one.
    pub puzzle: (String, Option<String>),
    /// What New would deal, and whether the board on screen is of that kind.
    pub choice: Choice,
    pub is_dealt: bool,
    pub stats: Vec<Stat>,
    pub board: Option<BoardView>,
    pub review: Option<ReviewView>,
    pub dock: Dock,
    pub toolbar: Vec<Action>,
    pub dialog: Option<DialogView>,
    pub notice: Option<Notice>,
    pub announcements: Vec<Announcement>,
    /// Whether Escape, and so a phone's Back, has a job to do.
    pub can_escape: bool,
}

/// A button.
#[derive(Clone, Debug, PartialEq)]
pub struct Action {
    pub label: String,
    pub event: Event,
    pub enabled: bool,
    pub primary: bool,
}

impl Action {
    pub fn new(label: impl Into<String>, event: Event) -> Self {
        Self {
            label: label.into(),
            event,
            enabled: true,
            primary: false,
        }
    }

    pub fn when(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    pub fn primary(self) -> Self {
        Self {
            primary: true,
            ..self
        }
    }
}

/// The message beside the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dock {
    pub tone: Tone,
    pub title: String,
    pub text: String,
    /// A lesson's task, while a tip has taken its place.
    pub reminder: &'static str,
    pub is_busy: bool,
    pub action: Option<Action>,
    pub nudger: Option<Nudger>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Quiet,
    Plain,
    Hint,
    Good,
    Bad,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
    pub offers_way_back: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Announcement {
    /// New for each line, so that the same words are spoken again.
    pub number: u32,
    pub text: String,
}

impl App {
    /// `None` until the save has been read.
    pub fn view(&self) -> Option<View> {
        self.is_launched.then(|| View {
            settings: self.settings,
            mode: self.mode,
            aside: match &self.screen {
                Screen::Play => None,
                Screen::Review(reviewing) => Some(reviewing.title()),
                Screen::Lesson(session) => Some(session.lesson.title.to_owned()),
            },
            puzzle: self.puzzle_title(),
            choice: self.dealing.choice.unwrap_or(self.present_choice()),
            is_dealt: self.is_dealing()
                || self.attempt().is_some_and(|attempt| !attempt.is_pasted())
                    && !self.run().is_some_and(Run::is_one_board),
            stats: self.stats(),
            board: self.board_view(),
            review: self.review_view(),
            dock: self.dock(),
            toolbar: self.toolbar(),
            dialog: self.dialog.map(|dialog| self.dialog_view(dialog)),
            notice: self.teller.notice().cloned(),
            announcements: self.teller.lines.iter().cloned().collect(),
            can_escape: self.escape_event().is_some(),
        })
    }

    fn puzzle_title(&self) -> (String, Option<String>) {
        let Some(attempt) = self.attempt() else {
            return ("Choose".to_owned(), None);
        };
        let link = &attempt.puzzle().link;
        let number = match attempt.daily {
            Some(day) => Some(format!("Daily {day}")),
            None => link.seed().map(|seed| format!("No. {seed}")),
        };
        (words::puzzle_kind(link), number)
    }
}
