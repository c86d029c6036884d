//! Real clicks, keys and drags.

use std::time::Duration;

use fantoccini::actions::{
    InputSource, KeyAction, KeyActions, MOUSE_BUTTON_LEFT, MouseActions, PointerAction,
};
use fantoccini::elements::{Element, ElementRef};
use fantoccini::key::Key;
use serde_json::Value;

use super::{App, wait};

/// The name under which WebDriver passes an element in JSON.
const ELEMENT_KEY: &str = "element-6066-11e4-a52e-4f735466cecf";
/// A hand reports several positions on its way.
const DRAG_STEPS: u8 = 6;
const DRAG_STEP_TIME: Duration = Duration::from_millis(16);
/// A little over the page's own figure.
const DOUBLE_TAP_MS: u32 = 520;

/// Run in each new page, for `rest_hand`.
pub(super) const WATCH_CLICKS: &str = "
    addEventListener('click', event => {
        if (!event.target.closest('#board')) window.buttonClickedMs = performance.now();
    }, true);";

impl App {
    /// Clicks the first match of a CSS selector, once nothing covers it.
    #[track_caller]
    pub fn click(&self, selector: &str) {
        self.rest_hand();
        wait::until(&format!("a click on `{selector}`"), || {
            self.driver().run(self.find(selector)?.click())
        });
    }

    /// Clicks the enabled button, link or label whose text or `aria-label` is `name`, or else
    /// starts with those words. While a dialog is open, looks only there.
    #[track_caller]
    pub fn click_button(&self, name: &str) {
        self.rest_hand();
        let driver = self.driver();
        wait::until(&format!("a button named {name:?}"), || {
            let found: Value = self.script(include_str!("find_button.js"), &[name.into()]);
            let id = found[ELEMENT_KEY]
                .as_str()
                .ok_or(format!("there are only {found}"))?;
            let id = ElementRef::from(id.to_owned());
            driver.run(Element::from_element_id(driver.client.clone(), id).click())
        });
    }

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
        let driver = self.driver();
        let typed =
            driver.run(async { driver.client.active_element().await?.send_keys(text).await });
        typed.expect("the text should be typed");
    }

    /// Presses the pointer at a point of the viewport.
    #[track_caller]
    pub fn press_at(&self, (x, y): (f64, f64)) {
        self.rest_hand();
        let (x, y, duration, button) = (x.round(), y.round(), None, MOUSE_BUTTON_LEFT);
        self.point([
            PointerAction::MoveTo { duration, x, y },
            PointerAction::Down { button },
        ]);
    }

    /// Presses the pointer in the middle of an element.
    #[track_caller]
    pub fn press(&self, selector: &str) {
        self.press_at(self.rect(selector).centre());
    }

    /// Moves the pointer right and down, in steps. It must stay in the viewport.
    #[track_caller]
    pub fn move_by(&self, right: f64, down: f64) {
        // Whole pixels, which add up to the distance however it divides.
        let share = |distance: f64, step: u8| {
            let after = |step| (distance * f64::from(step) / f64::from(DRAG_STEPS)).round();
            after(step + 1) - after(step)
        };
        self.point((0..DRAG_STEPS).map(|step| PointerAction::MoveBy {
            duration: Some(DRAG_STEP_TIME),
            x: share(right, step),
            y: share(down, step),
        }));
    }

    #[track_caller]
    pub fn release(&self) {
        let button = MOUSE_BUTTON_LEFT;
        self.point([PointerAction::Up { button }]);
    }

    /// Quick clicks in the middle of each element in turn, as they lie now, whatever the earlier
    /// clicks put there.
    #[track_caller]
    pub fn quick_clicks(&self, selectors: &[&str]) {
        let click = |selector: &&str| {
            let (x, y) = self.rect(selector).centre();
            let (x, y, duration, button) = (x.round(), y.round(), None, MOUSE_BUTTON_LEFT);
            [
                PointerAction::MoveTo { duration, x, y },
                PointerAction::Down { button },
                PointerAction::Up { button },
            ]
        };
        self.rest_hand();
        self.point(selectors.iter().flat_map(click));
        // The last may have fallen on the board, and still be part of a chain.
        self.script::<()>("window.buttonClickedMs = performance.now()", &[]);
    }

    #[track_caller]
    pub fn hover(&self, selector: &str) {
        let (x, y) = self.rect(selector).centre();
        self.point([PointerAction::MoveTo {
            duration: None,
            x: x.round(),
            y: y.round(),
        }]);
    }

    #[track_caller]
    pub fn drag(&self, selector: &str, right: f64, down: f64) {
        self.press(selector);
        self.move_by(right, down);
        self.release();
    }

    /// A test is quicker than any player, and the page would take its next click for the second
    /// half of a double tap.
    #[track_caller]
    fn rest_hand(&self) {
        let body = "const left = window.buttonClickedMs + arguments[0] - performance.now();
            if (left > 0) return new Promise((rested) => setTimeout(rested, left))";
        self.script::<()>(body, &[DOUBLE_TAP_MS.into()]);
    }

    #[track_caller]
    fn press_together(&self, keys: &[char]) {
        let downs = keys.iter().map(|&value| KeyAction::Down { value });
        let ups = keys.iter().rev().map(|&value| KeyAction::Up { value });
        let actions = downs
            .chain(ups)
            .fold(KeyActions::new("keyboard".to_owned()), KeyActions::then);
        let driver = self.driver();
        driver
            .run(driver.client.perform_actions(actions))
            .expect("the keys should be pressed");
    }

    #[track_caller]
    fn point(&self, actions: impl IntoIterator<Item = PointerAction>) {
        let actions = actions
            .into_iter()
            .fold(MouseActions::new("mouse".to_owned()), MouseActions::then);
        let driver = self.driver();
        driver
            .run(driver.client.perform_actions(actions))
            .expect("the pointer should act");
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
            return name
                .parse()
                .unwrap_or_else(|_| panic!("no key is named {name:?}"));
        }
    };
    key.into()
}
