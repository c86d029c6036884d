//! All that is saved. Screens are built from it and write back to it after every event, so
//! leaving a screen, a link and a relaunch are the same thing and lose the same: nothing.

mod games;
mod player;
mod progress;
mod sessions;
mod shelf;

pub(crate) use games::Found;
pub(crate) use player::Profile;
