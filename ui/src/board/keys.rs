//! The keys, which act only while the board has focus.

use sidle_play::{Dialog, Event, Key};
use sidle_protocol::rules::Direction;
use web_sys::{FocusEvent, KeyboardEvent};

use crate::runtime::send;
use crate::system::piece_ids::piece_at;
use crate::system::window::is_aimed_at;

pub(super) fn focused(focus: FocusEvent) {
    send(Event::Focused(piece_at(&focus).map(|(piece, _)| piece)));
}

pub(crate) fn key_pressed(press: KeyboardEvent) {
    let Some(event) = meaning(&press) else { return };
    if is_aimed_at(&press, ".spot") && event == Event::Key(Key::Act) {
        return;
    }
    press.prevent_default();
    if !press.repeat() || matches!(event, Event::Key(Key::Arrow(_)) | Event::Undo | Event::Redo) {
        // A new deal forgets the focus, though the same button may still have it.
        send(Event::Focused(piece_at(&press).map(|(piece, _)| piece)));
        send(event);
    }
}

fn meaning(press: &KeyboardEvent) -> Option<Event> {
    // A layout without Latin letters goes by the place of the key instead.
    let key = match (press.key(), press.code().strip_prefix("Key")) {
        (key, Some(letter)) if !key.is_ascii() => letter.to_ascii_lowercase(),
        (key, _) => key.to_ascii_lowercase(),
    };
    let arrow = |direction: Direction| Event::Key(Key::Arrow(direction));
    Some(match key.as_str() {
        _ if press.alt_key() => return None,
        "z" if press.ctrl_key() || press.meta_key() => {
            if press.shift_key() {
                Event::Redo
            } else {
                Event::Undo
            }
        }
        "y" => Event::Redo,
        _ if press.ctrl_key() || press.meta_key() => return None,
        "arrowup" => arrow(Direction::Up),
        "arrowdown" => arrow(Direction::Down),
        "arrowleft" => arrow(Direction::Left),
        "arrowright" => arrow(Direction::Right),
        "enter" | " " => Event::Key(Key::Act),
        "u" => Event::Undo,
        "h" => Event::Hint,
        "w" => Event::Why,
        "s" => Event::Solve,
        "p" => Event::Pause,
        "n" => Event::New,
        "v" => Event::Review,
        "t" => Event::Retry,
        "e" => Event::Key(Key::Explore),
        "r" => Event::Key(Key::ReadRow),
        "c" => Event::Key(Key::ReadColumn),
        "b" => Event::Key(Key::Blockers),
        "i" => Event::Key(Key::Status),
        "m" => Event::Show(Dialog::Words),
        "o" => Event::Show(Dialog::Open),
        "?" => Event::Show(Dialog::HowToPlay),
        _ => return None,
    })
}
