//! What a screen or a dialog asks of the navigator, since it can reach no other.

use sidle_protocol::race::Trace;
use sidle_protocol::{Fault, Link, Puzzle};
use sidle_words::Text;

use crate::dialogs::Dialog;
use crate::event::Pick;
use crate::game::AnyGame;
use crate::rivals::Letter;
use crate::screens::Place;

pub(crate) enum Outcome {
    /// The event is not for this owner.
    Ignored,
    Done,
    /// With the reason, which is spoken, and shown by a dialog that has room for it.
    Refused(Text),
    /// Leaving that place leads back here.
    Go(Place),
    /// Leaving that place leads where leaving this one would have.
    Replace(Place),
    Leave,
    /// Make this its mode's game, and show it.
    Begin(Box<AnyGame>),
    DealAgain,
    Pick(Pick),
    /// Play a puzzle that has been made already, or resume its game.
    Open(Box<Puzzle>),
    OpenOnBudget(Link),
    /// Open a puzzle with the solve that its link carried.
    Race(Link, Box<Result<Trace, Fault>>),
    Show(Dialog),
    CloseDialog,
    /// The first text goes to the clipboard, and the second says so.
    Copy(Text, Text),
    /// As `Copy`, but through the share sheet where there is one.
    Send(Letter),
}

impl Outcome {
    pub(crate) fn or_else(self, next: impl FnOnce() -> Self) -> Self {
        match self {
            Self::Ignored => next(),
            taken => taken,
        }
    }
}
