//! The window and its document: the history that a phone's Back uses, and the theme.

use std::cell::Cell;

use sidle_protocol::saved::{Settings, TextSize, Theme};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Document, Element, Window};

thread_local! {
    /// Whether the webview's history has an entry for Back to use up.
    static CATCHES_BACK: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn window() -> Window {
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

/// Android's Back goes through the webview's history before it leaves the app.
pub(crate) fn catch_back() {
    if !CATCHES_BACK.replace(true) {
        let _ = window()
            .history()
            .and_then(|history| history.push_state(&JsValue::NULL, ""));
    }
}

/// Back has used up the entry, so the next `catch_back` must add another.
pub(crate) fn note_back() {
    CATCHES_BACK.set(false);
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

pub(crate) fn set_on_root(name: &str, value: &str) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute(name, value);
    }
}
