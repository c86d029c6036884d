//! What belongs to the whole window: Escape, a phone's Back, visibility and the theme.

use std::cell::Cell;

use gloo_events::{EventListener, EventListenerOptions};
use sidle_play::Event;
use sidle_protocol::Signal;
use sidle_protocol::saved::{Settings, TextSize, Theme};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Document, Element, KeyboardEvent, Window};

use super::focus;
use crate::board;
use crate::runtime::{self, send};

thread_local! {
    /// Whether the webview's history has an entry for Back to use up.
    static CATCHES_BACK: Cell<bool> = const { Cell::new(false) };
}

fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub(crate) fn document() -> Document {
    window().document().unwrap_throw()
}

pub(crate) fn is_aimed_at(event: &web_sys::Event, selector: &str) -> bool {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.matches(selector).unwrap_or(false))
}

pub(crate) fn listen() {
    let may_prevent = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", may_prevent, |event| {
        if let Some(key) = event.dyn_ref::<KeyboardEvent>() {
            pressed(key);
        }
    })
    .forget();
    EventListener::new(&document(), "pointerdown", |_| {
        set_on_root("data-input", "pointer")
    })
    .forget();
    EventListener::new(&document(), "visibilitychange", |_| {
        send(Event::Signal(if document().hidden() {
            Signal::Hidden
        } else {
            Signal::Shown
        }));
    })
    .forget();
    // The webview's own menu offers Reload and Back, and a long press on a piece would open it.
    EventListener::new_with_options(&document(), "contextmenu", may_prevent, |event| {
        if !is_aimed_at(event, "textarea, input") {
            event.prevent_default();
        }
    })
    .forget();
    EventListener::new(&window(), "popstate", |_| went_back()).forget();
}

fn pressed(key: &KeyboardEvent) {
    set_on_root("data-input", "keys");
    // A key may change the board under the finger.
    board::abandon_gestures();
    if key.key() == "Escape" {
        if !key.repeat() {
            send(Event::Escape);
        }
    } else if is_aimed_at(key, "body") {
        // On a slow device a key can come between a redraw and the placing of the focus.
        focus::settle();
        if focus::is_within("#board") {
            board::key_pressed(key.clone());
        }
    }
}

/// Android's Back goes through the webview's history before it leaves the app.
pub(crate) fn catch_back() {
    if !CATCHES_BACK.replace(true) {
        let _ = window()
            .history()
            .and_then(|history| history.push_state(&JsValue::NULL, ""));
    }
}

fn went_back() {
    CATCHES_BACK.set(false);
    if runtime::view().is_some_and(|view| view.can_escape) {
        send(Event::Escape);
    } else if window()
        .navigator()
        .user_agent()
        .is_ok_and(|agent| agent.contains("Android"))
    {
        // The entry outlived what it was for, and this Back was meant to leave.
        send(Event::Signal(Signal::Closing));
    }
}

pub(crate) fn apply(settings: Settings) {
    let theme = match settings.theme {
        Theme::System => "system",
        Theme::Light => "light",
        Theme::Dark => "dark",
    };
    let text = match settings.text_size {
        TextSize::Normal => "normal",
        TextSize::Large => "large",
        TextSize::Double => "double",
    };
    let motion = if settings.animation { "on" } else { "off" };
    set_on_root("data-theme", theme);
    set_on_root("data-text", text);
    set_on_root("data-motion", motion);
}

fn set_on_root(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}
