//! Shortest routes, the atlas, and the ways a jam search ends without an answer.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use sidle_rules::jam::{Axis, Edge, Level, Lot, Slide, Vehicle};
use sidle_rules::{Counts, Metric};
use sidle_search::jam::{Atlas, POSITION_LIMIT, endless, generate, solve};
use sidle_search::{Failure, Watch};

const METRICS: [Metric; 2] = [Metric::Cells, Metric::Slides];

/// The last column's truck can never clear the lane, but it takes every position to show that.
const ROAMING: &str = "BBCCooM/DDoHooM/AAoHoIM/FFoooIo/GGooEoo/JJooEoN/KKLLooN";

fn lot(text: &str) -> Lot {
    text.parse().unwrap()
}

fn written(text: &str, metric: Metric) -> String {
    let route = solve(&lot(text), metric, &()).unwrap();
    let words: Vec<_> = route.iter().map(Slide::to_string).collect();
    words.join(" ")
}

fn wins(start: &Lot, route: &[Slide]) -> bool {
    let end = (route.iter()).try_fold(start.clone(), |lot, &slide| lot.after(slide));
    end.is_some_and(|end| end.is_won())
}

/// Allows a number of calls, and counts them and the positions reported.
#[derive(Default)]
struct Patience {
    allowed: u64,
    calls: AtomicU64,
    positions: AtomicU64,
}

impl Patience {
    fn of(allowed: u64) -> Self {
        Self {
            allowed,
            ..Self::default()
        }
    }
}

impl Watch for Patience {
    fn carry_on(&self, positions: u64) -> bool {
        assert!(positions < 10_000, "a stop would land late");
        self.positions.fetch_add(positions, Relaxed);
        self.calls.fetch_add(1, Relaxed) < self.allowed
    }
}

#[test]
fn every_exit_is_reached() {
    for (board, route) in [
        ("ooooo/oooBo/AAoBo/ooooo/ooooo", "B-1 A+3"),
        ("ooooo/oBooo/oBoAA/ooooo/ooooo:left", "B-1 A-3"),
        ("ooooo/oBBoo/ooooo/ooAoo/ooAoo:top", "B-1 A-3"),
        ("ooAoo/ooAoo/ooooo/ooBBo/ooooo:bottom", "B+1 A+3"),
    ] {
        for metric in METRICS {
            assert_eq!(written(board, metric), route, "{board}");
        }
    }
}

#[test]
fn a_wall_forces_the_long_way_round() {
    let board = "oooxo/oooBo/AAoBo/ooooo/ooooo";
    assert_eq!(written(board, Metric::Cells), "B+2 A+3");
}

#[test]
fn the_metrics_choose_different_routes() {
    let board = "oCCoooo/ooBoooo/ooBoooo/AABoooo/ooooooo/ooooooo/ooooooo";
    assert_eq!(written(board, Metric::Slides), "B+3 A+5");
    assert_eq!(written(board, Metric::Cells), "C-1 B-1 A+5");
}

#[test]
fn imported_letters_are_kept() {
    let board = "ooooo/oooAo/XXoAo/ooooo/ooooo";
    assert_eq!(written(board, Metric::Slides), "A-1 X+3");
}

#[test]
fn a_won_lot_needs_no_moves() {
    let won = lot("BBooo/ooooo/oooAA/ooooo/ooooo");
    for metric in METRICS {
        assert_eq!(solve(&won, metric, &()), Ok(Vec::new()));
        let atlas = Atlas::of(&won, metric, &()).unwrap();
        assert_eq!(atlas.distance(&won), Some(0));
        assert_eq!(atlas.best_slide(&won), None);
    }
}

#[test]
fn the_fullest_lot_is_solved() {
    let board = "BBCCDDV/EEFFGGV/HHIIJJW/KKLLMMW/NNOOPPY/QQRRSSY/TTUUAAo";
    assert_eq!(lot(board).vehicles().len(), 24);
    assert_eq!(written(board, Metric::Slides), "A+1");
}

#[test]
fn hopeless_lots_are_unsolvable() {
    for board in [
        "ooooo/ooooo/AAoBB/ooooo/ooooo",
        "ooooo/ooooo/AAoxo/ooooo/ooooo",
        "ooooo/oooBo/AAoBo/oooBo/ooooo",
        // A barred lane is recognised however much the others could roam.
        &ROAMING.replace("AAo", "AAx"),
    ] {
        for metric in METRICS {
            assert_eq!(solve(&lot(board), metric, &()), Err(Failure::Unsolvable));
            let atlas = Atlas::of(&lot(board), metric, &());
            assert_eq!(atlas.err(), Some(Failure::Unsolvable));
        }
    }
}

#[test]
fn too_many_positions_are_given_up() {
    let watch = Patience::of(u64::MAX);
    let outcome = solve(&lot(ROAMING), Metric::Slides, &watch);
    assert_eq!(outcome, Err(Failure::GaveUp));
    assert!(watch.positions.into_inner() <= POSITION_LIMIT as u64);
}

