//! The levels as the app reads them.

use std::collections::HashSet;

use sidle_protocol::Game;
use sidle_protocol::journey::{ListedLevel, chapters, entry, last_level};
use sidle_rules::jam::{Axis, Edge, Lot, Slide};
use sidle_rules::{Counts, Metric, Position};
use sidle_search::jam::solve;
use sidle_search::tiles::Solver;
use sidle_search::tiles::coach::{Method, teach};

fn entries(game: Game) -> impl Iterator<Item = ListedLevel> {
    (1..=last_level(game)).map(move |level| entry(game, level).unwrap())
}

fn jams() -> impl Iterator<Item = (Lot, usize)> {
    entries(Game::Jam).map(|entry| match entry.puzzle.start {
        Position::Jam(lot) => (lot, entry.par as usize),
        Position::Tiles(board) => panic!("{board} is no jam"),
    })
}

fn route(lot: &Lot) -> Vec<Slide> {
    solve(lot, Metric::Slides, &()).unwrap()
}

#[test]
fn a_released_level_never_changes() {
    let hashes = [Game::Jam, Game::Tiles].map(|game| {
        let lines = entries(game).map(|it| format!("{} {}\n", it.par, it.puzzle.start));
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        lines
            .collect::<String>()
            .bytes()
            .fold(0xcbf2_9ce4_8422_2325, mix)
    });
    assert_eq!(hashes, [0x75b1_80aa_b345_b1b8, 0x79d5_370d_48cc_5b9f]);
}

#[test]
fn each_chapter_has_words_of_its_own() {
    let all = Vec::from_iter(Game::ALL.into_iter().flat_map(chapters));
    let words = all.iter().flat_map(|it| [&it.title, &it.idea]);
    assert_eq!(
        HashSet::<_>::from_iter(words.map(|it| it.to_string())).len(),
        2 * all.len()
    );
}

#[test]
fn chapters_are_full_and_each_is_deeper_than_the_last() {
    for (game, size, count) in [(Game::Jam, 20, 13), (Game::Tiles, 10, 4)] {
        let sizes: Vec<usize> = chapters(game).iter().map(|it| it.levels.len()).collect();
        assert_eq!(sizes, vec![size; count]);
        let pars: Vec<u32> = entries(game).map(|it| it.par).collect();
        let sums = pars.chunks(size).map(|pars| pars.iter().sum::<u32>());
        assert!(sums.is_sorted_by(|one, next| one < next));
        assert!((2..=3).contains(&pars[0]) && pars[size * count - 1] >= 50);
    }
}

#[test]
fn every_jam_takes_its_fewest_and_needs_every_vehicle() {
    for (lot, fewest) in jams() {
        let shortest = route(&lot);
        assert_eq!(shortest.len(), fewest, "{lot}");
        // Without a vehicle that moves, the same route would win sooner.
        let stands = |letter| shortest.iter().all(|slide| slide.vehicle != letter);
        for idle in lot.vehicles().iter().filter(|it| stands(it.letter)) {
            let rest = lot.vehicles().iter().copied().filter(|it| it != idle);
            let barer = Lot::new(lot.side(), lot.exit(), lot.walls(), rest.collect()).unwrap();
            assert!(route(&barer).len() < fewest, "{} in {lot}", idle.letter);
        }
    }
}

#[test]
fn the_starred_car_leaves_to_the_right_as_on_the_toy() {
    for (lot, _) in jams() {
        let row = if lot.side() == 6 { 2 } else { 3 };
        assert_eq!((lot.exit(), lot.star().row), (Edge::Right, row), "{lot}");
    }
}

#[test]
fn no_two_jams_have_the_same_vehicles_in_the_same_lines() {
    let mut seen = HashSet::new();
    for (lot, _) in jams() {
        let lines = |flipped: bool| {
            let mut lines = Vec::new();
            for vehicle in lot.vehicles() {
                let (flat, line) = (vehicle.axis == Axis::Flat, usize::from(vehicle.line()));
                let line = if flat && flipped {
                    lot.side() - 1 - line
                } else {
                    line
                };
                lines.push((flat, line, vehicle.length));
            }
            lines.sort();
            lines
        };
        assert!(
            seen.insert((lot.side(), lines(false).min(lines(true)))),
            "{lot}"
        );
    }
}

#[test]
fn every_tile_board_is_new_and_takes_its_par() {
    let (solver, mut seen) = (Solver::default(), HashSet::new());
    for entry in entries(Game::Tiles) {
        let Position::Tiles(board) = entry.puzzle.start else {
            panic!("{} has no tiles", entry.puzzle.link);
        };
        let pushes = if board.tiles().len() <= 9 {
            let route = solver.best(&board, Metric::Cells, &()).unwrap();
            assert!(route.shortest);
            route.pushes()
        } else {
            let legs = teach(&board, Method::Frame, &()).unwrap();
            legs.into_iter().flat_map(|leg| leg.pushes).collect()
        };
        let end = pushes.iter().try_fold(board, |now, &push| now.after(push));
        assert!(end.unwrap().is_solved() && seen.insert(board), "{board}");
        assert_eq!(Counts::of(&pushes).cells, entry.par, "{board}");
    }
}

#[test]
fn each_tile_lesson_comes_once() {
    let lessons: Vec<_> = entries(Game::Tiles).filter_map(|it| it.lesson).collect();
    assert_eq!(
        lessons,
        ["loop", "one-tile", "last-two", "shrinking", "left-column"]
    );
}
