//! The whole page.

use std::rc::Rc;

use sidle_protocol::saved::Settings;
use sidle_words::Text;

use super::action::Action;
use super::dock::Dock;
use crate::dialogs::DialogView;
use crate::event::Event;
use crate::screens::ScreenView;

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub chrome: Chrome,
    pub screen: ScreenView,
    pub dialog: Option<DialogView>,
}

/// What is the same round every screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Chrome {
    pub settings: Settings,
    /// The player's photo as a JPEG, once it has been wanted.
    pub photo: Option<Rc<Vec<u8>>>,
    /// The progress of a slow deal, which stands in for the screen's own message.
    pub dealing: Option<Dock>,
    /// The foremost warning, what is passing, and an offer to undo.
    pub notices: Vec<Notice>,
    pub announcements: Vec<Announcement>,
    /// Whether Escape, and so a phone's Back, has a job to do.
    pub can_escape: bool,
    /// The board's main keys, for a screen reader.
    pub board_help: Text,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub kind: NoticeKind,
    pub text: Text,
    pub action: Option<Action>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    Warning,
    /// A warning that can't be dismissed while it is so.
    Standing,
    Passing,
    /// An offer to undo.
    Offer,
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
    pub text: Text,
}
