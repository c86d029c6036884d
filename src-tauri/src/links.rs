//! How links reach the app: as arguments on Linux and Windows, and as events elsewhere.
//!
//! Arguments are read here because the deep-link plugin drops those that are not well-formed
//! URLs, while the page opens bare boards and explains bad links.

use std::env;

use sidle_protocol::Signal;
use tauri::{AppHandle, Builder, Manager, Wry};
use tauri_plugin_deep_link::DeepLink;

use crate::signals::Signals;

const LINKS_ARE_EVENTS: bool = cfg!(any(mobile, target_os = "macos"));

/// Must come before other plugins, so that a second process ends before it touches anything.
pub(crate) fn with_plugins(builder: Builder<Wry>) -> Builder<Wry> {
    #[cfg(desktop)]
    let builder = builder.plugin(tauri_plugin_single_instance::init(|app, arguments, _| {
        open(app, link_in(arguments));
    }));
    // The plugin panics on an argument that is not Unicode.
    if env::args_os().all(|argument| argument.to_str().is_some()) {
        builder.plugin(tauri_plugin_deep_link::init())
    } else {
        builder
    }
}

/// Starts passing links on to the page, and returns the one that the app was started with.
pub(crate) fn start(app: &AppHandle) -> Option<String> {
    let arguments = env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    let argument = link_in(arguments).filter(|_| cfg!(desktop));
    let Some(plugin) = app.try_state::<DeepLink<Wry>>() else {
        return argument;
    };
    // An AppImage has no installer to claim the scheme for it.
    #[cfg(target_os = "linux")]
    if app.env().appimage.is_some()
        && let Err(error) = plugin.register_all()
    {
        eprintln!("Sidle could not register sidle:// links: {error}");
    }
    if !LINKS_ARE_EVENTS {
        return argument;
    }
    let first = plugin
        .get_current()
        .ok()
        .flatten()
        .and_then(|mut urls| urls.pop());
    let app = app.clone();
    plugin.on_open_url(move |event| open(&app, event.urls().pop().map(String::from)));
    first.map(String::from).or(argument)
}

fn open(app: &AppHandle, link: Option<String>) {
    if let Some(link) = link {
        app.state::<Signals>().send(Signal::Link(link));
    }
    #[cfg(desktop)]
    if let Some(window) = app.get_webview_window("main") {
        // The desktop may refuse, and the link is open all the same.
        let _ = window.unminimize();
        let _ = window.set_focus();
    }
}

/// All that follows the program's name, since the shell splits a board typed without quotes.
fn link_in(arguments: impl IntoIterator<Item = String>) -> Option<String> {
    let words: Vec<String> = arguments.into_iter().skip(1).collect();
    Some(words.join(" ")).filter(|text| !text.trim().is_empty())
}
