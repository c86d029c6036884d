//! Reports keys, which act only while the board has focus or a dialog waits for one.

use sidle_play::{Event, Keystroke};
use web_sys::{FocusEvent, KeyboardEvent};

use crate::runtime::{send, takes};
use crate::system::piece_ids::piece_at;
use crate::system::window::is_aimed_at;

pub(super) fn focused(focus: FocusEvent) {
    send(Event::Focused(piece_at(&focus).map(|(piece, _)| piece)));
}

pub(crate) fn key_pressed(press: KeyboardEvent) {
    let mut stroke = Keystroke::new(press.key());
    stroke.code = press.code();
    stroke.control = press.ctrl_key() || press.meta_key();
    (stroke.shift, stroke.alt) = (press.shift_key(), press.alt_key());
    stroke.is_repeat = press.repeat();
    let is_click = matches!(stroke.key.as_str(), "Enter" | " ") && is_aimed_at(&press, ".spot");
    if is_click || !takes(&stroke) {
        return;
    }
    if stroke.key != "Tab" {
        press.prevent_default();
    }
    // A new deal forgets the focus, though the same button may still have it.
    send(Event::Focused(piece_at(&press).map(|(piece, _)| piece)));
    send(Event::Keystroke(stroke));
}
