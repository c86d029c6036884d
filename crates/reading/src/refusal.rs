//! Why a board or a list of moves is refused. Only what the reader acts on has a variant.

use sidle_protocol::Fault;
use sidle_protocol::rules::Invalid;
use sidle_words::{Text, text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotUtf8,
    OnlyMoves,
    NoMoves,
    Klotski,
    /// No meaning of a table's columns makes a lot.
    NoMeaning,
    /// A lot's width and height.
    NotSquare(usize, usize),
    LotSize(usize),
    Other(Text),
}

macro_rules! refusal {
    ($($message:tt)*) => { $crate::Refusal::Other(sidle_words::text!($($message)*)) };
}

impl From<Refusal> for Text {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NotUtf8 => text!("reading-not-utf8"),
            Refusal::OnlyMoves => text!("reading-only-moves"),
            Refusal::NoMoves => text!("reading-no-moves"),
            Refusal::Klotski => text!("reading-klotski"),
            Refusal::NoMeaning => text!("reading-no-meaning"),
            Refusal::NotSquare(width, height) => text!("rules-lot-shape", width, height),
            Refusal::LotSize(side) => text!("reading-lot-size", side),
            Refusal::Other(why) => why,
        }
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        Text::from(self.clone()).fmt(out)
    }
}

impl From<Invalid> for Refusal {
    fn from(cause: Invalid) -> Self {
        Self::Other(cause.0)
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::Other(fault.into())
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self::Invalid(refusal.into())
    }
}
