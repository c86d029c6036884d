//! Back closes what Escape would, and otherwise leaves.
//!
//! Android's app is told of the button. Elsewhere Back moves through the history, which has one
//! entry more whenever there is something to close.

use std::cell::Cell;

use gloo_events::EventListener;
use sidle_play::Event;
use sidle_protocol::Signal;

use super::bridge;
use super::window::window;

/// The state of the extra entry.
const EXTRA: &str = "can-escape";

thread_local! {
    static CAN_ESCAPE: Cell<bool> = const { Cell::new(false) };
    static USES_HISTORY: Cell<bool> = const { Cell::new(false) };
    /// The page itself is going back, to be rid of the extra entry.
    static IS_UNWINDING: Cell<bool> = const { Cell::new(false) };
}

pub(crate) fn listen(send: fn(Event)) {
    let has_button = bridge::take_back_button(move || {
        send(if CAN_ESCAPE.get() {
            Event::Escape
        } else {
            Event::Signal(Signal::Closing)
        });
    });
    if !has_button {
        USES_HISTORY.set(true);
        EventListener::new(&window(), "popstate", move |_| moved(send)).forget();
    }
}

pub(crate) fn follow(can_escape: bool) {
    CAN_ESCAPE.set(can_escape);
    if !USES_HISTORY.get() || IS_UNWINDING.get() || can_escape == is_on_extra() {
        return;
    }
    let Ok(history) = window().history() else {
        return;
    };
    if can_escape {
        let _ = history.push_state(&EXTRA.into(), "");
    } else if bridge::is_among_sites() {
        // Left there, the entry would swallow a Back that was meant to leave.
        IS_UNWINDING.set(history.back().is_ok());
    }
}

fn moved(send: fn(Event)) {
    let was_unwinding = IS_UNWINDING.replace(false);
    // Following a link to this same page is a move too, and is the host's to deal with.
    if window()
        .location()
        .hash()
        .is_ok_and(|hash| !hash.is_empty())
    {
        return;
    }
    if !was_unwinding && CAN_ESCAPE.get() && !is_on_extra() {
        // The redraw brings the entry back if there is more to close.
        send(Event::Escape);
    } else {
        follow(CAN_ESCAPE.get());
    }
}

fn is_on_extra() -> bool {
    let state = window().history().and_then(|history| history.state());
    state.is_ok_and(|state| state == EXTRA)
}
