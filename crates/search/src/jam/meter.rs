//! Counting a search's work and reporting it.

use crate::{Failure, Watch};

/// About a millisecond of work on a table too large for the cache.
const REPORT_EVERY: u64 = 2048;

/// Few, because each step of filling a new table may wait for a fresh page of memory.
const SKIM_EVERY: usize = 512;

pub(super) struct Meter<'a> {
    watch: &'a dyn Watch,
    spent: u64,
    reported: u64,
}

impl<'a> Meter<'a> {
    /// Asks the watch once at the outset, so that even a tiny search can be stopped.
    pub(super) fn start(watch: &'a dyn Watch) -> Result<Self, Failure> {
        let mut meter = Self {
            watch,
            spent: 0,
            reported: 0,
        };
        meter.report()?;
        Ok(meter)
    }

    /// The positions visited so far.
    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    #[inline]
    pub(super) fn spend(&mut self, positions: u64) -> Result<(), Failure> {
        self.spent += positions;
        if self.spent - self.reported < REPORT_EVERY {
            return Ok(());
        }
        self.report()
    }

    /// Keeps a pass over known positions stoppable without counting it as work.
    #[inline]
    pub(super) fn skim(&mut self, number: usize) -> Result<(), Failure> {
        if number % SKIM_EVERY == SKIM_EVERY - 1 {
            self.report()?;
        }
        Ok(())
    }

    #[cold]
    fn report(&mut self) -> Result<(), Failure> {
        let fresh = self.spent - self.reported;
        self.reported = self.spent;
        if self.watch.carry_on(fresh) {
            Ok(())
        } else {
            Err(Failure::Stopped)
        }
    }
}
