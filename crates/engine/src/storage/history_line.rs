//! One line of `history.jsonl`, and what the index says of it.

use std::io::{self, ErrorKind, Read};

use serde::{Deserialize, Serialize};
use sidle_protocol::Solve;
use sidle_words::text;

use super::bytes::without_mark;
use super::genuine::is_genuine;
use crate::Files;
use crate::history::Gist;

pub(super) const HISTORY: &str = "history.jsonl";

#[derive(Serialize, Deserialize)]
pub(super) struct Line {
    #[serde(flatten)]
    pub(super) win: Solve,
    /// It was added without reading the lines above, all of which came before it, whatever the
    /// clock said.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) unchecked: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Listing {
    /// The line's first byte.
    #[serde(rename = "at")]
    pub(super) start: u64,
    /// The next line's first byte.
    #[serde(rename = "to")]
    pub(super) end: u64,
    #[serde(rename = "is")]
    pub(super) entry: Gist,
    pub(super) unchecked: bool,
}

impl Line {
    /// `None` unless it is a win that could have been played.
    pub(super) fn parse(text: &[u8]) -> Option<Self> {
        let line: Self = serde_json::from_slice(without_mark(text)).ok()?;
        is_genuine(&line.win).then_some(line)
    }

    pub(super) fn listed(&self, start: u64, end: u64) -> Listing {
        let (entry, unchecked) = (Gist::of(&self.win), self.unchecked);
        Listing {
            start,
            end,
            entry,
            unchecked,
        }
    }
}

impl Listing {
    /// Fails with `InvalidData` if the file no longer has this win in this place.
    pub(super) fn read(&self, files: &dyn Files) -> io::Result<Solve> {
        let (mut text, length) = (Vec::new(), self.end.saturating_sub(self.start));
        (files.read(HISTORY, self.start)?.take(length)).read_to_end(&mut text)?;
        let line = Line::parse(&text).filter(|line| line.listed(self.start, self.end) == *self);
        let changed = || io::Error::new(ErrorKind::InvalidData, text!("engine-changed"));
        Ok(line.ok_or_else(changed)?.win)
    }
}
