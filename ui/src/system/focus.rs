//! Keeps the keyboard's focus somewhere useful as the page changes under it.

use std::cell::{Cell, RefCell};

use sidle_play::Focus;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlTextAreaElement};

use super::piece_ids::piece_id;
use super::window::document;

thread_local! {
    static REQUESTED: Cell<Option<Focus>> = const { Cell::new(None) };
    /// What had focus when a dialog opened.
    static OPENER: RefCell<Option<Element>> = const { RefCell::new(None) };
}

/// Takes effect once the page is next drawn, since the target may not exist yet.
pub(crate) fn request(target: Focus) {
    REQUESTED.set(Some(target));
}

pub(crate) fn is_requested() -> bool {
    REQUESTED.get().is_some()
}

pub(crate) fn give_to_board() -> bool {
    give(find("#board"))
}

/// Call before drawing a dialog over the page, which takes its focus away.
pub(crate) fn remember_opener() {
    OPENER.set(document().active_element());
}

/// Call after every drawing.
pub(crate) fn settle() {
    if let Some(dialog) = find(".dialog") {
        if !is_within(".dialog, .notice") {
            let first = find(".dialog [data-first]");
            give(first.clone().or(Some(dialog)));
            // A draft from an earlier visit gives way to whatever is typed or pasted.
            if let Some(field) = first.and_then(|it| it.dyn_into::<HtmlTextAreaElement>().ok()) {
                field.select();
            }
        }
        return;
    }
    let opener = OPENER.take();
    let is_placed = match REQUESTED.take() {
        Some(Focus::Piece(piece)) => give(document().get_element_by_id(&piece_id(piece))),
        Some(Focus::Board) => false,
        None => {
            is_within(".shell, .hub, .notice")
                || give(
                    opener.filter(|opener| opener.is_connected() && opener.tag_name() != "BODY"),
                )
        }
    };
    if !is_placed && !give_to_board() {
        give(find(".hub [data-first]"));
    }
}

pub(crate) fn is_within(selector: &str) -> bool {
    let active = document().active_element();
    active.is_some_and(|active| matches!(active.closest(selector), Ok(Some(_))))
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

fn give(element: Option<Element>) -> bool {
    let element = element.and_then(|element| element.dyn_into::<HtmlElement>().ok());
    element.is_some_and(|element| element.focus().is_ok())
}