#[test]
fn every_job_stops_at_the_first_refusal() {
    let deep = generate(7, Level::Expert, 1, &()).unwrap().lot;
    type Job<'a> = &'a dyn Fn(&Patience) -> Option<Failure>;
    let jobs: [Job; 4] = [
        &|watch| solve(&deep, Metric::Cells, watch).err(),
        &|watch| Atlas::of(&deep, Metric::Slides, watch).err(),
        &|watch| generate(7, Level::Medium, 1, watch).err(),
        &|watch| endless(1, 9, watch).err(),
    ];
    for job in jobs {
        let whole = Patience::of(u64::MAX);
        assert_eq!(job(&whole), None);
        let calls = whole.calls.into_inner();
        for allowed in [0, calls / 2, calls - 1] {
            let watch = Patience::of(allowed);
            assert_eq!(job(&watch), Some(Failure::Stopped));
            assert_eq!(watch.calls.into_inner(), allowed + 1);
        }
    }
}

#[test]
fn the_atlas_knows_only_its_own_lot() {
    let atlas = Atlas::of(&lot("ooooo/oooBo/AAoBo/ooooo/ooooo"), Metric::Cells, &()).unwrap();
    let moved = lot("ooooo/ooooo/oAAoo/oooBo/oooBo");
    assert_eq!(atlas.distance(&moved), Some(2));
    assert_eq!(atlas.best_slide(&moved).unwrap().to_string(), "A+2");
    for stranger in [
        "ooooo/oooCo/AAoCo/ooooo/ooooo",
        "ooooo/ooBoo/AABoo/ooooo/ooooo",
        "ooooo/ooooo/AAooo/ooooo/ooooo",
        "xoooo/oooBo/AAoBo/ooooo/ooooo",
        "ooooo/oooBo/AAoBo/ooooo/ooooo:left",
        "oooooo/oooBoo/AAoBoo/oooooo/oooooo/oooooo",
    ] {
        assert_eq!(atlas.distance(&lot(stranger)), None, "{stranger}");
        assert_eq!(atlas.best_slide(&lot(stranger)), None, "{stranger}");
    }
}

#[test]
fn the_atlas_agrees_with_the_solver_along_a_wander() {
    for (side, metric) in (5..=7).flat_map(|side| METRICS.map(|metric| (side, metric))) {
        let mut lot = generate(side, Level::Hard, 3, &()).unwrap().lot;
        let atlas = Atlas::of(&lot, metric, &()).unwrap();
        for step in 0..30 {
            let left = Counts::of(&solve(&lot, metric, &()).unwrap()).get(metric);
            assert_eq!(atlas.distance(&lot), Some(left), "{lot}");
            let slides: Vec<_> = lot.slides().collect();
            let mut next = slides[step * 7 % slides.len()];
            if let Some(best) = atlas.best_slide(&lot) {
                let then = atlas.distance(&lot.after(best).unwrap()).unwrap();
                assert_eq!(then + Counts::of(&[best]).get(metric), left, "{lot}");
                next = if step % 2 == 0 { best } else { next };
            }
            lot = lot.after(next).unwrap();
        }
    }
}

/// Any side, exit and walls, with vehicles dropped wherever they fit.
fn any_lot() -> impl Strategy<Value = Lot> {
    let place = || (0..7_u8, 0..7_u8);
    let drops = prop::collection::vec((any::<bool>(), 2..=3_u8, place()), 60..120);
    let walls = prop::collection::vec(0..25_u32, 0..3);
    let lots = (5..=7_usize, 0..4_usize, place(), walls, drops);
    lots.prop_filter_map("no starred car", |(side, edge, star, walls, drops)| {
        let exit = Edge::ALL[edge];
        let walls = walls.iter().fold(0, |all, square| all | 1 << square);
        let star = (matches!(exit, Edge::Left | Edge::Right), 2, star);
        let mut lot: Option<Lot> = None;
        for (flat, length, (row, column)) in std::iter::once(star).chain(drops) {
            let mut vehicles = lot.as_ref().map_or(Vec::new(), |lot| lot.vehicles().into());
            vehicles.push(Vehicle {
                letter: (b'A' + vehicles.len() as u8).into(),
                axis: if flat { Axis::Flat } else { Axis::Upright },
                length,
                row,
                column,
            });
            lot = Some(Lot::new(side, exit, walls, vehicles).ok().or(lot)?);
        }
        lot
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_route_wins_and_is_shortest_in_its_own_metric(lot in any_lot()) {
        let [by_cells, by_slides] = METRICS.map(|metric| solve(&lot, metric, &()));
        prop_assert_eq!(by_cells.as_ref().err(), by_slides.as_ref().err());
        if let (Ok(by_cells), Ok(by_slides)) = (by_cells, by_slides) {
            for route in [&by_cells, &by_slides] {
                prop_assert!(wins(&lot, route));
                prop_assert!(route.windows(2).all(|pair| pair[0].vehicle != pair[1].vehicle));
            }
            prop_assert!(Counts::of(&by_cells).cells <= Counts::of(&by_slides).cells);
            prop_assert!(by_slides.len() <= by_cells.len());
        }
    }
}
