//! Reviews of both games.

use std::sync::Mutex;

use sidle_protocol::commands::{Cancel, FindRoute, MakePuzzle, Review};
use sidle_protocol::rules::jam::Level;
use sidle_protocol::rules::{Metric, Move, Position, write_moves};
use sidle_protocol::{Analysis, Deal, Fault, Lane, Link, Method, Update};

use crate::rig::{Rig, assert_fault, position, ticket};

const JAM: &str = "oooBoo/oooBoo/AAoBoo/oooooo/oooooo/oooooo";

fn request(start: &str, moves: &str, metric: Metric) -> Review {
    let moves = moves.split_whitespace().map(|step| step.parse().unwrap());
    Review {
        start: position(start),
        moves: moves.collect(),
        metric,
    }
}

/// The exact distances, and each mark as its move's index, its waste and the better move.
fn exactly(analysis: Analysis) -> (Vec<u32>, Vec<(u32, u32, String)>) {
    assert!(analysis.is_exact());
    let needed = analysis.needed.iter().map(|bounds| bounds.at_most);
    let marks = analysis.detours.iter().map(|detour| {
        assert_eq!(detour.until, detour.from + 1);
        (detour.from, detour.wasted, write_moves(&detour.better))
    });
    (needed.collect(), marks.collect())
}

#[test]
fn waste_depends_on_the_count() {
    let rig = Rig::new();
    let review = |metric| {
        exactly(
            rig.ask(request(JAM, "B+1 B+2 A+1 A-1 A+4", metric))
                .unwrap(),
        )
    };
    let marks = vec![(3, 2, "A+3".into())];
    assert_eq!(review(Metric::Cells), (vec![7, 6, 4, 3, 4, 0], marks));
    let marks = vec![
        (0, 1, "B+3".into()),
        (2, 1, "A+4".into()),
        (3, 1, "A+3".into()),
    ];
    assert_eq!(review(Metric::Slides), (vec![2, 2, 1, 1, 1, 0], marks));
}

#[test]
fn an_unfinished_or_empty_solve_is_reviewed() {
    let rig = Rig::new();
    let review = |moves| {
        exactly(
            rig.ask(request("1 2 3/4 5 6/0 7 8", moves, Metric::Cells))
                .unwrap(),
        )
    };
    assert_eq!(review("D"), (vec![2, 3], vec![(0, 2, "L2".into())]));
    assert_eq!(review(""), (vec![2], vec![]));
}

#[test]
fn a_shortest_solve_has_no_mark_and_a_step_back_is_marked_where_it_is() {
    let rig = Rig::new();
    let links = (1..=12).flat_map(|seed| {
        let level = Level::Hard;
        [
            Link::Dealt(Deal::square(3), seed),
            Link::Dealt(Deal::Jam { size: 5, level }, seed),
        ]
    });
    for link in links {
        let start: Position = rig.ask(MakePuzzle::Link(link.clone())).unwrap().start;
        for metric in [Metric::Cells, Metric::Slides] {
            let marks = |moves: &[Move]| {
                let (start, moves) = (start.clone(), moves.to_vec());
                exactly(
                    rig.ask(Review {
                        start,
                        moves,
                        metric,
                    })
                    .unwrap(),
                )
                .1
            };
            let (position, method) = (start.clone(), Method::Best);
            let mut moves = rig
                .ask(FindRoute {
                    position,
                    method,
                    metric,
                })
                .unwrap()
                .moves();
            assert_eq!(marks(&moves), [], "{link}");

            let at = link.seed().unwrap() as usize % (moves.len() - 1) + 1;
            let last = moves[at - 1];
            moves.splice(at..at, [last.reversed(), last]);
            let found: Vec<_> = marks(&moves).iter().map(|mark| (mark.0, mark.1)).collect();
            assert_eq!(found, [(at as u32, 2 * last.cost(metric))], "{link}");
        }
    }
}

#[test]
fn a_lot_with_too_many_positions_to_list_is_still_reviewed_exactly() {
    let roomy = "BBoCCoo/DDoEEoo/FFoGGoo/AAooooo/IIoJJoo/KKoLLoo/MMoNNoo";
    let news = Mutex::new(Vec::new());
    let send = |update| news.lock().unwrap().push(update);
    let review = request(roomy, "B+1 A+5", Metric::Slides);
    let analysis = Rig::new().follow(ticket(Lane::Review, 1), review, &send);
    assert_eq!(
        exactly(analysis.unwrap()),
        (vec![1, 1, 0], vec![(0, 1, "A+5".into())])
    );
    let is_partial = |update: &Update| matches!(update, Update::Analysis(part) if !part.is_exact());
    assert!(news.lock().unwrap().iter().any(is_partial));
}

#[test]
fn a_slow_review_sends_bounds_first_and_can_be_cancelled() {
    let rig = Rig::new();
    let own = ticket(Lane::Review, 1);
    let send = |update| {
        if let Update::Analysis(so_far) = update {
            assert_eq!(so_far.needed.len(), 3);
            rig.ask(Cancel(own)).unwrap();
        }
    };
    let review = request(
        "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1",
        "L U",
        Metric::Cells,
    );
    assert_eq!(rig.follow(own, review, &send), Err(Fault::Cancelled));
}

#[test]
fn the_first_bad_move_is_named() {
    let rig = Rig::new();
    let review = |start, moves| rig.ask(request(start, moves, Metric::Cells));
    for (start, moves, step) in [
        (JAM, "A+1 A+1 Z+1", "A+1"),
        (JAM, "B+3 L", "L"),
        ("1 2 3/4 5 6/0 7 8", "D R R", "R"),
    ] {
        assert_fault!(
            review(start, moves),
            Invalid,
            "engine-illegal",
            number = 2,
            step
        );
    }
    let late = review(JAM, "B+3 A+4 A-1");
    assert_fault!(late, Invalid, "rules-too-late", number = 3, step = "A-1");
}

#[test]
fn an_impossible_start_is_not_reviewed() {
    let rig = Rig::new();
    let review = |start| rig.ask(request(start, "", Metric::Cells));
    assert_fault!(review("2 1/3 0"), Unsolvable, "engine-unsolvable");
    let blocked = review("oooooo/oooooo/AAoBBo/oooooo/oooooo/oooooo");
    assert_fault!(blocked, Unsolvable, "engine-jam-unsolvable");
}
