//! The worker's clock, chance and line to the page.

use std::io;

use sidle_engine::{Entropy, Scheduler};
use sidle_protocol::Ticket;
use sidle_words::text;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./ports.js")]
extern "C" {
    #[wasm_bindgen(js_name = steadyMs)]
    fn steady_ms() -> f64;

    #[wasm_bindgen(js_name = isCancelled)]
    fn is_cancelled() -> bool;

    #[wasm_bindgen(catch)]
    fn draw() -> Result<u64, JsValue>;

    pub(crate) fn report(update: &str);

    #[cfg(target_family = "wasm")]
    #[wasm_bindgen(js_name = fetchWeights)]
    pub(crate) fn fetch_weights(file: &str) -> Option<Vec<u8>>;
}

pub(crate) struct Worker;

impl Scheduler for Worker {
    fn steady_ms(&self) -> u64 {
        steady_ms() as u64
    }

    /// A worker is given one call at a time, so the ticket says nothing new.
    fn is_cancelled(&self, _: Ticket) -> bool {
        is_cancelled()
    }
}

impl Entropy for Worker {
    fn draw(&self) -> io::Result<u64> {
        draw().map_err(|_| io::Error::other(text!("host-no-random")))
    }
}
