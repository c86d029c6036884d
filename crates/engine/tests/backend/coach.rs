//! Taught routes, review by method, drills and the weakest stage.

use sidle_engine::Puzzles;
use sidle_protocol::coaching::{Cause, Part, Weakness};
use sidle_protocol::commands::{DealDrill, FindWeakness, ReviewByMethod, Teach};
use sidle_protocol::rules::{Metric, Move};
use sidle_protocol::{Deal, Link, Method, Puzzle, Solve};

use crate::rig::{Rig, assert_fault, position, win};

/// A 4x4 won as the lessons teach, after its first cell was played and taken back `slips` times.
fn framed(puzzles: &Puzzles, seed: u64, slips: usize) -> Solve {
    let puzzle = puzzles.deal(&Link::Dealt(Deal::square(4), seed)).unwrap();
    let legs = puzzles.teach(&puzzle.start, Method::Frame).unwrap();
    let route = legs.into_iter().flat_map(|leg| leg.moves).collect();
    slipped(puzzle, route, slips)
}

fn slipped(puzzle: Puzzle, route: Vec<Move>, slips: usize) -> Solve {
    let seed = puzzle.link.seed().unwrap();
    let first = puzzle.start.read_moves(&route[0].to_string()[..1]).unwrap()[0];
    let moves = [[first, first.reversed()].repeat(slips), route].concat();
    Solve {
        puzzle,
        moves,
        ..win(seed, 60_000)
    }
}

#[test]
fn a_taught_route_wins_and_only_tiles_by_a_human_method_are_taught() {
    let rig = Rig::new();
    let teach = |text, method| {
        rig.ask(Teach {
            position: position(text),
            method,
            tiles: Vec::new(),
        })
    };
    let board = "1 2 13 6/12 7 3 0/5 9 4 15/11 8 14 10";
    let legs = teach(board, Method::Strips).unwrap();
    let moves = Vec::from_iter(legs.into_iter().flat_map(|leg| leg.moves));
    assert!(position(board).after_all(&moves).unwrap().is_won());
    assert_fault!(teach(board, Method::Best), Invalid, "engine-method");
    assert_fault!(teach("2 1/3 0", Method::Frame), Unsolvable, "engine-swap");
}

#[test]
fn a_review_names_the_circle_and_leaves_a_3x3_to_the_exact_table() {
    let rig = Rig::new();
    let review = |Solve { puzzle, moves, .. }| {
        rig.ask(ReviewByMethod {
            start: puzzle.start,
            moves,
        })
        .unwrap()
    };
    let stages = review(framed(&Puzzles::default(), 1, 4)).unwrap().stages;
    let causes = Vec::from_iter(stages.iter().map(|stage| stage.cause));
    assert_eq!(
        causes,
        [Some(Cause::Circle { at: 0, until: 8 }), None, None]
    );
    assert_eq!(review(win(1, 60_000)), None);
}

#[test]
fn drills_are_fresh_and_a_missing_stage_is_refused() {
    let rig = Rig::new();
    let drill = |size, part| {
        rig.ask(DealDrill {
            width: size,
            height: size,
            method: Method::Frame,
            part,
        })
    };
    assert_ne!(
        drill(5, Part::Row(0)).unwrap(),
        drill(5, Part::Row(0)).unwrap()
    );
    assert_fault!(drill(4, Part::LastStrip), Invalid, "engine-method-stage");
    assert_fault!(drill(255, Part::Corner), Invalid, "rules-frame");
}

#[test]
fn the_weakness_is_the_median_of_the_last_twelve_unassisted_solves() {
    let (rig, puzzles) = (Rig::new(), Puzzles::default());
    let weakness = || rig.ask(FindWeakness { size: 4 }).unwrap();
    assert_eq!(weakness(), None);
    rig.record(framed(&puzzles, 1, 0));
    assert_eq!(weakness(), None);
    rig.record(framed(&puzzles, 15, 2));
    assert_eq!(weakness(), None, "a few moves over par are no weakness");
    for seed in 2..=13 {
        rig.record(framed(&puzzles, seed, if seed < 8 { 4 } else { 6 }));
    }
    rig.record(Solve {
        assisted: true,
        ..framed(&puzzles, 14, 30)
    });
    let expected = Weakness {
        method: Method::Frame,
        part: Part::Row(0),
        over_par: 10,
        solves: 12,
    };
    assert_eq!(weakness(), Some(expected));
}

#[test]
fn a_circle_within_par_is_a_detour_of_its_own_length() {
    let puzzles = Puzzles::default();
    let puzzle = puzzles.deal(&Link::Dealt(Deal::square(4), 7)).unwrap();
    let route = puzzles.route(&puzzle.start, Method::Frame, Metric::Cells);
    let Solve { puzzle, moves, .. } = slipped(puzzle, route.unwrap().moves(), 3);
    for (played, better_is_empty) in [(&moves[..], false), (&moves[..7], true)] {
        let reviewed = puzzles.review_against(&puzzle.start, played, Method::Frame, Metric::Cells);
        let (analysis, review) = reviewed.unwrap();
        let first = &review.unwrap().stages[0];
        assert!(first.cells <= first.exercise.par);
        let detours = analysis
            .detours
            .iter()
            .map(|it| (it.wasted, it.better.is_empty()));
        assert_eq!(Vec::from_iter(detours), [(6, better_is_empty)]);
    }
}
