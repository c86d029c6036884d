//! What the page hands to a call, and what the call hands back.

use std::io::{Cursor, Read};
use std::path::Path;
use std::sync::Mutex;

use serde_json::{Map, Value};
use sidle_engine::Host;
use wasm_bindgen::prelude::*;

use crate::lock;

#[wasm_bindgen(getter_with_clone)]
pub struct Download {
    pub name: String,
    pub contents: Vec<u8>,
}

#[derive(Default)]
pub(crate) struct Page {
    address: Option<String>,
    link: Mutex<Option<String>>,
    upload: Mutex<Option<Vec<u8>>>,
    download: Mutex<Option<Download>>,
}

impl Page {
    pub(crate) fn at(address: Option<String>) -> Self {
        Self {
            address,
            ..Self::default()
        }
    }

    pub(crate) fn offer(&self, link: Option<String>, upload: Option<Vec<u8>>) {
        *lock(&self.link) = link;
        *lock(&self.upload) = upload;
    }

    pub(crate) fn take_download(&self) -> Option<Download> {
        lock(&self.download).take()
    }
}

impl Host for Page {
    fn write_store(&self, _: &Path, _: Map<String, Value>) -> Result<(), String> {
        Err("a browser has no folders".into())
    }

    fn launch_link(&self) -> Option<String> {
        lock(&self.link).take()
    }

    fn web_address(&self) -> Option<String> {
        self.address.clone()
    }

    /// The page answers this call itself, while the player's tap still counts as leave to copy.
    fn copy_text(&self, _: &str) -> Result<(), String> {
        Err("a worker has no clipboard".into())
    }

    fn export_file(&self, suggested_name: &str, contents: &[u8]) -> Result<bool, String> {
        *lock(&self.download) = Some(Download {
            name: suggested_name.to_owned(),
            contents: contents.to_vec(),
        });
        Ok(true)
    }

    fn import_file(&self) -> Result<Option<Box<dyn Read>>, String> {
        let upload = lock(&self.upload).take();
        Ok(upload.map(|bytes| Box::new(Cursor::new(bytes)) as _))
    }

    /// Only the player closes a tab.
    fn leave(&self) {}
}
