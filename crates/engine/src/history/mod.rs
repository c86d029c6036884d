//! What is drawn from the history of solves.

mod played;
mod spreadsheet;
mod summary;

pub(crate) use played::note_played;
pub(crate) use spreadsheet::spreadsheet;
pub(crate) use summary::summarise;
