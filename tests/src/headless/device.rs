//! The platform, as a test sets it up and looks at it.

use std::io::{Cursor, Read};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard};

use serde_json::{Map, Value};
use sidle_engine::Host;

#[derive(Default)]
pub struct Device {
    /// Used by one launch only.
    pub launch_link: Option<String>,
    pub is_disk_full: bool,
    pub clipboard: String,
    /// What an export wrote and an import will read. Without it, the player backs out of importing.
    pub file: Option<Vec<u8>>,
    pub has_left: bool,
}

#[derive(Clone, Default)]
pub(super) struct SharedDevice(Arc<Mutex<Device>>);

impl SharedDevice {
    pub(super) fn lock(&self) -> MutexGuard<'_, Device> {
        self.0.lock().unwrap()
    }
}

impl Host for SharedDevice {
    fn write_store(&self, path: &Path, entries: Map<String, Value>) -> Result<(), String> {
        if self.lock().is_disk_full {
            return Err("the disk is full".to_owned());
        }
        std::fs::write(path, Value::Object(entries).to_string()).map_err(|cause| cause.to_string())
    }

    fn launch_link(&self) -> Option<String> {
        self.lock().launch_link.take()
    }

    fn copy_text(&self, text: &str) -> Result<(), String> {
        self.lock().clipboard = text.to_owned();
        Ok(())
    }

    fn export_file(&self, _suggested_name: &str, contents: &[u8]) -> Result<bool, String> {
        self.lock().file = Some(contents.to_vec());
        Ok(true)
    }

    fn import_file(&self) -> Result<Option<Box<dyn Read>>, String> {
        let file = self.lock().file.clone();
        Ok(file.map(|bytes| Box::new(Cursor::new(bytes)) as Box<dyn Read>))
    }

    fn leave(&self) {
        self.lock().has_left = true;
    }
}
