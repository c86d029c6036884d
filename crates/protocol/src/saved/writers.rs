//! Which pages have changed the save, so that no edit is made twice and each hears of the others'.

use serde::{Deserialize, Serialize};

/// A page's edits come again only from its own note, which the next launch takes up.
const WRITERS_KEPT: usize = 50;

/// The one that wrote longest ago is first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Writers(Vec<Writer>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Writer {
    id: u32,
    /// The number of its last edit.
    edit: u32,
    /// The revision that its last edit made, not counting the clock's.
    revision: u64,
}

/// Who last changed a game, and in which revision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    pub(super) writer: u32,
    pub(super) revision: u64,
}

impl Writers {
    /// Rises with every edit but the clock's.
    pub fn revision(&self) -> u64 {
        self.0.iter().map(|it| it.revision).max().unwrap_or(0)
    }

    /// Whether another page has made an edit since the revision `seen`.
    pub fn have_news_for(&self, writer: u32, seen: u64) -> bool {
        (self.0.iter()).any(|it| it.id != writer && it.revision > seen)
    }

    /// The number of this page's last edit, or 0.
    pub fn last_edit(&self, writer: u32) -> u32 {
        let found = self.0.iter().find(|it| it.id == writer);
        found.map_or(0, |it| it.edit)
    }

    pub(super) fn note(&mut self, id: u32, edit: u32, is_news: bool) -> Stamp {
        let next = self.revision().saturating_add(1);
        let earlier = self.0.extract_if(.., |it| it.id == id).last();
        let revision = match earlier {
            _ if is_news => next,
            earlier => earlier.map_or(0, |it| it.revision),
        };
        self.0.push(Writer { id, edit, revision });
        self.0.drain(..self.0.len().saturating_sub(WRITERS_KEPT));
        let writer = id;
        Stamp { writer, revision }
    }
}
