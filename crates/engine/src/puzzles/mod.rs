//! Dealing, solving and reviewing: the searches, in the protocol's terms.

mod coach;
mod deal;
mod jam_review;
mod method_analysis;
mod problem;
mod review;
mod route;

use sidle_print::Problem;
use sidle_protocol::coaching::{Leg, MethodReview};
use sidle_protocol::rules::tiles::Board;
use sidle_protocol::rules::{Metric, Move, Position};
use sidle_protocol::{Analysis, Fault, Link, Method, Puzzle, Route};
use sidle_search::{Failure, jam, tiles};
use sidle_words::text;

use crate::jobs::Job;

pub(crate) use coach::teach;
pub(crate) use deal::deal;
#[cfg(not(target_family = "wasm"))]
pub(crate) use deal::draw_seed;
pub use route::Effort;

/// Deals, solves and reviews. Share one between threads: it keeps the tables that it builds.
#[derive(Default)]
pub struct Puzzles {
    tiles: tiles::Solver,
}

impl Puzzles {
    /// The puzzle that a link names; for a challenge or endless link, its first stage.
    pub fn deal(&self, link: &Link) -> Result<Puzzle, Fault> {
        deal::open(link, &Job::unwatched())
    }

    /// A route to the goal. Jams ignore the method.
    pub fn route(&self, from: &Position, method: Method, metric: Metric) -> Result<Route, Fault> {
        Ok(self.route_with_effort(from, method, metric)?.0)
    }

    pub fn route_with_effort(
        &self,
        from: &Position,
        method: Method,
        metric: Metric,
    ) -> Result<(Route, Effort), Fault> {
        self.route_for(&Job::unwatched(), from, method, metric)
    }

    /// The route that the lessons teach, which hints by method follow.
    pub fn teach(&self, from: &Position, method: Method) -> Result<Vec<Leg>, Fault> {
        teach(&Job::unwatched(), from, method, &[])
    }

    /// The puzzle that a link names, with the best answer that can be found, for a worksheet.
    pub fn problem(&self, link: &Link) -> Result<Problem, Fault> {
        self.problem_for(&Job::unwatched(), link)
    }

    /// The wasted moves of a solve, which need not be finished.
    pub fn review(
        &self,
        start: &Position,
        moves: &[Move],
        metric: Metric,
    ) -> Result<Analysis, Fault> {
        self.review_for(&Job::unwatched(), start, moves, metric)
    }

    /// A solve of tiles, stage by stage against `method`. [`Method::Best`] stands for whichever
    /// it followed, and gives `None` if it followed none. A jam gives `None`.
    pub fn review_by_method(
        &self,
        start: &Position,
        moves: &[Move],
        method: Method,
    ) -> Result<Option<MethodReview>, Fault> {
        self.review_by_method_for(&Job::unwatched(), start, moves, method)
    }
}

fn check_solvable(board: &Board) -> Result<(), Fault> {
    match board.mending_swap() {
        None => Ok(()),
        Some((first, second)) => {
            let why = text!("engine-unsolvable").then(board.parity().explanation());
            Err(Fault::Unsolvable(why.then(text!(
                "engine-swap",
                first,
                second
            ))))
        }
    }
}

fn tiles_fault(failure: Failure) -> Fault {
    match failure {
        Failure::Unsolvable => Fault::Unsolvable(text!("engine-unsolvable")),
        Failure::GaveUp => Fault::GaveUp(text!("engine-gave-up")),
        Failure::Stopped => Fault::Cancelled,
    }
}

fn jam_fault(failure: Failure) -> Fault {
    const { assert!(jam::POSITION_LIMIT == 5_000_000, "a message names it") };
    match failure {
        Failure::Unsolvable => Fault::Unsolvable(text!("engine-jam-unsolvable")),
        Failure::GaveUp => Fault::GaveUp(text!("engine-jam-gave-up")),
        Failure::Stopped => Fault::Cancelled,
    }
}

fn as_moves<M: Copy + Into<Move>>(moves: &[M]) -> Vec<Move> {
    moves.iter().map(|&step| step.into()).collect()
}
