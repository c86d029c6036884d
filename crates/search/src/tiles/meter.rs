//! Counting the positions that a job sees, for its bounds and for its watcher.

use crate::{Failure, Watch};

/// Few enough that a stop lands within a millisecond or two, even on a phone.
const BETWEEN_REPORTS: u64 = 8192;

pub(super) struct Meter<'a> {
    pub watch: &'a dyn Watch,
    seen: u64,
    reported: u64,
}

impl<'a> Meter<'a> {
    pub(super) fn new(watch: &'a dyn Watch) -> Self {
        Self {
            watch,
            seen: 0,
            reported: 0,
        }
    }

    pub(super) fn seen(&self) -> u64 {
        self.seen
    }

    pub(super) fn count(&mut self, positions: u64) -> Result<(), Failure> {
        self.seen += positions;
        if self.seen - self.reported < BETWEEN_REPORTS {
            return Ok(());
        }
        let fresh = self.seen - self.reported;
        self.reported = self.seen;
        self.report(fresh)
    }

    /// For work that another meter has told the watcher of.
    pub(super) fn add_reported(&mut self, positions: u64) {
        self.seen += positions;
        self.reported += positions;
    }

    /// Tells the watcher of work that no bound may include, since only some jobs have to do it.
    pub(super) fn report(&self, positions: u64) -> Result<(), Failure> {
        if self.watch.carry_on(positions) {
            Ok(())
        } else {
            Err(Failure::Stopped)
        }
    }
}
