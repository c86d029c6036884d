//! Back closes what Escape would, and otherwise leaves.
//!
//! Android's app is told of the button. Elsewhere Back moves through the history, which has one
//! entry more whenever there is something to close.
//!
//! Once a page adds an entry after a Back, with no new tap, Chromium's Back skips all of that
//! page's entries. So while there is more to close, the page goes forward to the entry that it has.

use std::cell::Cell;

use gloo_events::EventListener;
use sidle_play::board::BoardView;
use sidle_play::{Event, System};
use sidle_protocol::Signal;

use super::bridge;
use super::window::window;

/// The state of the extra entry.
const EXTRA: &str = "can-escape";

thread_local! {
    static CAN_ESCAPE: Cell<bool> = const { Cell::new(false) };
    static USES_HISTORY: Cell<bool> = const { Cell::new(false) };
    /// The page itself is on its way to the extra entry, or from it.
    static IS_TRAVELLING: Cell<bool> = const { Cell::new(false) };
    /// Back has just left the extra entry.
    static IS_EXTRA_AHEAD: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn listen(send: fn(Event)) {
    let has_button = bridge::take_back_button(move || {
        send(if CAN_ESCAPE.get() {
            Event::Escape
        } else {
            Event::System(System::Signal(Signal::Closing))
        });
    });
    if !has_button {
        USES_HISTORY.set(true);
        EventListener::new(&window(), "popstate", move |_| moved(send)).forget();
    }
}

pub(crate) fn follow(can_escape: bool, board: Option<&BoardView>) {
    CAN_ESCAPE.set(can_escape);
    // A drag is no tap, and is over before anyone could press Back.
    let mut pieces = board.iter().flat_map(|board| &board.pieces);
    if pieces.all(|piece| piece.drag.is_none()) {
        match_history();
    }
}

fn match_history() {
    let (can_escape, is_extra_ahead) = (CAN_ESCAPE.get(), IS_EXTRA_AHEAD.take());
    if !USES_HISTORY.get() || IS_TRAVELLING.get() || can_escape == is_on_extra() {
        return;
    }
    let Ok(history) = window().history() else {
        return;
    };
    if can_escape && is_extra_ahead {
        IS_TRAVELLING.set(history.forward().is_ok());
    } else if can_escape {
        let _ = history.push_state(&EXTRA.into(), "");
    } else if bridge::is_among_sites() {
        // Left there, the entry would swallow a Back that was meant to leave.
        IS_TRAVELLING.set(history.back().is_ok());
    }
}

fn moved(send: fn(Event)) {
    let was_travelling = IS_TRAVELLING.replace(false);
    // Following a link to this same page is a move too, and is the host's to deal with.
    if window()
        .location()
        .hash()
        .is_ok_and(|hash| !hash.is_empty())
    {
        return;
    }
    if !was_travelling && CAN_ESCAPE.get() && !is_on_extra() {
        // The redraw returns to the entry if there is more to close.
        IS_EXTRA_AHEAD.set(true);
        send(Event::Escape);
    } else {
        match_history();
    }
}

fn is_on_extra() -> bool {
    let state = window().history().and_then(|history| history.state());
    state.is_ok_and(|state| state == EXTRA)
}
