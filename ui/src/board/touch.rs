//! What a finger needs of the board that Yew's own listeners can't give.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

use crate::system::window::set_on_root;

const FINGER_PX: f64 = 44.0;

#[hook]
pub(crate) fn use_touch_watch(board: &NodeRef, width: Option<usize>) {
    use_effect_with((board.clone(), width), |(board, _)| {
        let watch = board.cast().map(Watch::new);
        move || drop(watch)
    });
}

/// Lasts as long as one size of board is shown.
struct Watch {
    _flicks: EventListener,
    _measure: Closure<dyn Fn()>,
    observer: Option<ResizeObserver>,
}

impl Watch {
    fn new(board: Element) -> Self {
        // Otherwise Chromium takes a flick for a fling, and the next tap only stops it.
        let options = EventListenerOptions::enable_prevent_default();
        let flicks = EventListener::new_with_options(&board, "touchmove", options, |touch| {
            touch.prevent_default();
        });
        let measured = board.clone();
        let measure = Closure::<dyn Fn()>::new(move || note_piece_size(&measured));
        let observer = ResizeObserver::new(measure.as_ref().unchecked_ref()).ok();
        observer
            .iter()
            .for_each(|observer| observer.observe(&board));
        Self {
            _flicks: flicks,
            _measure: measure,
            observer,
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.iter().for_each(ResizeObserver::disconnect);
    }
}

/// The styles offer a button in place of pieces that are too thin to tap.
fn note_piece_size(board: &Element) {
    if let Ok(Some(piece)) = board.query_selector(".piece") {
        let size = piece.get_bounding_client_rect();
        let is_small = size.width().min(size.height()) < FINGER_PX;
        set_on_root("data-pieces", if is_small { "small" } else { "large" });
    }
}
