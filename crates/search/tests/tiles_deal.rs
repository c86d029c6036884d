//! Deals are solvable, unsolved, even-handed and fixed by their seed.

mod tiles_support;

use std::collections::HashMap;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use sidle_rules::Metric;
use sidle_rules::tiles::Board;
use sidle_search::tiles::{deal, shuffle};
use tiles_support::{SOLVER, after, rectangles, solving_length, wander};

#[test]
fn every_deal_is_solvable_and_unsolved() {
    for (width, height) in rectangles() {
        for seed in (0..200).chain([u64::MAX]) {
            let board = deal(width, height, seed).unwrap();
            assert_eq!((board.width(), board.height()), (width, height));
            assert!(board.is_solvable() && !board.is_solved(), "{board}");
        }
    }
}

#[test]
fn a_frame_of_the_wrong_size_is_refused() {
    for (width, height) in [(0, 0), (1, 4), (4, 11), (usize::MAX, 2)] {
        assert!(deal(width, height, 1).is_err());
    }
}

#[test]
fn seeds_give_the_same_boards_for_ever() {
    let dealt = [3, 4, 5].map(|side| deal(side, side, 7).unwrap().to_string());
    let pinned = [
        "8 6 0/3 1 2/7 4 5",
        "9 15 11 12/1 8 13 7/3 2 0 10/14 5 4 6",
        "16 7 18 4 24/8 17 0 5 9/11 6 21 12 20/1 3 22 10 14/15 23 2 19 13",
    ];
    assert_eq!(dealt, pinned);
}

#[test]
fn the_eleven_unsolved_2x2_boards_come_up_about_equally_often() {
    let solved = Board::solved(2, 2).unwrap();
    let mut source = ChaCha8Rng::seed_from_u64(1);
    let mut counts = HashMap::new();
    for _ in 0..22_000 {
        *counts.entry(shuffle(&solved, &mut source)).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 11);
    assert!(counts.values().all(|count| (1_820..2_180).contains(count)));
}

#[test]
fn dealt_3x3_boards_are_as_far_out_as_boards_at_large() {
    let cells = |seed| {
        let board = deal(3, 3, seed).unwrap();
        let route = SOLVER.quick(&board, Metric::Cells).unwrap();
        solving_length(&board, &route, Metric::Cells)
    };
    let mean = f64::from((0..5_000).map(cells).sum::<u32>()) / 5_000.0;
    assert!((mean - 21.97).abs() < 0.2, "{mean}");
}

#[test]
fn slides_keep_a_deal_solvable() {
    for side in [4, 5] {
        let mut board = deal(side, side, 1).unwrap();
        for push in wander(&board, 5_000, Metric::Slides, 1) {
            board = after(&board, &[push]);
            assert!(board.is_solvable(), "{board}");
        }
    }
}
