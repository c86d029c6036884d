//! What New deals.

use sidle_protocol::saved::Mode;
use sidle_protocol::{Deal, Link};
use sidle_words::Text;

use crate::words::names;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Dealt(Deal),
    Challenge,
    Endless,
}

impl Choice {
    pub fn mode(self) -> Mode {
        self.numbered(0).mode()
    }

    pub(crate) fn name(self) -> Text {
        names::kind(&self.numbered(0))
    }

    pub(crate) fn numbered(self, seed: u64) -> Link {
        match self {
            Self::Dealt(deal) => Link::Dealt(deal, seed),
            Self::Challenge => Link::Challenge,
            Self::Endless => Link::Endless { seed },
        }
    }
}
