//! Sidle's backend for a browser's worker. `ui/hosts/browser/worker.js` is its only caller.
//!
//! The backend's ports block and a browser's don't. So the worker hands over what a call may
//! read before the call, and carries out what it wrote afterwards.

mod files;
mod host;
mod system;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use sidle_engine::Backend;
use sidle_protocol::Call;
use wasm_bindgen::prelude::*;

use files::{Change, Memory};
use host::{Download, Page};
use system::Worker;

#[wasm_bindgen]
pub struct Engine {
    backend: Backend,
    files: Memory,
    page: Arc<Page>,
}

#[wasm_bindgen]
impl Engine {
    /// `refusal` is the bare reason why the browser keeps nothing, if it doesn't. `address` is
    /// the site's, for an engine that prints.
    #[wasm_bindgen(constructor)]
    pub fn new(has_lock: bool, refusal: Option<String>, address: Option<String>) -> Self {
        #[cfg(target_family = "wasm")]
        sidle_engine::fetch_weights_with(system::fetch_weights);
        let files = Memory::new(refusal.map_or(Ok(has_lock), Err));
        let page = Arc::new(Page::at(address));
        Self {
            backend: Backend::with_ports(page.clone(), files.clone(), Worker, Worker),
            files,
            page,
        }
    }

    /// Adds the next stored piece of a file.
    pub fn restore(&self, name: &str, piece: &[u8]) {
        self.files.restore(name, piece);
    }

    /// Answers the JSON of a `Call`. `link` is for a launch, and `upload` for an import.
    pub fn answer(
        &self,
        call: &str,
        link: Option<String>,
        upload: Option<Vec<u8>>,
    ) -> Result<String, JsError> {
        let call: Call = serde_json::from_str(call)?;
        self.page.offer(link, upload);
        Ok(self.backend.answer(&call, &|update| {
            if let Ok(update) = serde_json::to_string(&update) {
                system::report(&update);
            }
        }))
    }

    /// What must be stored before the last answer is passed on.
    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&self) -> Vec<Change> {
        self.files.take_changes()
    }

    /// The file that the last call exported.
    #[wasm_bindgen(js_name = takeDownload)]
    pub fn take_download(&self) -> Option<Download> {
        self.page.take_download()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
