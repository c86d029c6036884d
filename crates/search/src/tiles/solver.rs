//! The solvers on offer.

use sidle_rules::Metric;
use sidle_rules::tiles::{Board, Goal, Push};

use super::bracket::{Bracket, Effort};
use super::deepening::{Proof, Prover};
use super::estimator::Estimator;
use super::exact::MOST_EXACT_SQUARES;
use super::grid::{Grid, Layout};
use super::meter::Meter;
use super::method;
use super::plan::Method;
use super::review::{self, Review};
use super::route::{Route, Steps};
use super::tables::{Tables, has_pattern_tables};
use super::viewpoint::Viewpoint;
use crate::{Failure, Watch};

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
const FIFTEEN_LAST_POSITIONS: u64 = 1_500_000_000;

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
    pub(super) tables: Tables,
}

impl Solver {
    /// The top row, then the left column, and so on down to a 3x3 corner.
    pub fn frame(&self, board: &Board) -> Result<Route, Failure> {
        self.by_method(Method::Frame, board)
    }

    /// Row by row, then the last two rows a column at a time.
    pub fn strips(&self, board: &Board) -> Result<Route, Failure> {
        self.by_method(Method::Strips, board)
    }

    /// A prompt answer that needs no big table and is never longer than [`Self::frame`]. It is
    /// proven up to nine squares, and on bigger boards that are nearly solved.
    pub fn quick(&self, board: &Board, metric: Metric) -> Result<Route, Failure> {
        let (view, meter) = (Viewpoint::of(board)?, &mut Meter::new(&()));
        if let Some(steps) = self.at_a_glance(&view.board, metric, meter)? {
            return Ok(view.route(Route::searched(&steps, true)));
        }
        let estimator = Estimator::to_goal(&view.board, metric);
        Ok(view.route(self.quick_bracket(&view.board, &estimator, meter)?.route()))
    }

    /// The shortest route that a bounded search finds, never longer than [`Self::quick`].
    pub fn best(&self, board: &Board, metric: Metric, watch: &dyn Watch) -> Result<Route, Failure> {
        let view = Viewpoint::of(board)?;
        Ok(view.route(self.search(&view.board, metric, &mut Meter::new(watch))?))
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
        let (view, meter) = (Viewpoint::of(start)?, &mut Meter::new(watch));
        let seen = |review: &Review| {
            let mut review = review.clone();
            for detour in &mut review.detours {
                detour.better = view.pushes(&detour.better);
            }
            review
        };
        let (pushes, mut found) = (view.pushes(pushes), |so_far: &Review| found(&seen(so_far)));
        review::review(
            &self.tables,
            &view.board,
            &pushes,
            metric,
            meter,
            &mut found,
        )
        .map(|it| seen(&it))
    }

    fn by_method(&self, method: Method, board: &Board) -> Result<Route, Failure> {
        let (view, meter) = (Viewpoint::of(board)?, &mut Meter::new(&()));
        Ok(view.route(method::follow(method, &view, &self.tables.exact, meter)?))
    }

    fn search(&self, board: &Board, metric: Metric, meter: &mut Meter) -> Result<Route, Failure> {
        if let Some(steps) = self.at_a_glance(board, metric, meter)? {
            return Ok(Route::searched(&steps, true));
        }
        if has_pattern_tables(board, metric) {
            return self.best_fifteen(board, meter);
        }
        let estimator = Estimator::to_goal(board, metric);
        let mut bracket = self.quick_bracket(board, &estimator, meter)?;
        bracket.work(&BEST, meter)?;
        Ok(bracket.route())
    }

    /// A shortest route, if one costs next to nothing.
    fn at_a_glance(
        &self,
        board: &Board,
        metric: Metric,
        meter: &mut Meter,
    ) -> Result<Option<Steps>, Failure> {
        let (grid, layout) = (Grid::of(board), Layout::of(board));
        if grid.area() <= MOST_EXACT_SQUARES {
            return Ok(Some(
                self.tables.exact.get(&grid, metric, meter)?.route(layout),
            ));
        }
        let estimator = Estimator::to_goal(board, metric);
        match estimator.prove(&layout, 0..u32::MAX, GLANCE_POSITIONS, meter)? {
            Proof::Shortest(steps) => Ok(Some(steps)),
            Proof::AtLeast(_) => Ok(None),
        }
    }

    fn quick_bracket<'a>(
        &self,
        board: &Board,
        estimator: &'a Estimator,
        meter: &mut Meter,
    ) -> Result<Bracket<'a>, Failure> {
        let mut bracket = Bracket::new(
            estimator,
            Layout::of(board),
            self.tables.frame_steps(board, meter)?,
        );
        bracket.work(&QUICK, meter)?;
        Ok(bracket)
    }

    fn best_fifteen(&self, board: &Board, meter: &mut Meter) -> Result<Route, Failure> {
        let (fifteen, start) = (
            self.tables.fifteen.get(Grid::of(board), meter)?,
            Layout::of(board),
        );
        let unfinished = match fifteen.prove(&start, 0..u32::MAX, FIFTEEN_FIRST_POSITIONS, meter)? {
            Proof::Shortest(steps) => return Ok(Route::searched(&steps, true)),
            unfinished => unfinished,
        };
        // A wide beam often finds a shortest route, which saves the last and dearest pass.
        let estimator = Estimator::to_goal(board, Metric::Cells);
        let mut bracket = self.quick_bracket(board, &estimator, meter)?;
        bracket.accept(unfinished);
        bracket.shorten(BEST.beam_width, meter)?;
        bracket.prove(&fifteen, FIFTEEN_LAST_POSITIONS, meter)?;
        Ok(bracket.route())
    }
}

/// For what knows only the usual goal.
pub(super) fn check(board: &Board) -> Result<(), Failure> {
    let fits = board.goal() == Goal::Last && board.is_solvable();
    fits.then_some(()).ok_or(Failure::Unsolvable)
}
