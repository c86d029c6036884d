//! What is drawn from the history of solves.

mod played;
mod spreadsheet;
mod summary;
mod weakness;

pub(crate) use played::note_played;
pub(crate) use spreadsheet::spreadsheet;
pub(crate) use summary::summarise;
pub(crate) use weakness::{latest_unassisted, weakness};
