//! The solvers on offer, and the tables that they share.

use sidle_rules::Metric;
use sidle_rules::tiles::{Board, Push};

use super::beam;
use super::deepening::{Proof, Prover};
use super::exact::{ExactTables, MOST_EXACT_SQUARES};
use super::fifteen::FifteenTables;
use super::grid::{Grid, Layout};
use super::guide::Guide;
use super::meter::Meter;
use super::method;
use super::plan::Method;
use super::review::{self, Review};
use super::route::{Route, Steps, length, steps_of};
use crate::{Failure, Watch};

/// How hard to look for a route.
struct Effort {
    beam_width: usize,
    proof_positions: u64,
}

const QUICK: Effort = Effort {
    beam_width: 1_500,
    proof_positions: 500_000,
};
const BEST: Effort = Effort {
    beam_width: 30_000,
    proof_positions: 30_000_000,
};
/// Enough for a nearly solved board, which then needs no table and no beam.
const GLANCE_POSITIONS: u64 = 10_000;
/// Enough for all but the hardest 4x4 boards.
const FIFTEEN_FIRST_POSITIONS: u64 = 50_000_000;
const FIFTEEN_LAST_POSITIONS: u64 = 1_000_000_000;
/// No proof is tried across a wider gap between a route and its lower bound: it wouldn't finish.
const PROVABLE_GAP: u32 = 24;

/// Owns the tables, each of which is built when it is first needed. Threads can share one.
///
/// ```
/// use sidle_rules::Metric;
/// use sidle_search::tiles::Solver;
///
/// let route = Solver::default().quick(&"1 2 3/4 5 6/0 7 8".parse()?, Metric::Cells)?;
/// assert!(route.shortest);
/// assert_eq!(route.pushes()[0].to_string(), "L2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Solver {
    pub(super) exact: ExactTables,
    pub(super) fifteen: FifteenTables,
}

impl Solver {
    /// The top row, then the left column, and so on down to a 3x3 corner.
    pub fn frame(&self, board: &Board) -> Result<Route, Failure> {
        check(board)?;
        method::follow(Method::Frame, board, &self.exact, &mut Meter::new(&()))
    }

    /// Row by row, then the last two rows a column at a time.
    pub fn strips(&self, board: &Board) -> Result<Route, Failure> {
        check(board)?;
        method::follow(Method::Strips, board, &self.exact, &mut Meter::new(&()))
    }

    /// A prompt answer that needs no big table and is never longer than [`Self::frame`]. It is
    /// proven up to nine squares, and on bigger boards that are nearly solved.
    pub fn quick(&self, board: &Board, metric: Metric) -> Result<Route, Failure> {
        let meter = &mut Meter::new(&());
        if let Some(steps) = self.at_a_glance(board, metric, meter)? {
            return Ok(Route::searched(&steps, true));
        }
        Ok(self.quick_attempt(board, metric, meter)?.route())
    }

    /// The shortest route that a bounded search finds, never longer than [`Self::quick`].
    pub fn best(&self, board: &Board, metric: Metric, watch: &dyn Watch) -> Result<Route, Failure> {
        let meter = &mut Meter::new(watch);
        if let Some(steps) = self.at_a_glance(board, metric, meter)? {
            return Ok(Route::searched(&steps, true));
        }
        if has_pattern_tables(board, metric) {
            return self.best_fifteen(board, meter);
        }
        let mut attempt = self.quick_attempt(board, metric, meter)?;
        attempt.work(&BEST, meter)?;
        Ok(attempt.route())
    }

    /// Bounds the moves still needed all along a solve, and finds its wasted moves.
    ///
    /// The solve need not be finished. `found` gets a whole snapshot now and then as results
    /// arrive. An illegal push gives [`Failure::Unsolvable`].
    pub fn review(
        &self,
        start: &Board,
        pushes: &[Push],
        metric: Metric,
        watch: &dyn Watch,
        found: &mut dyn FnMut(&Review),
    ) -> Result<Review, Failure> {
        check(start)?;
        review::review(self, start, pushes, metric, &mut Meter::new(watch), found)
    }

