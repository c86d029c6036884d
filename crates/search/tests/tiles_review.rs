//! The coach's review of a solve.

mod tiles_support;

use sidle_rules::tiles::{Board, Push};
use sidle_rules::{Direction, Metric};
use sidle_search::Failure;
use sidle_search::tiles::{Assessment, Detour, deal};
use tiles_support::{
    METRICS, SOLVER, after, board, distances, fewest_cells, length, moves, rectangles, scrambled,
    single_steps, wander,
};

fn is_exact(review: &Assessment, position: usize) -> bool {
    review.needed[position].start() == review.needed[position].end()
}

/// Reviews a solve, and checks what must hold of every review and of its snapshots.
fn reviewed(start: &Board, pushes: &[Push], metric: Metric) -> Assessment {
    let mut snapshots: Vec<Assessment> = Vec::new();
    let mut keep = |snapshot: &Assessment| snapshots.push(snapshot.clone());
    let review = SOLVER
        .review(start, pushes, metric, &(), &mut keep)
        .unwrap();
    assert_eq!(snapshots.last(), Some(&review));
    for snapshot in &snapshots {
        assert_eq!(snapshot.needed.len(), pushes.len() + 1);
        for (early, last) in snapshot.needed.iter().zip(&review.needed) {
            assert!(early.contains(last.start()) && early.contains(last.end()) && !last.is_empty());
        }
        assert!(
            snapshot
                .detours
                .is_sorted_by(|a, b| a.played.end <= b.played.start)
        );
    }
    let (mut board, mut position) = (*start, 0);
    for detour in &review.detours {
        board = after(&board, &pushes[position..detour.played.start]);
        position = detour.played.start;
        check_detour(
            &board,
            &pushes[detour.played.clone()],
            detour,
            &review,
            metric,
        );
    }
    review
}

fn check_detour(
    board: &Board,
    played: &[Push],
    detour: &Detour,
    review: &Assessment,
    metric: Metric,
) {
    let (from, to) = (detour.played.start, detour.played.end);
    assert!(detour.wasted > 0);
    if to == from + 1 && is_exact(review, from) && is_exact(review, to) {
        let [before, left] = [from, to].map(|position| *review.needed[position].start());
        assert_eq!(detour.wasted, length(played, metric) + left - before);
        assert_eq!(detour.better.len(), usize::from(before > 0));
        assert_ne!(after(board, &detour.better), after(board, played));
    } else {
        assert_eq!(after(board, &detour.better), after(board, played));
        assert_eq!(
            length(&detour.better, metric) + detour.wasted,
            length(played, metric)
        );
    }
}

fn best(start: &Board, metric: Metric) -> Vec<Push> {
    SOLVER.best(start, metric, &()).unwrap().pushes()
}

#[test]
fn a_shortest_solve_is_exact_and_has_no_detour() {
    let solves = [
        (deal(3, 3, 1).unwrap(), Metric::Cells),
        (deal(3, 3, 2).unwrap(), Metric::Slides),
        (deal(4, 4, 1).unwrap(), Metric::Cells),
        (scrambled(4, 4, 16, 1), Metric::Slides),
        (scrambled(5, 5, 30, 1), Metric::Cells),
    ];
    for (start, metric) in solves {
        let pushes = best(&start, metric);
        let review = reviewed(&start, &pushes, metric);
        assert_eq!(review.detours, []);
        for (position, needed) in review.needed.into_iter().enumerate() {
            let left = length(&pushes[position..], metric);
            assert_eq!(needed, left..=left);
        }
    }
}

#[test]
fn a_step_aside_is_marked_where_it_was_made() {
    for (side, at) in [(3, 0), (3, 7), (4, 3), (4, 30)] {
        let start = deal(side, side, 4).unwrap();
        let mut pushes = single_steps(&best(&start, Metric::Cells));
        let there = after(&start, &pushes[..at]);
        let fewest = |board: &Board| length(&best(board, Metric::Cells), Metric::Cells);
        let mut choices = moves(&there, Metric::Cells).into_iter();
        let (aside, _) = choices
            .find(|(_, next)| fewest(next) > fewest(&there))
            .unwrap();
        pushes.splice(at..at, [aside, aside.reversed()]);
        let detours = reviewed(&start, &pushes, Metric::Cells).detours;
        let [
            Detour {
                played,
                wasted,
                better,
            },
        ] = &detours[..]
        else {
            panic!("{detours:?}");
        };
        assert_eq!((played, *wasted), (&(at..at + 1), 2));
        let gained = length(better, Metric::Cells);
        assert_eq!(fewest(&after(&there, better)) + gained, fewest(&there));
    }
}

