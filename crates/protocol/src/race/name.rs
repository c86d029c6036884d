//! What a sender is called.

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};
use sidle_words::Text;

/// At most 20 characters, none of which is a control or can reorder other text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub struct Name(ArrayString<{ 3 * Name::LONGEST }>);

impl Name {
    pub const LONGEST: usize = 20;

    /// As much of the text as a name may hold.
    pub fn new(text: &str) -> Self {
        let mut name = ArrayString::new();
        let mut allowed = text.chars().filter(|&it| is_plain(it)).take(Self::LONGEST);
        let _ = allowed.try_for_each(|it| name.try_push(it));
        Self(name)
    }

    /// With any space at its ends, which is there while it is typed.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// For use in a sentence, which a name in a right-to-left script must not turn round.
    pub fn shown(&self) -> Option<Text> {
        match self.0.trim() {
            "" => None,
            name if name.is_ascii() => Some(name.to_owned().into()),
            name => Some(format!("\u{2068}{name}\u{2069}").into()),
        }
    }
}

fn is_plain(character: char) -> bool {
    let directs = matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}');
    !character.is_control() && !directs && !matches!(character, '\u{200b}' | '\u{feff}')
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(&text)
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.as_str().to_owned()
    }
}
