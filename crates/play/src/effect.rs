//! What the reducer asks the page to do.

use sidle_protocol::Call;

use crate::board::Piece;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Send this to the backend, and report its updates and its answer.
    Call(Call),
    /// Report the alarm after this long.
    Wake {
        alarm: Alarm,
        after_ms: u32,
    },
    Sound(Sound),
    /// Move the keyboard's focus, once the page is drawn.
    Focus(Focus),
    /// Store this at once, where every tab can read it, and then remove the note that it replaces.
    WriteNote {
        name: String,
        text: String,
        replaces: Option<String>,
    },
    RemoveNote(String),
    /// Store this where this tab alone finds it after a reload.
    Bookmark(String),
}

/// Names one [`Effect::Wake`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alarm(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Slide,
    Blocked,
    Won,
    /// Each of these arrives with a note of its own.
    Stars(u8),
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// Or what comes first on a screen that has none.
    Board,
    Piece(Piece),
}
