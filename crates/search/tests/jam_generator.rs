//! What free play promises of its levels.

use std::collections::BTreeSet;

use sidle_rules::Metric;
use sidle_rules::jam::{Axis, Edge, Level, Lot, Vehicle};
use sidle_search::Failure;
use sidle_search::jam::{Generated, generate, solve};

/// The same for renamed and mirrored copies of a lot.
fn shape(lot: &Lot) -> BTreeSet<(bool, Vec<usize>)> {
    let side = lot.side();
    let flip = |place: usize, flipped: bool| if flipped { side - 1 - place } else { place };
    let seen = |mirrored: bool| {
        let squares = |vehicle: &Vehicle| {
            let turned = vehicle.squares(side).map(|square| {
                flip(square / side, lot.exit() == Edge::Bottom) * side
                    + flip(square % side, mirrored)
            });
            let sorted = turned.collect::<BTreeSet<_>>();
            (vehicle.letter == 'A', sorted.into_iter().collect())
        };
        lot.vehicles().iter().map(squares).collect::<BTreeSet<_>>()
    };
    seen(false).min(seen(true))
}

fn check_deal(deal: &Generated, side: usize, level: Level) {
    let Generated { lot, fewest, .. } = deal;
    assert!(deal.in_range && level.slides(side).unwrap().contains(fewest));
    let route = solve(lot, Metric::Slides, &()).unwrap();
    assert_eq!(route.len(), *fewest as usize, "{lot}");
    let star = lot.star();
    assert_eq!((star.letter, star.length), ('A', 2));
    assert_eq!(star.axis, Axis::Upright);
    assert_eq!((lot.side(), lot.walls(), lot.vehicle('X')), (side, 0, None));
    let run_up = lot.squares_ahead(star, lot.exit_sign()).count();
    assert!(run_up >= 2, "{lot} starts at its exit");
    for one in lot.vehicles() {
        let in_line = |other: &&Vehicle| (other.axis, other.line()) == (one.axis, one.line());
        let lengths = lot.vehicles().iter().filter(in_line).map(|it| it.length);
        assert!(lengths.sum::<u8>() < side as u8, "{lot} has a full line");
    }
}

/// Checks runs of seeds of every level, given how many to deal and how many must differ.
fn check_side(side: usize, runs: [(u64, usize); 4]) {
    let mut crowding = Vec::new();
    for (level, (count, different)) in Level::ALL.into_iter().zip(runs) {
        let deal = |seed| generate(side, level, seed, &()).unwrap();
        let deals: Vec<Generated> = (0..count).map(deal).collect();
        deals.iter().for_each(|deal| check_deal(deal, side, level));

        let shapes: BTreeSet<_> = deals.iter().map(|deal| shape(&deal.lot)).collect();
        assert!(shapes.len() >= different, "{level:?} repeats itself");
        let exits: BTreeSet<_> = deals.iter().map(|deal| deal.lot.exit().name()).collect();
        assert_eq!(exits, ["bottom", "top"].into());
        for depth in deals.iter().map(|deal| deal.fewest) {
            let alike = deals.iter().filter(|deal| deal.fewest == depth).count();
            assert!(alike * 3 < deals.len() * 2, "{level:?} piles up at {depth}");
        }

        let vehicles = deals.iter().flat_map(|deal| deal.lot.vehicles());
        let squares: u64 = vehicles.map(|vehicle| u64::from(vehicle.length)).sum();
        crowding.push(squares * 100 / count / (side * side) as u64);
    }
    assert!(crowding.is_sorted(), "{crowding:?}");
    assert!(crowding[0] >= 45 && crowding[0] + 10 < crowding[2]);
}

#[test]
fn levels_of_5x5() {
    check_side(5, [(100, 90), (100, 90), (100, 90), (100, 60)]);
}

#[test]
fn levels_of_6x6() {
    check_side(6, [(100, 97), (100, 97), (100, 97), (40, 34)]);
}

#[test]
fn levels_of_7x7() {
    check_side(7, [(20, 20), (20, 20), (20, 20), (12, 12)]);
}

#[test]
fn a_seed_gives_one_level_on_any_thread() {
    for seed in [0, 1 << 32, u64::MAX] {
        let deal = move || generate(6, Level::Hard, seed, &()).unwrap();
        assert_eq!(std::thread::spawn(deal).join().unwrap(), deal());
    }
}

#[test]
fn the_high_half_of_a_seed_counts() {
    let deal = |seed| generate(6, Level::Easy, seed, &()).unwrap();
    assert_ne!(deal(1), deal(1 | 1 << 63));
}

#[test]
fn other_sides_have_no_levels() {
    for side in [0, 4, 8, 261, usize::MAX] {
        let outcome = generate(side, Level::Easy, 1, &());
        assert_eq!(outcome, Err(Failure::Unsolvable));
    }
}

#[test]
fn a_lot_dealt_at_a_depth_needs_that_many_slides() {
    for slides in 2..=30 {
        let (lot, fewest) = sidle_search::jam::at_depth(slides, 1, &()).unwrap();
        let route = sidle_search::jam::solve(&lot, sidle_rules::Metric::Slides, &()).unwrap();
        assert_eq!(route.len(), fewest as usize);
        assert!(
            (slides.min(25)..=slides).contains(&(fewest as u8)),
            "{slides}"
        );
    }
}
