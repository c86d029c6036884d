//! A guess that was made in reading.

use sidle_words::Text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub text: Text,
    /// The choice that would overrule it.
    pub choice: Option<Choice>,
}

/// Something that the player can settle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Goal,
    Car,
    /// Whether a move names the tile's way or the gap's.
    Travel,
}

/// A message, after the [`Choice`] if there is one.
macro_rules! note {
    ($choice:ident, $($message:tt)*) => {
        $crate::Note { choice: Some($crate::Choice::$choice), ..note!($($message)*) }
    };
    ($($message:tt)*) => { $crate::Note { text: sidle_words::text!($($message)*), choice: None } };
}

impl From<Note> for Text {
    fn from(note: Note) -> Self {
        note.text
    }
}
