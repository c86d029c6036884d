//! `quick` and `best`, against known answers and plain searches.

mod tiles_support;

use std::cmp::Ordering;
use std::collections::HashMap;

use sidle_rules::Metric;
use sidle_rules::tiles::Board;
use sidle_search::Failure;
use sidle_search::tiles::{Solver, deal};
use tiles_support::{
    METRICS, SOLVER, StopAfter, after, board, distances, fewest_cells, rectangles, scrambled,
    single_steps, solving_length,
};

/// Checks the table against breadth-first search on every position, and gives the distances.
fn checked_table(width: usize, height: usize, metric: Metric) -> HashMap<Board, u32> {
    let known = distances(width, height, metric, u32::MAX);
    for (board, &distance) in &known {
        let route = SOLVER.quick(board, metric).unwrap();
        assert!(route.shortest);
        assert_eq!(solving_length(board, &route, metric), distance, "{board}");
    }
    known
}

#[test]
fn the_3x3_table_in_cells() {
    let known = checked_table(3, 3, Metric::Cells);
    assert_eq!(known.len(), 181_440);
    let mean = f64::from(known.values().sum::<u32>()) / 181_440.0;
    assert_eq!(format!("{mean:.2}"), "21.97");
    assert_eq!(known.values().max(), Some(&31));
    assert_eq!(known.values().filter(|&&cells| cells == 31).count(), 2);
    // A swap pairs the reachable boards with the other 181,440.
    for board in known.keys() {
        let twin = board.with_swapped(1, 2).unwrap();
        assert!(board.is_solvable() && !twin.is_solvable() && !known.contains_key(&twin));
    }
}

#[test]
fn the_3x3_table_in_slides() {
    assert_eq!(
        checked_table(3, 3, Metric::Slides).values().max(),
        Some(&24)
    );
}

#[test]
fn the_tables_of_smaller_frames() {
    for metric in METRICS {
        let sizes = [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2)];
        let reachable = sizes.map(|(width, height)| checked_table(width, height, metric).len());
        assert_eq!(reachable, [12, 360, 360, 20_160, 20_160]);
    }
}

#[test]
fn a_known_4x2_board_takes_six_cells() {
    let start = board("1 3 4 7/5 2 6 0");
    let route = SOLVER.best(&start, Metric::Cells, &()).unwrap();
    assert_eq!(solving_length(&start, &route, Metric::Cells), 6);
}

#[test]
fn following_hints_on_3x3_takes_exactly_the_distance() {
    for (seed, metric) in (0..100).zip(METRICS.into_iter().cycle()) {
        let mut board = deal(3, 3, seed).unwrap();
        let hint = |board: &Board| SOLVER.quick(board, metric).unwrap();
        for _ in 0..solving_length(&board, &hint(&board), metric) {
            let pushes = match metric {
                Metric::Cells => single_steps(&hint(&board).pushes()),
                Metric::Slides => hint(&board).pushes(),
            };
            board = after(&board, &pushes[..1]);
        }
        assert!(board.is_solved());
    }
}

#[test]
fn an_impossible_board_is_refused_without_a_search() {
    let swapped = |(width, height)| deal(width, height, 1).unwrap().with_swapped(1, 2).unwrap();
    let famous = board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    let (solver, watch) = (Solver::default(), StopAfter::new(0));
    for board in rectangles().map(swapped).chain([famous]) {
        let refusals = [
            solver.frame(&board).err(),
            solver.strips(&board).err(),
            solver.quick(&board, Metric::Slides).err(),
            solver.best(&board, Metric::Cells, &watch).err(),
            solver
                .review(&board, &[], Metric::Cells, &watch, &mut |_| ())
                .err(),
        ];
        assert_eq!(refusals, [Some(Failure::Unsolvable); 5]);
    }
    assert_eq!(watch.asked(), 0);
}

#[test]
fn a_solved_board_has_an_empty_shortest_route() {
    for ((width, height), metric) in rectangles().zip(METRICS.into_iter().cycle()) {
        let solved = Board::solved(width, height).unwrap();
        let route = SOLVER.best(&solved, metric, &()).unwrap();
        assert!(route.shortest && route.stages.is_empty());
    }
}

#[test]
fn best_agrees_with_plain_deepening_on_moderate_boards() {
    for (width, height, cells, seeds) in
        [(4, 4, 44, 40), (5, 5, 30, 8), (3, 5, 30, 8), (5, 2, 40, 8)]
    {
        for seed in 0..seeds {
            let start = scrambled(width, height, cells, seed);
            let route = SOLVER.best(&start, Metric::Cells, &()).unwrap();
            assert!(route.shortest, "{start}");
            let cells = solving_length(&start, &route, Metric::Cells);
            assert_eq!(cells, fewest_cells(&start), "{start}");
        }
    }
}

#[test]
fn quick_proves_nearly_solved_boards_in_slides() {
    for (width, height, limit) in [(4, 4, 7), (5, 5, 5), (2, 5, 10)] {
        for (board, distance) in distances(width, height, Metric::Slides, limit) {
            let route = SOLVER.quick(&board, Metric::Slides).unwrap();
            assert!(route.shortest, "{board}");
            assert_eq!(solving_length(&board, &route, Metric::Slides), distance);
        }
    }
}

#[test]
fn dealt_4x4_boards_are_proven_and_each_step_gains_one_cell() {
    let fewest = |board: &Board| {
        let route = SOLVER.best(board, Metric::Cells, &()).unwrap();
        assert!(route.shortest, "{board}");
        (solving_length(board, &route, Metric::Cells), route)
    };
    for seed in 0..20 {
        let start = deal(4, 4, seed).unwrap();
        let (cells, route) = fewest(&start);
        let further = after(&start, &single_steps(&route.pushes())[..5]);
        assert_eq!(fewest(&further).0, cells - 5);
        let quick = SOLVER.quick(&start, Metric::Cells).unwrap();
        let quick_cells = solving_length(&start, &quick, Metric::Cells);
        assert!(quick_cells == cells || (quick_cells > cells && !quick.shortest));
    }
}

#[test]
fn best_is_no_longer_than_quick_nor_quick_than_frame() {
    for (width, height) in rectangles() {
        // A frame and its transpose share the two metrics out between them.
        let metrics = match width.cmp(&height) {
            Ordering::Less => &METRICS[..1],
            Ordering::Equal => &METRICS[..],
            Ordering::Greater => &METRICS[1..],
        };
        for &metric in metrics {
            let start = deal(width, height, 5).unwrap();
            let routes = [
                SOLVER.best(&start, metric, &()),
                SOLVER.quick(&start, metric),
                SOLVER.frame(&start),
            ];
            let lengths = routes.map(|route| solving_length(&start, &route.unwrap(), metric));
            assert!(lengths.is_sorted(), "{start}: {lengths:?}");
        }
    }
}

#[test]
fn best_is_far_shorter_than_frame_on_5x5_but_claims_no_proof() {
    let start = deal(5, 5, 1).unwrap();
    let best = SOLVER.best(&start, Metric::Cells, &()).unwrap();
    let frame = SOLVER.frame(&start).unwrap();
    let [best_cells, frame_cells] =
        [&best, &frame].map(|route| solving_length(&start, route, Metric::Cells));
    assert!(!best.shortest && 3 * best_cells < 2 * frame_cells);
}
