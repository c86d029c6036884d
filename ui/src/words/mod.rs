//! Every fixed label and sentence of the page. Those that depend on the game come with the view.

pub(crate) mod dialogs;
pub(crate) mod home;
pub(crate) mod how_to_play;
pub(crate) mod keys;
pub(crate) mod page;
pub(crate) mod picture;
pub(crate) mod settings;
pub(crate) mod speed;
