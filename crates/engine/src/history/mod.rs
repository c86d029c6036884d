//! What is drawn from the history of solves.

mod entry;
mod played;
mod spreadsheet;
mod summary;

use std::io;

use sidle_protocol::Solve;

pub(crate) use entry::{Gist, Identity};
pub(crate) use played::note_played;
pub(crate) use spreadsheet::Spreadsheet;
pub(crate) use summary::summarise;

/// Every win, oldest first.
pub(crate) trait History {
    fn entries(&self) -> &[Gist];

    /// Reads the win at this place among the entries.
    fn win(&self, place: usize) -> io::Result<Solve>;
}
