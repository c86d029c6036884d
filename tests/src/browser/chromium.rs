//! One run of Chromium under chromedriver, with a profile of its own.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::page::{Session, free_address};
use crate::process::Process;

const FLAGS: [&str; 9] = [
    "--headless",
    "--disable-gpu",
    // A container's shared memory is often too small.
    "--disable-dev-shm-usage",
    // The rest keep it from calling anywhere but the test's own server.
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

/// Chromium's values for a site's permission.
const ALLOW: u8 = 1;
const BLOCK: u8 = 2;

/// The process's group holds the browser too.
pub(super) fn start(home: &Path, refuses_storage: bool) -> (Session, Process) {
    let address = free_address();
    let driver = Process::spawn(
        Process::tethered("chromedriver", "KILL")
            .arg(format!("--port={}", address.port()))
            .envs(["HOME", "TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"].map(|name| (name, home)))
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .stdout(Stdio::null()),
    );
    let mut flags = FLAGS.to_vec();
    if is_root() {
        // Chromium won't start as root with its sandbox on.
        flags.push("--no-sandbox");
    }
    let options = json!({
        "binary": binary(),
        "args": flags,
        "prefs": {
            "download.default_directory": home.join("downloads"),
            "profile.default_content_setting_values.cookies": if refuses_storage { BLOCK } else { ALLOW },
        },
    });
    let session = Session::open(address, "goog:chromeOptions", options)
        .unwrap_or_else(|error| panic!("Chromium did not start: {error}"));
    (session, driver)
}

fn is_root() -> bool {
    let id = Command::new("id").arg("-u").output();
    id.is_ok_and(|id| id.stdout.trim_ascii() == b"0")
}

fn binary() -> PathBuf {
    let on_path = || {
        env::split_paths(&env::var_os("PATH")?)
            .flat_map(|folder| ["chromium", "chromium-browser"].map(|name| folder.join(name)))
            .find(|path| path.is_file())
    };
    (env::var_os("SIDLE_CHROMIUM").map(PathBuf::from))
        .or_else(on_path)
        .expect("Chromium is missing: `cargo xtask test` installs it")
}
