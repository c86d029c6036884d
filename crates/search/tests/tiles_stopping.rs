//! Stopping searches and table builds, and sharing one solver between threads.

mod tiles_support;

use std::sync::{Barrier, Once};
use std::thread;

use sidle_rules::Metric;
use sidle_search::tiles::{Solver, deal};
use sidle_search::{Failure, Watch};
use tiles_support::{METRICS, SOLVER, StopAfter, board, wander};

#[test]
fn a_search_stops_at_the_first_refusal() {
    let hardest = board("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1");
    for start in [hardest, deal(5, 5, 1).unwrap()] {
        for metric in METRICS {
            for allowed in [0, 5, 100] {
                let watch = StopAfter::new(allowed);
                assert_eq!(SOLVER.best(&start, metric, &watch), Err(Failure::Stopped));
                assert_eq!(watch.asked(), allowed + 1);
            }
        }
    }
}

#[test]
fn a_review_stops_at_the_first_refusal() {
    for (side, allowed) in [(3, 2), (4, 0), (4, 900), (5, 30), (5, 2_000)] {
        let start = deal(side, side, 1).unwrap();
        let pushes = wander(&start, 100, Metric::Cells, 1);
        let watch = StopAfter::new(allowed);
        let review = Solver::default().review(&start, &pushes, Metric::Cells, &watch, &mut |_| ());
        assert_eq!(review, Err(Failure::Stopped));
        assert_eq!(watch.asked(), allowed + 1);
    }
}

#[test]
fn stopped_builds_add_up_to_the_same_table() {
    for (side, allowed) in [(3, 1), (4, 300)] {
        let (solver, start) = (Solver::default(), deal(side, side, 2).unwrap());
        let tries = (0..100).map(|_| solver.best(&start, Metric::Cells, &StopAfter::new(allowed)));
        let (stops, route) = tries.enumerate().find(|(_, route)| route.is_ok()).unwrap();
        assert!(stops > 1);
        assert_eq!(route, SOLVER.best(&start, Metric::Cells, &()));
    }
}

/// Holds its search at the first report until the test has met it twice.
struct Hold(Once, Barrier);

impl Watch for Hold {
    fn carry_on(&self, _positions: u64) -> bool {
        self.0.call_once(|| {
            self.1.wait();
            self.1.wait();
        });
        true
    }
}

#[test]
fn a_caller_waiting_for_anothers_table_can_stop() {
    let (solver, start) = (Solver::default(), deal(3, 3, 1).unwrap());
    let hold = Hold(Once::new(), Barrier::new(2));
    thread::scope(|scope| {
        let builder = scope.spawn(|| solver.best(&start, Metric::Cells, &hold));
        hold.1.wait();
        let waiter = solver.best(&start, Metric::Cells, &StopAfter::new(3));
        hold.1.wait();
        assert_eq!(waiter, Err(Failure::Stopped));
        assert_eq!(builder.join().unwrap(), SOLVER.quick(&start, Metric::Cells));
    });
}

#[test]
fn answers_depend_neither_on_threads_nor_on_tables_already_built() {
    let solver = Solver::default();
    let boards = [1, 2, 3].map(|seed| deal(4, 4, seed).unwrap());
    let quick = || boards.map(|board| solver.quick(&board, Metric::Cells));
    let best = || boards.map(|board| solver.best(&board, Metric::Cells, &()));
    let cold = quick();
    let together = thread::scope(|scope| {
        [scope.spawn(best), scope.spawn(best)].map(|thread| thread.join().unwrap())
    });
    assert_eq!(together, [best(), best()]);
    assert_eq!(cold, quick());
}
