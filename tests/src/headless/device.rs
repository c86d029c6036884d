//! The platform, as a test sets it up and looks at it.

use std::io::Cursor;
use std::sync::{Arc, Mutex, MutexGuard};

use sidle_engine::{Fill, Host, Upload};

#[derive(Default)]
pub struct Device {
    /// Used by one launch only.
    pub launch_link: Option<String>,
    pub is_disk_full: bool,
    /// The disk is full after this many more writes, as if the app were killed there.
    pub writes_left: Option<u32>,
    pub bytes_written: usize,
    pub web_address: Option<String>,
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
    fn launch_link(&self) -> Option<String> {
        self.lock().launch_link.take()
    }

    fn web_address(&self) -> Option<String> {
        self.lock().web_address.clone()
    }

    fn copy_text(&self, text: &str) -> Result<(), String> {
        self.lock().clipboard = text.to_owned();
        Ok(())
    }

    fn export_file(&self, _suggested_name: &str, fill: Fill) -> Result<bool, String> {
        let mut contents = Vec::new();
        fill(&mut contents).unwrap();
        self.lock().file = Some(contents);
        Ok(true)
    }

    fn import_file(&self) -> Result<Option<Box<dyn Upload>>, String> {
        let file = self.lock().file.clone();
        Ok(file.map(|bytes| Box::new(Cursor::new(bytes)) as Box<dyn Upload>))
    }

    fn leave(&self) {
        self.lock().has_left = true;
    }
}
