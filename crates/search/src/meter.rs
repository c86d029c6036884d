//! Counting the positions that a job sees, for its bounds and for its watcher.

use crate::{Failure, Watch};

/// Few enough that a stop lands within a millisecond or two, even on a phone.
const BETWEEN_REPORTS: u64 = 8192;
/// A jam's positions are in a table too large for the cache, so each takes longer.
const BETWEEN_JAM_REPORTS: u64 = 2048;
/// Few, because each step of filling a new table may wait for a fresh page of memory.
const BETWEEN_SKIMS: usize = 512;

pub(crate) struct Meter<'a> {
    pub watch: &'a dyn Watch,
    seen: u64,
    reported: u64,
    between_reports: u64,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(watch: &'a dyn Watch) -> Self {
        Self {
            watch,
            seen: 0,
            reported: 0,
            between_reports: BETWEEN_REPORTS,
        }
    }

    /// Asks the watch once at the outset, so that even a tiny search can be stopped.
    pub(crate) fn for_jam(watch: &'a dyn Watch) -> Result<Self, Failure> {
        let meter = Self {
            between_reports: BETWEEN_JAM_REPORTS,
            ..Self::new(watch)
        };
        meter.report(0).map(|()| meter)
    }

    pub(crate) fn seen(&self) -> u64 {
        self.seen
    }

    #[inline]
    pub(crate) fn count(&mut self, positions: u64) -> Result<(), Failure> {
        self.seen += positions;
        if self.seen - self.reported < self.between_reports {
            return Ok(());
        }
        self.report_seen()
    }

    /// Keeps a pass over known positions stoppable without counting it as work.
    #[inline]
    pub(crate) fn skim(&mut self, number: usize) -> Result<(), Failure> {
        if number % BETWEEN_SKIMS == BETWEEN_SKIMS - 1 {
            self.report_seen()?;
        }
        Ok(())
    }

    #[cold]
    fn report_seen(&mut self) -> Result<(), Failure> {
        let fresh = self.seen - self.reported;
        self.reported = self.seen;
        self.report(fresh)
    }

    /// For work that another meter has told the watcher of.
    pub(crate) fn add_reported(&mut self, positions: u64) {
        self.seen += positions;
        self.reported += positions;
    }

    /// Tells the watcher of work that no bound may include, since only some jobs have to do it.
    pub(crate) fn report(&self, positions: u64) -> Result<(), Failure> {
        if self.watch.carry_on(positions) {
            Ok(())
        } else {
            Err(Failure::Stopped)
        }
    }
}
