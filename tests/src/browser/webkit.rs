//! One run of WebKitGTK's MiniBrowser under WebKitWebDriver, on a desktop of its own.

use std::fs;
use std::path::Path;

use serde_json::json;

use super::browsers::{Running, downloads};
use crate::page::{Session, free_address};
use crate::process::Process;
use crate::window::Desktop;

pub(super) fn start(home: &Path) -> (Session, Running) {
    let desktop = Desktop::start(false);
    let folders = format!("XDG_DOWNLOAD_DIR=\"{}\"\n", downloads(home).display());
    fs::write(desktop.path("config/user-dirs.dirs"), folders)
        .and_then(|()| fs::create_dir(downloads(home)))
        .expect("the temporary folder should be writable");

    let address = free_address();
    let mut driver = desktop.background("WebKitWebDriver", "KILL");
    // As the app does for its own window.
    driver.env("JSC_useWasmOSR", "0");
    let driver = Process::spawn(driver.arg(format!("--port={}", address.port())));
    // With no binary named, the driver starts the MiniBrowser that it was built with.
    let options = json!({ "args": ["--automation"] });
    let session = Session::open(address, "webkitgtk:browserOptions", options)
        .unwrap_or_else(|error| panic!("MiniBrowser did not start: {error}\n{}", desktop.log()));
    let running = Running {
        _driver: driver,
        desktop: Some(desktop),
    };
    (session, running)
}
