//! Solving and reviewing toward other goals, against plain searches.

mod tiles_support;

use std::collections::{HashMap, VecDeque};

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use sidle_rules::Metric;
use sidle_rules::tiles::{Board, Goal};
use sidle_search::tiles::shuffle;
use sidle_words::text;
use tiles_support::{METRICS, SOLVER, after, board, moves, solving_length, wander};

/// A jumbled goal for each square that the gap could end on.
fn goals(width: usize, height: usize) -> impl Iterator<Item = Board> {
    (0..width * height).map(move |gap| {
        let mut tiles: Vec<u8> = (1..(width * height) as u8).rev().collect();
        tiles.rotate_left(gap / 2);
        tiles.insert(gap, 0);
        let goal = Board::new(width, height, &tiles).unwrap();
        goal.toward(&Goal::Board(goal)).unwrap()
    })
}

fn distances(goal: Board, metric: Metric, deepest: u32) -> Vec<(Board, u32)> {
    let mut known = HashMap::from([(goal, 0)]);
    let (mut queue, mut found) = (VecDeque::from([goal]), Vec::new());
    while let Some(board) = queue.pop_front().filter(|it| known[it] <= deepest) {
        let distance = known[&board];
        found.push((board, distance));
        for (_, next) in moves(&board, metric) {
            known.entry(next).or_insert_with(|| {
                queue.push_back(next);
                distance + 1
            });
        }
    }
    found
}

#[test]
fn small_frames_are_exact_wherever_the_gap_ends() {
    for goal in goals(3, 2).chain(goals(2, 4)).chain(goals(3, 3).take(5)) {
        for metric in METRICS {
            let known = distances(goal, metric, 11);
            for &(start, distance) in known.iter().step_by(known.len() / 20) {
                let route = SOLVER.best(&start, metric, &()).unwrap();
                assert!(route.shortest && start.is_solvable());
                assert_eq!(solving_length(&start, &route, metric), distance, "{start}");
            }
        }
    }
}

#[test]
fn the_pattern_tables_agree_with_the_way_back_to_the_usual_goal() {
    let solved = Board::solved(4, 4).unwrap();
    let mut gaps = Vec::new();
    for seed in 0..40 {
        let there = after(
            &solved,
            &wander(&solved, 44 + seed as usize % 2, Metric::Cells, seed),
        );
        let back = SOLVER.best(&there, Metric::Cells, &()).unwrap();
        let start = solved.toward(&Goal::Board(there)).unwrap();
        let route = SOLVER.best(&start, Metric::Cells, &()).unwrap();
        assert!(route.shortest);
        assert_eq!(
            solving_length(&start, &route, Metric::Cells),
            solving_length(&there, &back, Metric::Cells),
            "{start}"
        );
        gaps.push(there.gap());
    }
    assert!(
        [3, 6, 7, 13].iter().all(|gap| gaps.contains(gap)),
        "{gaps:?}"
    );
}

#[test]
fn every_solver_stops_at_the_goal() {
    let mut source = ChaCha8Rng::seed_from_u64(1);
    for goal in goals(4, 3).chain(goals(2, 5)).chain(goals(5, 5).step_by(4)) {
        let near = after(&goal, &wander(&goal, 2, Metric::Cells, 1));
        for start in [goal, near, shuffle(&goal, &mut source)] {
            let quick = SOLVER.quick(&start, Metric::Cells);
            for route in [SOLVER.frame(&start), SOLVER.strips(&start), quick] {
                let pushes = route.unwrap().pushes();
                let first_win =
                    (0..=pushes.len()).find(|&n| after(&start, &pushes[..n]).is_solved());
                assert_eq!(first_win, Some(pushes.len()), "{start}");
            }
        }
    }
}

#[test]
fn stages_are_named_as_the_player_sees_them() {
    let korf = board("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3 goal first");
    let stages = SOLVER.frame(&korf).unwrap().stages;
    let part = text!("route-row", number = 1, edge = "bottom");
    assert_eq!(stages[0].name, text!("route-place", part, tile = 15));
    assert!(after(&korf, &stages[0].pushes).is_home(15));
    let column = text!("route-column", number = 1, edge = "right");
    assert!(stages.iter().any(|it| it.name.has(&column)));
    let part = text!("route-strip", upper = 3, lower = 4);
    let first = SOLVER.strips(&korf).unwrap().stages.remove(0);
    assert_eq!(first.name, text!("route-place", part, tile = 15));
}

#[test]
fn a_review_shows_better_moves_toward_the_goal() {
    let start = board("7 2 4/5 0 6/8 3 1 goal first");
    let played = wander(&start, 12, Metric::Cells, 3);
    let review = SOLVER
        .review(&start, &played, Metric::Cells, &(), &mut |_| {})
        .unwrap();
    assert_eq!(review.needed[0], 26..=26);
    assert!(!review.detours.is_empty());
    for detour in review.detours {
        let better = after(
            &after(&start, &played[..detour.played.start]),
            &detour.better,
        );
        let rest = SOLVER.best(&better, Metric::Cells, &()).unwrap();
        let gained = u32::from(detour.better[0].tiles);
        let needed = *review.needed[detour.played.start].start();
        assert_eq!(
            solving_length(&better, &rest, Metric::Cells) + gained,
            needed
        );
    }
}
