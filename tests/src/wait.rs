//! Polling, which is how a test waits: a fixed sleep is either slow or flaky.

use std::thread::sleep;
use std::time::{Duration, Instant};

/// Long enough for a debug build on a busy machine. Only a failing test waits it out.
pub(crate) const PATIENCE: Duration = Duration::from_secs(45);
const INTERVAL: Duration = Duration::from_millis(40);

/// Repeats `attempt` until it succeeds, or panics with its last error.
#[track_caller]
pub(crate) fn until<T>(what: &str, mut attempt: impl FnMut() -> Result<T, String>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match attempt() {
            Ok(value) => return value,
            Err(last) if Instant::now() > deadline => {
                panic!("waited {PATIENCE:?} for {what}: {last}")
            }
            Err(_) => sleep(INTERVAL),
        }
    }
}

#[track_caller]
pub(crate) fn until_true(what: &str, mut holds: impl FnMut() -> bool) {
    until(what, || {
        holds().then_some(()).ok_or("it never happened".to_owned())
    });
}
