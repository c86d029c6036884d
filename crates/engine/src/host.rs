//! What the backend asks of the platform.

use std::io::{self, Read, Seek, Write};
use std::path::Path;

use serde_json::{Map, Value};

/// A file that the player has chosen.
pub trait Upload: Read + Seek {}

impl<T: Read + Seek> Upload for T {}

/// Writes a file's contents, which may be more than memory holds.
pub type Fill<'a> = &'a mut dyn FnMut(&mut dyn Write) -> io::Result<()>;

/// What only the platform can do. An error is the bare cause, which the backend puts in a sentence.
pub trait Host: Send + Sync {
    /// Writes `entries` as a JSON object to the scratch file `path`. The backend then checks,
    /// syncs and renames it into place.
    fn write_store(&self, path: &Path, entries: Map<String, Value>) -> Result<(), String>;

    /// The link that the app was started with.
    fn launch_link(&self) -> Option<String>;

    /// Where the browser version is published, so that a printed link opens without the app.
    fn web_address(&self) -> Option<String> {
        None
    }

    fn copy_text(&self, text: &str) -> Result<(), String>;

    /// Asks where to put a file and fills it. False if the player backed out.
    fn export_file(&self, suggested_name: &str, fill: Fill) -> Result<bool, String>;

    /// Asks for a file and opens it. `None` if the player backed out.
    fn import_file(&self) -> Result<Option<Box<dyn Upload>>, String>;

    /// Ends the app.
    fn leave(&self);
}
