//! The whole page.

use std::rc::Rc;

use sidle_protocol::saved::{Mode, Settings};

use super::action::Action;
use super::board::BoardView;
use super::dialogs::DialogView;
use super::dock::Dock;
use super::editor::EditorView;
use super::home::{CalendarView, LevelView};
use super::review::{ReviewView, StagesView};
use super::session::SessionView;
use super::stat::Stat;
use crate::choice::Choice;
use crate::event::Event;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub settings: Settings,

    /// The player's photo as a JPEG, once it has been wanted.
    pub photo: Option<Rc<Vec<u8>>>,
    pub mode: Mode,
    /// The title of the review or lesson that is shown in place of the game.
    pub aside: Option<String>,
    /// What kind of puzzle this is, and its number if it has one.
    pub puzzle: (String, Option<String>),
    /// What New would deal, and whether the board on screen is of that kind.
    pub choice: Choice,
    pub is_dealt: bool,
    pub stats: Vec<Stat>,
    /// A button for each step of a lesson; the one shown is primary.
    pub steps: Vec<Action>,
    pub board: Option<BoardView>,
    /// The finished board, where it is not the usual one.
    pub goal: Option<BoardView>,
    /// Takes the board's place.
    pub editor: Option<EditorView>,
    pub review: Option<ReviewView>,
    pub stages: Option<StagesView>,
    /// Switches a review between the method and the shortest route.
    pub lens: Option<Action>,
    pub dock: Dock,
    pub toolbar: Vec<Action>,
    pub dialog: Option<DialogView>,
    /// The first of `notices`.
    pub notice: Option<Notice>,
    /// The foremost warning, what is passing, and an offer to undo.
    pub notices: Vec<Notice>,
    pub announcements: Vec<Announcement>,
    /// Whether Escape, and so a phone's Back, has a job to do.
    pub can_escape: bool,
    pub level: Option<LevelView>,
    /// The best at a jam's size and level. It is of another puzzle, so it stands apart from `stats`.
    pub best: Option<Stat>,
    /// Goes with [`DialogView::Daily`].
    pub calendar: Option<CalendarView>,
    pub session: Option<SessionView>,
    /// While the clock is paused, this takes the board's place.
    pub resume: Option<Action>,
    /// The board's main keys, for a screen reader.
    pub board_help: String,
    /// While How to play is open: each key, and what it does.
    pub key_table: Vec<(String, &'static str)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    pub is_warning: bool,
    pub action: Option<Action>,
    /// `None` for a warning that stays for as long as it is so.
    pub dismiss: Option<Event>,
}

impl Notice {
    pub fn offers_way_back(&self) -> bool {
        (self.action.as_ref()).is_some_and(|it| it.event == Event::GoBack)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Announcement {
    /// New for each line, so that the same words are spoken again.
    pub number: u32,
    pub text: String,
}
