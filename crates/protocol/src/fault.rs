//! Why a request has no reply.

use serde::{Deserialize, Serialize};
use sidle_rules::Invalid;
use sidle_words::{Text, text};

/// Each text is one or more whole sentences for the player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
#[error("{}", Text::from(self))]
pub enum Fault {
    /// The board, link, moves or file can't be read.
    Invalid(Text),
    /// The board is proven to have no solution.
    Unsolvable(Text),
    /// The search reached its limit, so nothing is known.
    GaveUp(Text),
    Cancelled,
    /// The disk, the clipboard or Sidle itself failed.
    System(Text),
}

/// A [`Fault::Invalid`] with this message.
#[macro_export]
macro_rules! invalid {
    ($($message:tt)*) => { $crate::Fault::Invalid(sidle_words::text!($($message)*)) };
}

impl From<Invalid> for Fault {
    fn from(cause: Invalid) -> Self {
        Self::Invalid(cause.0)
    }
}

impl From<Fault> for Text {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Invalid(why)
            | Fault::Unsolvable(why)
            | Fault::GaveUp(why)
            | Fault::System(why) => why,
            Fault::Cancelled => text!("engine-cancelled"),
        }
    }
}

impl From<&Fault> for Text {
    fn from(fault: &Fault) -> Self {
        fault.clone().into()
    }
}
