//! The challenge's four boards and the endless run.

use sidle_rules::jam::{Axis, CHALLENGE_STAGES, Edge, Lot, Square, Vehicle};
use sidle_rules::{Counts, Metric};
use sidle_search::jam::{challenge, endless, solve};

/// Also checks what all these boards have in common.
fn fewest_cells(lot: &Lot) -> u32 {
    assert_eq!((lot.side(), lot.exit(), lot.walls()), (6, Edge::Right, 0));
    let star = lot.star();
    assert_eq!((star.axis, star.length, star.row), (Axis::Flat, 2, 2));
    Counts::of(&solve(lot, Metric::Cells, &()).unwrap()).cells
}

/// The axis, length, row and column of each vehicle between the starred car and the exit.
fn blockers(lot: &Lot) -> Vec<(Axis, u8, u8, u8)> {
    let ahead = lot.squares_ahead(lot.star(), 1);
    let described = ahead.filter_map(|square| match lot.square(square) {
        Square::Taken(it) => Some((it.axis, it.length, it.row, it.column)),
        _ => None,
    });
    described.collect()
}

#[test]
fn the_stages_have_their_vehicles_and_fewest_cells() {
    let stages = (0..CHALLENGE_STAGES).map(|stage| challenge(stage).unwrap());
    let table: Vec<_> = stages
        .map(|lot| (lot.vehicles().len(), fewest_cells(&lot)))
        .collect();
    assert_eq!(table, [(4, 7), (8, 13), (7, 6), (8, 11)]);
    assert_eq!(challenge(CHALLENGE_STAGES), None);
}

#[test]
fn the_first_stage_has_one_truck_and_two_bystanders() {
    let lot = challenge(0).unwrap();
    assert_eq!(lot.star().column, 0);
    assert_eq!(blockers(&lot), [(Axis::Upright, 3, 0, 3)]);
    for row in [0, 5] {
        let car = |it: &Vehicle| (it.axis, it.length, it.row) == (Axis::Flat, 2, row);
        assert!(lot.vehicles().iter().any(car));
    }
}

#[test]
fn the_third_stage_only_looks_crowded() {
    let lot = challenge(2).unwrap();
    assert_eq!(blockers(&lot), [(Axis::Upright, 3, 0, 4)]);
    assert_eq!(lot.squares_ahead(lot.star(), 1).count(), 3);
}

#[test]
fn endless_boards_deepen_and_then_level_off() {
    for seed in [0, u64::MAX] {
        let depth = |stage| fewest_cells(&endless(seed, stage, &()).unwrap());
        let depths: Vec<u32> = (0..20).map(depth).collect();
        assert_eq!(depths, (6..=44).step_by(2).collect::<Vec<_>>());
        assert_eq!([20, u32::MAX].map(depth), [44, 44]);
    }
}

#[test]
fn an_endless_board_depends_on_its_seed_and_stage_alone() {
    let board = |seed, stage| endless(seed, stage, &()).unwrap();
    assert_eq!(board(5, 3), board(5, 3));
    assert_ne!(board(5, 3), board(6, 3));
    assert_ne!(board(5, 100), board(5, 101));
}
