//! Every way of closing lets the page save first.

use std::thread;
use std::time::Duration;

use sidle_protocol::Signal;
use tauri::{AppHandle, Manager};

use crate::signals::Signals;

/// The page ends the app as soon as it has saved, but a stuck page must not keep it open.
const GRACE: Duration = Duration::from_secs(2);

pub(crate) fn begin(app: AppHandle) {
    app.state::<Signals>().send(Signal::Closing);
    thread::spawn(move || {
        thread::sleep(GRACE);
        app.exit(0);
    });
}

/// Closes when asked to by `kill`, a logout or the terminal.
#[cfg(unix)]
pub(crate) fn on_termination(app: AppHandle) {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    // Without a handler these end the app at once, which a save survives.
    let Ok(mut requests) = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM]) else {
        return;
    };
    thread::spawn(move || {
        if let Some(request) = requests.forever().next() {
            begin(app);
            // Exiting needs the main thread, and a frozen one must not make the app unkillable.
            thread::sleep(GRACE * 2);
            let _ = signal_hook::low_level::emulate_default_handler(request);
        }
    });
}
