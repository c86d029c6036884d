//! The sizes and levels of jams.

use sidle_protocol::Deal;
use sidle_protocol::rules::jam::{Level, SIDES};
use sidle_words::{Text, text};

use crate::seam::{Dealt, Options};

pub(crate) struct JamKind {
    pub(crate) size: u8,
    pub(crate) level: Level,
}

impl JamKind {
    fn at(&self, level: Level) -> Deal {
        let size = self.size;
        Deal::Jam { size, level }
    }
}

impl Dealt for JamKind {
    fn name(&self) -> Text {
        let Self { size, level } = *self;
        text!("name-graded", width = size, height = size, level)
    }

    fn sizes(&self) -> Options {
        let level = self.level;
        let sized = |size: u8| {
            (
                text!("size", width = size, height = size),
                Deal::Jam { size, level },
            )
        };
        SIDES.map(|side| sized(side as u8)).collect()
    }

    fn difficulties(&self) -> Options {
        Vec::from(Level::ALL.map(|level| (text!("difficulty", level), self.at(level))))
    }

    fn harder(&self) -> Option<Deal> {
        Some(self.at(*Level::ALL.get(self.level as usize + 1)?))
    }

    fn for_print(&self) -> Deal {
        self.at(self.level)
    }
}