#[test]
fn far_from_the_goal_a_detour_is_marked_with_its_replacement() {
    use Direction::{Down, Left, Right, Up};
    let mut deals = (0..).map(|seed| deal(5, 5, seed).unwrap());
    let start = deals.find(|board| board.gap() == 0).unwrap();
    let steps = |ways: &[Direction]| -> Vec<Push> {
        let step = |&direction| Push {
            direction,
            tiles: 1,
        };
        ways.iter().map(step).collect()
    };
    // Nine steps round a 2x2 loop do what three do the other way.
    let turn = [Left, Up, Right, Down];
    let pushes = steps(&[&[Up, Up, Left][..], &turn, &turn, &[Left, Left, Up, Down]].concat());
    let detours = reviewed(&start, &pushes, Metric::Cells).detours;
    let marks: Vec<_> = detours
        .iter()
        .map(|detour| (detour.played.clone(), detour.wasted))
        .collect();
    assert_eq!(marks, [(3..12, 6), (13..15, 2)]);
    assert_eq!(detours[0].better, steps(&[Up, Left, Down]));
}

#[test]
fn small_frames_match_breadth_first_search() {
    for metric in METRICS {
        let known = distances(4, 2, metric, u32::MAX);
        let start = deal(4, 2, 1).unwrap();
        let pushes = wander(&start, 300, Metric::Slides, 1);
        let review = reviewed(&start, &pushes, metric);
        for (position, needed) in review.needed.iter().enumerate() {
            let distance = known[&after(&start, &pushes[..position])];
            assert_eq!(*needed, distance..=distance);
        }
        for detour in review.detours {
            let there = after(&start, &pushes[..detour.played.start]);
            let left = known[&after(&there, &detour.better)];
            assert_eq!(left + length(&detour.better, metric), known[&there]);
        }
    }
}

#[test]
fn an_unfinished_solve_matches_plain_deepening() {
    for side in [4, 5] {
        let start = scrambled(side, side, 12, 2);
        let pushes = wander(&start, 10, Metric::Slides, 3);
        let review = reviewed(&start, &pushes, Metric::Cells);
        for (position, needed) in review.needed.into_iter().enumerate() {
            let cells = fewest_cells(&after(&start, &pushes[..position]));
            assert_eq!(needed, cells..=cells);
        }
    }
}

#[test]
fn a_long_4x4_solve_is_exact_and_all_its_waste_is_found() {
    let start = deal(4, 4, 6).unwrap();
    let mut pushes = wander(&start, 120, Metric::Cells, 1);
    pushes.extend(single_steps(
        &SOLVER.strips(&after(&start, &pushes)).unwrap().pushes(),
    ));
    let review = reviewed(&start, &pushes, Metric::Cells);
    assert!((0..=pushes.len()).all(|position| is_exact(&review, position)));
    let wasted: u32 = review.detours.iter().map(|detour| detour.wasted).sum();
    let fewest = length(&best(&start, Metric::Cells), Metric::Cells);
    assert_eq!(fewest + wasted, length(&pushes, Metric::Cells));
}

#[test]
fn a_solve_on_any_rectangle_ends_at_nothing_needed() {
    for ((width, height), metric) in
        rectangles().zip([METRICS[0], METRICS[1], METRICS[0]].into_iter().cycle())
    {
        let start = scrambled(width, height, 25, 1);
        let pushes = SOLVER.strips(&start).unwrap().pushes();
        let review = reviewed(&start, &pushes, metric);
        assert_eq!(review.needed.last(), Some(&(0..=0)));
        assert!(*review.needed[0].end() <= length(&pushes, metric));
    }
}

#[test]
fn thousands_of_moves_get_useful_bounds_and_real_shortcuts() {
    let start = deal(5, 5, 1).unwrap();
    let pushes = wander(&start, 4_000, Metric::Cells, 1);
    let review = reviewed(&start, &pushes, Metric::Cells);
    assert!(review.needed.iter().all(|needed| *needed.end() < 200));
    assert!(review.detours.len() > 20);
}

#[test]
fn no_moves_and_illegal_moves() {
    let start = board("1 2 3/4 5 6/0 7 8");
    assert_eq!(reviewed(&start, &[], Metric::Cells).needed, [2..=2]);
    let illegal = Push {
        direction: Direction::Up,
        tiles: 1,
    };
    let review = SOLVER.review(&start, &[illegal], Metric::Cells, &(), &mut |_| ());
    assert_eq!(review, Err(Failure::Unsolvable));
}
