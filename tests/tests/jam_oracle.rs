//! The jam's rules and searches against the independent letter grid.

use std::collections::BTreeSet;

use sidle_rules::jam::{CHALLENGE_STAGES, Level, Lot, Slide};
use sidle_rules::{Counts, Metric};
use sidle_search::Failure;
use sidle_search::jam::{Atlas, challenge, generate, solve};
use sidle_tests::letter_grid::LetterGrid;

fn grid(lot: &Lot) -> LetterGrid {
    LetterGrid::read(&lot.to_string())
}

fn after(lot: &Lot, slide: Slide) -> Lot {
    lot.after(slide).expect("the slide is legal")
}

/// Both agree on the win and on every legal slide and its result, and each slide undoes.
fn check_position(lot: &Lot) {
    assert_eq!(lot.is_won(), grid(lot).is_won(), "{lot}");
    let ours = lot.slides().map(|slide| {
        let next = after(lot, slide);
        assert_eq!(&after(&next, slide.reversed()), lot);
        (slide.vehicle, slide.by, next.to_string())
    });
    let theirs = grid(lot).slides().into_iter();
    let theirs = theirs.map(|(letter, by, next)| (letter, by, next.to_string()));
    assert_eq!(ours.collect::<BTreeSet<_>>(), theirs.collect(), "{lot}");
}

/// Checks both counts and every position along both routes, and gives the fewest slides.
fn check_lot(start: &Lot) -> Option<u32> {
    let fewest_slides = grid(start).fewest_slides();
    for (metric, fewest) in [
        (Metric::Cells, grid(start).fewest_cells()),
        (Metric::Slides, fewest_slides),
    ] {
        let route = solve(start, metric, &());
        let length = route.clone().map(|route| Counts::of(&route).get(metric));
        assert_eq!(length, fewest.ok_or(Failure::Unsolvable), "{start}");
        let end = route.iter().flatten().fold(start.clone(), |lot, &slide| {
            check_position(&lot);
            after(&lot, slide)
        });
        check_position(&end);
        assert_eq!(grid(&end).is_won(), fewest.is_some(), "{start}");
    }
    fewest_slides
}

fn check_levels(side: usize, seeds: u64) {
    for level in Level::ALL {
        for seed in 0..seeds {
            let deal = generate(side, level, seed, &()).unwrap();
            assert_eq!(check_lot(&deal.lot), Some(deal.fewest), "{}", deal.lot);
        }
    }
}

#[test]
fn forty_levels_of_5x5_agree() {
    check_levels(5, 10);
}

#[test]
fn twenty_levels_of_6x6_agree() {
    check_levels(6, 5);
}

#[test]
fn twelve_levels_of_7x7_agree() {
    check_levels(7, 3);
}

#[test]
fn the_challenge_agrees() {
    for stage in 0..CHALLENGE_STAGES {
        assert!(check_lot(&challenge(stage).unwrap()).is_some());
    }
}

#[test]
fn every_exit_agrees_with_a_wall_on_any_free_square() {
    let mut outcomes = BTreeSet::new();
    for seed in 0..6 {
        let upright = generate(5, Level::Medium, seed, &())
            .unwrap()
            .lot
            .to_string();
        let (letters, exit) = upright.split_at(25);
        let turned = (0..25).map(|square| &letters[square % 5 * 5 + square / 5..][..1]);
        let flat = turned.collect::<String>() + if exit == ":top" { ":left" } else { "" };
        for board in [&upright, &flat] {
            for (square, _) in board[..25].match_indices('o') {
                let walled = format!("{}x{}", &board[..square], &board[square + 1..]);
                let lot: Lot = walled.parse().unwrap();
                outcomes.insert((lot.exit().name(), check_lot(&lot).is_some()));
            }
        }
    }
    assert_eq!(
        outcomes.len(),
        8,
        "each exit has solvable and unsolvable lots"
    );
}

#[test]
fn a_hint_leaves_exactly_one_slide_fewer() {
    for side in [5, 6] {
        let deal = generate(side, Level::Medium, 11, &()).unwrap();
        let atlas = Atlas::of(&deal.lot, Metric::Slides, &()).unwrap();
        let mut lot = deal.lot;
        for left in (0..deal.fewest).rev() {
            lot = after(&lot, atlas.best_slide(&lot).unwrap());
            assert_eq!(grid(&lot).fewest_slides(), Some(left), "{lot}");
        }
    }
}

#[test]
fn a_vehicle_ahead_in_the_lane_is_unsolvable_for_both() {
    let lot = "oooCoo/oooCoo/AAooBB/oooooo/oDDooo/oooooo".parse().unwrap();
    assert_eq!(check_lot(&lot), None);
}
