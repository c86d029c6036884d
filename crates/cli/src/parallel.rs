//! Spreads work over every core and keeps its order.

use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use crate::progress;

/// How far the workers may run ahead of one slow item or a slow reader.
const MOST_WAITING: usize = 1024;

/// Yields each result as soon as it and all before it are done. The threads are not joined, so a
/// caller that stops early does not wait for a search or for input that may never come.
pub(crate) fn map_in_order<T, R: Send + 'static>(
    items: impl Iterator<Item = T> + Send + 'static,
    work: impl Fn(T) -> R + Send + Sync + 'static,
) -> impl Iterator<Item = R> {
    let (queue, waiting) = mpsc::sync_channel(MOST_WAITING);
    let shared = Arc::new((Mutex::new(items.fuse()), work));
    for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
        let (queue, shared) = (queue.clone(), Arc::clone(&shared));
        thread::spawn(move || {
            let (items, work) = &*shared;
            // An item takes its place in the queue before the lock lets the next one be read.
            let take = || {
                let mut items = items.lock().ok()?;
                let item = items.next()?;
                let (done, result) = mpsc::channel();
                queue.send(result).ok()?;
                Some((item, done))
            };
            while let Some((item, done)) = take() {
                let _ = done.send(catch_unwind(AssertUnwindSafe(|| {
                    progress::count(|| work(item))
                })));
            }
        });
    }
    // A worker's panic is raised again here, so that a missing answer is never taken for success.
    let results = waiting.into_iter().flat_map(|result| result.recv());
    results.map(|result| result.unwrap_or_else(|panic| resume_unwind(panic)))
}
