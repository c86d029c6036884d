//! Keeps the rest of a double tap off whatever its first half put under the finger.

mod chain;

use std::cell::{Cell, RefCell};

use chain::{Area, Chain, Meaning, Tap};
use sidle_play::Event;
use web_sys::{Element, MouseEvent};
use yew::TargetCast;

/// Half the side of the smallest button.
const FINGER_REACH_PX: f64 = 22.0;

thread_local! {
    static CHAIN: RefCell<Option<Chain>> = const { RefCell::new(None) };
static IS_BOARD_PRESSED: Cell<bool> = const { Cell::new(false) };
}

/// Call for every press, since one on a disabled button or on nothing is part of a chain too.
pub(crate) fn note(press: &MouseEvent) {
    let target = press.target_dyn_into::<Element>();
    IS_BOARD_PRESSED.set(target.is_some_and(|it| matches!(it.closest(".floor"), Ok(Some(_)))));
    CHAIN.set(CHAIN.take().and_then(|chain| chain.after(tap(press))));
}

/// After a key, the next tap is a new thought.
pub(crate) fn forget() {
    CHAIN.set(None);
}

/// For the board, which no button turns into: whether a press was meant for a button.
pub(crate) fn is_stray(press: &MouseEvent) -> bool {
    note(press);
    CHAIN.with_borrow(Option::is_some)
}

/// Whether a click should send `event`. One from a key always does.
pub(crate) fn admit(click: &MouseEvent, event: &Event) -> bool {
    if click.detail() == 0 {
        return true;
    }
    // A winning move acts as the finger lifts, and its click may fall on the card.
    let target = click.target_dyn_into::<Element>();
    if IS_BOARD_PRESSED.take()
        && target
            .as_ref()
            .is_some_and(|it| matches!(it.closest(".result"), Ok(Some(_))))
    {
        return false;
    }
    let tap = tap(click);
    let button = target.and_then(|target| target.closest("button").ok()?);
    let area = button.as_ref().map_or_else(|| around(tap), area_of);
    let label = button.and_then(|it| it.get_attribute("aria-label").or(it.text_content()));
    let meaning = Meaning {
        event: event.clone(),
        label: label.unwrap_or_default(),
    };
    let (counts, chain) = chain::judge(CHAIN.take(), tap, area, meaning);
    CHAIN.set(Some(chain));
    counts
}

/// By the event's own time, so that a slow redraw between two taps doesn't part them.
fn tap(event: &MouseEvent) -> Tap {
    Tap {
        x: event.client_x().into(),
        y: event.client_y().into(),
        at_ms: event.time_stamp(),
    }
}

/// Rounded outwards, because a click's place is in whole pixels.
fn area_of(button: &Element) -> Area {
    let edges = button.get_bounding_client_rect();
    Area {
        left: edges.left().floor(),
        top: edges.top().floor(),
        right: edges.right().ceil(),
        bottom: edges.bottom().ceil(),
    }
}

/// The backdrop fills the window, so only the place that was touched stands for it.
fn around(tap: Tap) -> Area {
    Area {
        left: tap.x - FINGER_REACH_PX,
        top: tap.y - FINGER_REACH_PX,
        right: tap.x + FINGER_REACH_PX,
        bottom: tap.y + FINGER_REACH_PX,
    }
}
