//! Sidle's page. It draws `sidle_play`'s view and reports what the player does; it holds no rules.

mod board;
mod controls;
mod dialogs;
mod editor;
mod header;
mod icons;
mod listeners;
mod notices;
mod panel;
mod pause;
mod picker;
mod review;
mod root;
mod runtime;
mod session;
mod stars;
mod system;
mod taps;
mod words;

fn main() {
    yew::Renderer::<root::Root>::new().render();
}
