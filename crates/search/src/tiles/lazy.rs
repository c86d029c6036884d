//! A table that is built in slices by whichever callers need it.

use std::sync::{Mutex, OnceLock, TryLockError};
use std::thread;
use std::time::Duration;

use crate::Failure;
use crate::meter::Meter;

/// The positions in one slice of a build: well under a millisecond's work.
pub(super) const SLICE: usize = 4_096;

pub(super) trait Build {
    type Table;

    /// Does one more slice, and gives the table after the last.
    fn advance(&mut self) -> Option<Self::Table>;
}

/// A stopped caller leaves its half-built table here, and the next caller carries on from it.
pub(super) struct Lazy<B: Build> {
    ready: OnceLock<B::Table>,
    underway: Mutex<Option<B>>,
}

impl<B: Build> Default for Lazy<B> {
    fn default() -> Self {
        Self {
            ready: OnceLock::new(),
            underway: Mutex::new(None),
        }
    }
}

impl<B: Build> Lazy<B> {
    pub(super) fn get(&self, begin: impl Fn() -> B, meter: &Meter) -> Result<&B::Table, Failure> {
        loop {
            if let Some(table) = self.ready.get() {
                return Ok(table);
            }
            match self.underway.try_lock() {
                Ok(mut underway) => self.build(&mut underway, &begin, meter)?,
                // Only a watcher can panic under the lock, and it is called between slices.
                Err(TryLockError::Poisoned(lock)) => {
                    self.build(&mut lock.into_inner(), &begin, meter)?;
                }
                // Blocking on the lock would make this caller deaf to its own stop.
                Err(TryLockError::WouldBlock) => {
                    meter.report(0)?;
                    thread::sleep(Duration::from_millis(1));
                }
            }
        }
    }

    fn build(
        &self,
        underway: &mut Option<B>,
        begin: impl Fn() -> B,
        meter: &Meter,
    ) -> Result<(), Failure> {
        while self.ready.get().is_none() {
            if let Some(table) = underway.get_or_insert_with(&begin).advance() {
                self.ready.get_or_init(|| table);
                *underway = None;
            }
            meter.report(SLICE as u64)?;
        }
        Ok(())
    }
}
