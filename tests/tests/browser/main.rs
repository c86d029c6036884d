//! Plays the browser build by touch, on emulated phones. `cargo xtask test` sets it up and runs it.

mod addresses;
mod editor;
mod engine;
mod journey;
mod looks;
mod offline;
mod open_box;
mod pictures;
mod room;
mod saves;
mod touch;
mod transfer;
