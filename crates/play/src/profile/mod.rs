//! All that is saved. Screens are built from it and write back to it after every event, so
//! leaving a screen, a link and a relaunch are the same thing and lose the same: nothing.

mod adoption;
mod contents;
mod edits;
mod games;
mod marks;
mod progress;
mod sessions;
mod shelf;

pub(crate) use adoption::{adopt, bookmark, return_to};
pub(crate) use contents::Profile;
pub(crate) use edits::take_edits;
pub(crate) use games::Found;
