//! Proving a route shortest by iterative deepening (IDA*).

use std::ops::Range;

use sidle_rules::{Direction, Metric};

use super::estimator::{Estimator, Node};
use super::grid::{Layout, may_follow};
use super::meter::Meter;
use super::route::Steps;
use crate::Failure;

pub(super) enum Proof {
    Shortest(Steps),
    /// No route is shorter than this.
    AtLeast(u32),
}

/// What a depth-first search carries with it.
pub(super) struct Descent<'a, 'w> {
    meter: &'a mut Meter<'w>,
    give_up_at: u64,
    /// Filled on the way back from the goal, so the last step comes first.
    pub backwards: Steps,
}

impl Descent<'_, '_> {
    #[inline]
    pub(super) fn count(&mut self, positions: u64) -> Result<(), Failure> {
        if self.meter.seen() >= self.give_up_at {
            return Err(Failure::GaveUp);
        }
        self.meter.count(positions)
    }
}

/// A lower bound, and a depth-first search that it prunes.
pub(super) trait Prover {
    fn metric(&self) -> Metric;

    /// In cells, this has the parity of the true distance.
    fn lower_bound(&self, layout: &Layout) -> u32;

    /// Whether a route of at most `moves` exists, which is no fewer than the lower bound.
    fn reaches(&self, layout: &Layout, moves: u32, descent: &mut Descent) -> Result<bool, Failure>;

    /// Tries each of `lengths` in turn, for about `positions` in all. The caller knows that no
    /// route is shorter than the first.
    fn prove(
        &self,
        layout: &Layout,
        lengths: Range<u32>,
        positions: u64,
        meter: &mut Meter,
    ) -> Result<Proof, Failure> {
        // Each step moves the gap to a square of the other colour, as on a chessboard.
        let stride = match self.metric() {
            Metric::Cells => 2,
            Metric::Slides => 1,
        };
        let bound = self.lower_bound(layout);
        let mut moves = bound + lengths.start.saturating_sub(bound).next_multiple_of(stride);
        let mut descent = Descent {
            give_up_at: meter.seen() + positions,
            meter,
            backwards: Steps::new(),
        };
        while moves < lengths.end {
            match self.reaches(layout, moves, &mut descent) {
                Ok(true) => {
                    descent.backwards.reverse();
                    return Ok(Proof::Shortest(descent.backwards));
                }
                Ok(false) => moves += stride,
                Err(Failure::GaveUp) => break,
                Err(failure) => return Err(failure),
            }
        }
        Ok(Proof::AtLeast(moves))
    }
}

impl Prover for Estimator {
    fn metric(&self) -> Metric {
        self.metric
    }

    fn lower_bound(&self, layout: &Layout) -> u32 {
        self.fewest(&self.node(*layout))
    }

    fn reaches(&self, layout: &Layout, moves: u32, descent: &mut Descent) -> Result<bool, Failure> {
        descend(self, &self.node(*layout), None, moves, descent)
    }
}

fn descend(
    estimator: &Estimator,
    node: &Node,
    last: Option<Direction>,
    moves: u32,
    descent: &mut Descent,
) -> Result<bool, Failure> {
    if node.fewest_cells() == 0 {
        return Ok(true);
    }
    for way in Direction::ALL {
        if !may_follow(last, way, estimator.metric) {
            continue;
        }
        let mut next = *node;
        let squares = estimator.grid.reach(node.layout.gap, way, estimator.metric);
        for (earlier, from) in squares.enumerate() {
            descent.count(1)?;
            estimator.slide(&mut next, from);
            if estimator.fewest(&next) < moves
                && descend(estimator, &next, Some(way), moves - 1, descent)?
            {
                descent.backwards.extend((0..=earlier).map(|_| way));
                return Ok(true);
            }
        }
    }
    Ok(false)
}
