//! What is drawn from the history of solves.

mod spreadsheet;
mod summary;

pub(crate) use spreadsheet::spreadsheet;
pub(crate) use summary::summarise;
