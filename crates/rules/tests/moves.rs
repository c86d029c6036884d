//! What moves do to boards.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use sidle_rules::jam::Lot;
use sidle_rules::tiles::Board;
use sidle_rules::{Move, Position};
use sidle_words::like;

fn legal_moves(position: &Position) -> Vec<Move> {
    match position {
        Position::Tiles(board) => (0..25)
            .filter_map(|square| board.push_from(square))
            .map(Move::from)
            .collect(),
        Position::Jam(lot) => lot.slides().map(Move::from).collect(),
    }
}

#[test]
fn a_tap_pushes_every_tile_between_it_and_the_gap() {
    let board = Board::solved(4, 4).unwrap();
    let pushed = board.after(board.push_from(3).unwrap()).unwrap();
    assert_eq!(pushed.to_string(), "1 2 3 0/5 6 7 4/9 10 11 8/13 14 15 12");
    assert_eq!(board.push_from(5), None);
    assert_eq!(board.push_from(15), None);
}

#[test]
fn the_14_15_swap_is_impossible_and_is_what_mends_it() {
    let board: Board = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0".parse().unwrap();
    assert!(!board.is_solvable());
    assert_eq!(board.mending_swap(), Some((14, 15)));
    let sum = like!(
        "rules-even-width",
        inversions = 1,
        gap_row = 1,
        sum = 2,
        found = "even"
    );
    assert!(board.parity().explanation().has(&sum));
    assert_eq!(Board::solved(4, 4).unwrap().mending_swap(), None);
}

#[test]
fn vehicles_stop_at_walls_vehicles_and_edges() {
    let lot: Lot = "oooooooooBxoAAoBoooooooooooooooooooo".parse().unwrap();
    assert_eq!(lot.reach(lot.star()), 0..=1);
    assert_eq!(lot.reach(lot.vehicle('B').unwrap()), -1..=3);
    let walled: Lot = "xoAAooooooooooooooooooooo:left".parse().unwrap();
    assert_eq!(walled.reach(walled.star()), -1..=1);
}

#[test]
fn a_lot_is_won_at_its_own_exit_only() {
    for (text, won) in [
        ("AAooooooooooooooooooooooo:left", true),
        ("AAooooooooooooooooooooooo", false),
        ("AooooAooooooooooooooooooo:top", true),
        ("AooooAooooooooooooooooooo:bottom", false),
    ] {
        assert_eq!(text.parse::<Lot>().unwrap().is_won(), won, "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::with_cases(64)
    })]

    #[test]
    fn every_slide_keeps_parity(width in 2..=5usize, height in 2..=5usize, swapped: bool, picks in prop::collection::vec(any::<Index>(), 200)) {
        let solved = Board::solved(width, height).unwrap();
        let mut position = Position::Tiles(if swapped { solved.with_swapped(1, 2).unwrap() } else { solved });
        for pick in picks {
            position = position.after(*pick.get(&legal_moves(&position))).unwrap();
            prop_assert!(matches!(position, Position::Tiles(board) if board.is_solvable() != swapped));
        }
    }

    #[test]
    fn moves_undo_and_join_exactly(
        start in prop::sample::select(vec!["1 2 3 4/5 6 7 8/9 10 11 0", "oBBBoCoooDoCAAoDoCoooooooxoEEooooooo"]),
        picks in prop::collection::vec(any::<[Index; 2]>(), 50),
    ) {
        let mut position: Position = start.parse().unwrap();
        for [pick, next_pick] in picks {
            let first = *pick.get(&legal_moves(&position));
            let between = position.after(first).unwrap();
            prop_assert_eq!(between.after(first.reversed()), Some(position.clone()));
            prop_assert_eq!(first.to_string().parse(), Ok(first));
            let second = *next_pick.get(&legal_moves(&between));
            let end = between.after(second).unwrap();
            if let Some(joined) = first.joined(second) {
                prop_assert_eq!(position.after_all(joined.as_slice()), Some(end.clone()));
            }
            position = end;
        }
    }
}
