//! What the backend asks of the platform.

use std::io::Read;
use std::path::Path;

use serde_json::{Map, Value};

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

    /// Asks where to put `contents` and writes them there. False if the player backed out.
    fn export_file(&self, suggested_name: &str, contents: &[u8]) -> Result<bool, String>;

    /// Asks for a file and opens it. `None` if the player backed out.
    fn import_file(&self) -> Result<Option<Box<dyn Read>>, String>;

    /// Ends the app.
    fn leave(&self);
}
