//! Real keys.

use fantoccini::actions::{InputSource, KeyAction, KeyActions};
use fantoccini::key::Key;

use super::Page;

impl Page {
    /// Presses keys in turn, written like `"Left Left Enter h Ctrl+z Shift+Tab"`.
    #[track_caller]
    pub fn keys(&self, keys: &str) {
        for chord in keys.split_whitespace() {
            let held: Vec<char> = match chord {
                "+" => vec!['+'],
                _ => chord.split('+').map(key_named).collect(),
            };
            self.press_together(&held);
        }
    }

    /// Types into the focused field, once a dialog that is opening has given it the focus.
    #[track_caller]
    pub fn type_text(&self, text: &str) {
        self.wait_until("a field to have the focus", || {
            self.has_focus("input, textarea")
        });
        let field = self.session.client.active_element();
        let typed = (self.session).run(async { field.await?.send_keys(text).await });
        typed.expect("the text should be typed");
    }

    #[track_caller]
    fn press_together(&self, keys: &[char]) {
        let downs = keys.iter().map(|&value| KeyAction::Down { value });
        let ups = keys.iter().rev().map(|&value| KeyAction::Up { value });
        let actions = downs
            .chain(ups)
            .fold(KeyActions::new("keyboard".to_owned()), KeyActions::then);
        self.session
            .run(self.session.client.perform_actions(actions))
            .expect("the keys should be pressed");
    }
}

fn key_named(name: &str) -> char {
    let key = match name {
        "Alt" => Key::Alt,
        "Backspace" => Key::Backspace,
        "Ctrl" => Key::Control,
        "Delete" => Key::Delete,
        "Down" => Key::Down,
        "End" => Key::End,
        // WebDriver's Enter is the one on the number pad.
        "Enter" => Key::Return,
        "Escape" => Key::Escape,
        "F1" => Key::F1,
        "Home" => Key::Home,
        "Left" => Key::Left,
        "PageDown" => Key::PageDown,
        "PageUp" => Key::PageUp,
        "Right" => Key::Right,
        "Shift" => Key::Shift,
        "Space" => Key::Space,
        "Tab" => Key::Tab,
        "Up" => Key::Up,
        _ => {
            let key = name.parse();
            return key.unwrap_or_else(|_| panic!("no key is named {name:?}"));
        }
    };
    key.into()
}