    /// A shortest route, if one costs next to nothing.
    fn at_a_glance(
        &self,
        board: &Board,
        metric: Metric,
        meter: &mut Meter,
    ) -> Result<Option<Steps>, Failure> {
        check(board)?;
        let (grid, layout) = (Grid::of(board), Layout::of(board));
        if grid.area() <= MOST_EXACT_SQUARES {
            return Ok(Some(self.exact.get(&grid, metric, meter)?.route(layout)));
        }
        let guide = Guide::to_goal(board, metric);
        match guide.prove(&layout, 0..u32::MAX, GLANCE_POSITIONS, meter)? {
            Proof::Shortest(steps) => Ok(Some(steps)),
            Proof::AtLeast(_) => Ok(None),
        }
    }

    pub(super) fn frame_steps(&self, board: &Board, meter: &mut Meter) -> Result<Steps, Failure> {
        let route = method::follow(Method::Frame, board, &self.exact, meter)?;
        Ok(route.pushes().into_iter().flat_map(steps_of).collect())
    }

    fn quick_attempt(
        &self,
        board: &Board,
        metric: Metric,
        meter: &mut Meter,
    ) -> Result<Attempt, Failure> {
        let (guide, start) = (Guide::to_goal(board, metric), Layout::of(board));
        let mut attempt = Attempt {
            steps: self.frame_steps(board, meter)?,
            at_least: guide.lower_bound(&start),
            guide,
            start,
        };
        attempt.work(&QUICK, meter)?;
        Ok(attempt)
    }

    fn best_fifteen(&self, board: &Board, meter: &mut Meter) -> Result<Route, Failure> {
        let (fifteen, start) = (self.fifteen.get(meter)?, Layout::of(board));
        let at_least = match fifteen.prove(&start, 0..u32::MAX, FIFTEEN_FIRST_POSITIONS, meter)? {
            Proof::Shortest(steps) => return Ok(Route::searched(&steps, true)),
            Proof::AtLeast(moves) => moves,
        };
        // A wide beam often finds a shortest route, which saves the last and dearest pass.
        let mut attempt = self.quick_attempt(board, Metric::Cells, meter)?;
        attempt.at_least = attempt.at_least.max(at_least);
        attempt.shorten(BEST.beam_width, meter)?;
        attempt.prove(&fifteen, FIFTEEN_LAST_POSITIONS, meter)?;
        Ok(attempt.route())
    }
}

fn check(board: &Board) -> Result<(), Failure> {
    board.is_solvable().then_some(()).ok_or(Failure::Unsolvable)
}

pub(super) fn has_pattern_tables(board: &Board, metric: Metric) -> bool {
    (board.width(), board.height(), metric) == (4, 4, Metric::Cells)
}

/// The best route so far, and the best lower bound.
struct Attempt {
    guide: Guide,
    start: Layout,
    steps: Steps,
    at_least: u32,
}

impl Attempt {
    fn length(&self) -> u32 {
        length(&self.steps, self.guide.metric)
    }

    fn work(&mut self, effort: &Effort, meter: &mut Meter) -> Result<(), Failure> {
        self.shorten(effort.beam_width, meter)?;
        let is_wide_open = self.length() > self.at_least + PROVABLE_GAP;
        if is_wide_open && self.guide.grid.area() > 16 {
            return Ok(());
        }
        let lengths = self.at_least..self.length();
        let proof = (self.guide).prove(&self.start, lengths, effort.proof_positions, meter)?;
        self.accept(proof);
        Ok(())
    }

    fn shorten(&mut self, width: usize, meter: &mut Meter) -> Result<(), Failure> {
        if self.length() > self.at_least
            && let Some(steps) = beam::search(&self.guide, self.start, width, self.length(), meter)?
        {
            self.steps = steps;
        }
        Ok(())
    }

    fn prove(
        &mut self,
        prover: &dyn Prover,
        positions: u64,
        meter: &mut Meter,
    ) -> Result<(), Failure> {
        let proof = prover.prove(&self.start, self.at_least..self.length(), positions, meter)?;
        self.accept(proof);
        Ok(())
    }

    fn accept(&mut self, proof: Proof) {
        match proof {
            Proof::Shortest(steps) => {
                self.steps = steps;
                self.at_least = self.length();
            }
            Proof::AtLeast(moves) => self.at_least = moves,
        }
    }

    fn route(&self) -> Route {
        Route::searched(&self.steps, self.length() <= self.at_least)
    }
}
