//! Shows on a terminal that long work goes on. A process has one terminal, so the state is global.

use std::io::{self, IsTerminal, Read};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

const QUIET_START: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// `None` while nothing is shown.
static SPINNER: Mutex<Option<ProgressBar>> = Mutex::new(None);
static IS_OVER: AtomicBool = AtomicBool::new(false);
static BEGUN: AtomicU64 = AtomicU64::new(0);
static DONE: AtomicU64 = AtomicU64::new(0);
static TOTAL: AtomicU64 = AtomicU64::new(0);
static KEYBOARD_IS_OPEN: AtomicBool = AtomicBool::new(false);

/// Starts to watch the work, which is called by `activity`, such as "Solving".
pub(crate) fn watch(activity: &'static str) {
    if !io::stderr().is_terminal() {
        return;
    }
    thread::spawn(move || {
        let mut since = Instant::now();
        loop {
            thread::sleep(TICK);
            let mut shown = spinner();
            if IS_OVER.load(Relaxed) {
                return;
            }
            let done = DONE.load(Relaxed);
            // Waiting for someone to type is not work.
            if KEYBOARD_IS_OPEN.load(Relaxed) && BEGUN.load(Relaxed) == done {
                since = Instant::now();
                clear(&mut shown);
            } else if since.elapsed() >= QUIET_START {
                let bar = shown.get_or_insert_with(ProgressBar::new_spinner);
                let count = match (done, TOTAL.load(Relaxed)) {
                    (_, total @ 2..) => format!("{done} of {total} done, "),
                    (1.., _) => format!("{done} done, "),
                    _ => String::new(),
                };
                bar.set_message(format!(
                    "{activity}: {count}{} s",
                    since.elapsed().as_secs()
                ));
                bar.tick();
            }
        }
    });
}

pub(crate) fn expect(total: u64) {
    TOTAL.store(total, Relaxed);
}

/// Does one of many pieces of work, and counts it.
pub(crate) fn count<T>(work: impl FnOnce() -> T) -> T {
    BEGUN.fetch_add(1, Relaxed);
    let result = work();
    DONE.fetch_add(1, Relaxed);
    result
}

/// Takes the progress off the terminal while something else is written there.
pub(crate) fn aside<T>(write: impl FnOnce() -> T) -> T {
    let mut shown = spinner();
    clear(&mut shown);
    write()
}

pub(crate) fn finish() {
    aside(|| IS_OVER.store(true, Relaxed));
}

fn spinner() -> MutexGuard<'static, Option<ProgressBar>> {
    SPINNER.lock().unwrap_or_else(PoisonError::into_inner)
}

fn clear(shown: &mut Option<ProgressBar>) {
    if let Some(bar) = shown.take() {
        bar.finish_and_clear();
    }
}

/// Standard input, which keeps the progress out of the way of typing.
pub(crate) struct StandardInput;

impl Read for StandardInput {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let is_typed = io::stdin().is_terminal();
        KEYBOARD_IS_OPEN.store(is_typed, Relaxed);
        let count = io::stdin().read(buffer);
        KEYBOARD_IS_OPEN.store(is_typed && matches!(count, Ok(1..)), Relaxed);
        count
    }
}
