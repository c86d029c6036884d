//! Closing in on a shortest route: beam search from above, and proof from below.

use sidle_rules::Metric;

use super::beam;
use super::deepening::{Proof, Prover};
use super::estimator::Estimator;
use super::grid::Layout;
use super::meter::Meter;
use super::route::{Route, Steps, length};
use crate::Failure;

/// How hard to look for a route.
pub(super) struct Effort {
    pub beam_width: usize,
    pub proof_positions: u64,
}

/// The best route so far, and the best lower bound.
pub(super) struct Bracket<'a> {
    estimator: &'a Estimator,
    start: Layout,
    steps: Steps,
    at_least: u32,
}

impl<'a> Bracket<'a> {
    pub(super) fn new(estimator: &'a Estimator, start: Layout, steps: Steps) -> Self {
        Self {
            at_least: estimator.lower_bound(&start),
            estimator,
            start,
            steps,
        }
    }

    pub(super) fn work(&mut self, effort: &Effort, meter: &mut Meter) -> Result<(), Failure> {
        self.shorten(effort.beam_width, meter)?;
        if self.may_be_provable() {
            self.prove(self.estimator, effort.proof_positions, meter)?;
        }
        Ok(())
    }

    pub(super) fn shorten(&mut self, width: usize, meter: &mut Meter) -> Result<(), Failure> {
        if !self.is_proven()
            && let Some(steps) =
                beam::search(self.estimator, self.start, width, self.length(), meter)?
        {
            self.steps = steps;
        }
        Ok(())
    }

    pub(super) fn prove(
        &mut self,
        prover: &dyn Prover,
        positions: u64,
        meter: &mut Meter,
    ) -> Result<(), Failure> {
        self.accept(prover.prove(&self.start, self.at_least..self.length(), positions, meter)?);
        Ok(())
    }

    pub(super) fn accept(&mut self, proof: Proof) {
        match proof {
            Proof::Shortest(steps) => {
                self.steps = steps;
                self.at_least = self.length();
            }
            Proof::AtLeast(moves) => self.at_least = self.at_least.max(moves),
        }
    }

    pub(super) fn route(&self) -> Route {
        Route::searched(&self.steps, self.is_proven())
    }

    fn length(&self) -> u32 {
        length(&self.steps, self.estimator.metric)
    }

    fn is_proven(&self) -> bool {
        self.length() <= self.at_least
    }

    /// In a big frame a proof can't cross a wide gap between the bounds, so none is tried.
    fn may_be_provable(&self) -> bool {
        let widest_gap = match self.estimator.metric {
            Metric::Cells => 18,
            Metric::Slides => 10,
        };
        self.estimator.grid.area() <= 12 || self.length() <= self.at_least + widest_gap
    }
}
