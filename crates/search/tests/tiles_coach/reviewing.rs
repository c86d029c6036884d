use sidle_rules::tiles::{Board, Push};
use sidle_rules::{Direction, Metric};
use sidle_search::Failure;
use sidle_search::tiles::coach::{Cause, Method, Part, PlayedStage, review_as, review_by_method};
use sidle_search::tiles::deal;

use crate::simulated::is_blamed;
use crate::support::{SOLVER, StopAfter, after, length, rectangles, single_steps, wander};
use crate::teaching::{METHODS, taught};

fn solved_by(start: &Board, method: Method) -> Vec<Push> {
    match method {
        Method::Frame => SOLVER.frame(start).unwrap().pushes(),
        Method::Strips => SOLVER.strips(start).unwrap().pushes(),
    }
}

fn found(start: &Board, pushes: &[Push]) -> Option<(Method, Vec<PlayedStage>)> {
    review_by_method(&SOLVER, start, pushes, &()).unwrap()
}

fn is_within_par(stage: &PlayedStage) -> bool {
    stage.cells <= stage.exercise.par
}

/// The first cell of `route`, played and taken back this many times.
fn dither(route: &[Push], times: usize) -> Vec<Push> {
    let first = single_steps(route)[0];
    [first, first.reversed()].repeat(times)
}

fn assert_whole(start: &Board, pushes: &[Push], stages: &[PlayedStage]) {
    let mut next = 0;
    for PlayedStage {
        exercise,
        played,
        cells,
        ..
    } in stages
    {
        assert!(played.start == next && !played.is_empty(), "{start}");
        assert_eq!(exercise.start, after(start, &pushes[..next]));
        assert_eq!(*cells, length(&pushes[played.clone()], Metric::Cells));
        let end = after(&exercise.start, &exercise.model);
        assert!(
            exercise.tiles.iter().all(|&tile| end.is_home(tile)),
            "{start}"
        );
        let is_home = |&tile: &u8| exercise.start.is_home(tile);
        assert!(
            start.is_solved() || !exercise.tiles.iter().all(is_home),
            "{start}"
        );
        next = played.end;
    }
    assert_eq!(next, pushes.len());
}

#[test]
fn the_solvers_and_the_lessons_are_never_blamed() {
    for (width, height) in rectangles().filter(|(width, height)| width * height > 9) {
        for (seed, method) in
            (0..if width == height { 100 } else { 20 }).zip(METHODS.into_iter().cycle())
        {
            let start = deal(width, height, seed).unwrap();
            let own = solved_by(&start, method);
            let stages = review_as(&SOLVER, &start, &own, method, &()).unwrap();
            assert!(
                stages.iter().all(|stage| stage.cells <= stage.exercise.par),
                "{start}"
            );
            for pushes in [own, taught(&start, method)] {
                let (_, stages) = found(&start, &pushes).unwrap();
                assert_whole(&start, &pushes, &stages);
                assert!(!stages.iter().any(is_blamed), "{start}");
                assert!(stages.iter().all(is_within_par), "{start}");
            }
        }
    }
}

#[test]
fn a_searched_route_seldom_passes_for_a_method() {
    let passes = (10_000..10_100).filter(|&seed| {
        let start = deal(4, 4, seed).unwrap();
        found(
            &start,
            &SOLVER.quick(&start, Metric::Cells).unwrap().pushes(),
        )
        .is_some()
    });
    let passes = passes.count();
    println!("{passes} of 100 searched routes pass for a method");
    assert!(passes <= 4);
}

#[test]
fn any_moves_at_all_are_cut_into_whole_stages() {
    for (seed, (width, height)) in (0..64).zip(Vec::from_iter(rectangles()).into_iter().cycle()) {
        let start = deal(width, height, seed).unwrap();
        let mut pushes = taught(&start, METHODS[seed as usize / 16 % 2]);
        pushes.truncate(seed as usize * 2);
        pushes.extend(wander(
            &after(&start, &pushes),
            seed as usize % 9,
            Metric::Slides,
            seed,
        ));
        for method in METHODS {
            let stages = review_as(&SOLVER, &start, &pushes, method, &()).unwrap();
            assert_whole(&start, &pushes, &stages);
        }
        if let Some((_, stages)) = found(&start, &pushes) {
            assert_whole(&start, &pushes, &stages);
        }
    }
}

#[test]
fn a_slip_belongs_to_its_own_stage_and_only_a_long_one_is_a_circle() {
    let start = deal(4, 4, 1).unwrap();
    let own = solved_by(&start, Method::Frame);
    let at = found(&start, &own).unwrap().1[1].played.start;
    // The row ends with a push up, so this one opens it again.
    let slip = [own[at - 1].reversed(), own[at - 1]];
    let circle = |at: u32| Cause::Circle { at, until: at + 8 };
    for (slips, cause) in [(1, None), (4, Some(circle(at as u32)))] {
        let pushes = [&own[..at], &slip.repeat(slips), &own[at..]].concat();
        let stages = found(&start, &pushes).unwrap().1;
        let seen = Vec::from_iter(
            stages
                .iter()
                .map(|stage| (stage.exercise.part, stage.cause)),
        );
        assert_eq!(
            seen,
            [
                (Part::Row(0), None),
                (Part::Column(0), cause),
                (Part::Corner, None)
            ]
        );
    }
}

#[test]
fn a_review_can_be_stopped() {
    let start = deal(5, 5, 1).unwrap();
    let pushes = taught(&start, Method::Frame);
    let stopped = review_by_method(&SOLVER, &start, &pushes, &StopAfter::new(0));
    assert_eq!(stopped, Err(Failure::Stopped));
}

fn spelt(letters: &str) -> Vec<Push> {
    let push = |letter| Push {
        direction: match letter {
            'U' => Direction::Up,
            'D' => Direction::Down,
            'L' => Direction::Left,
            _ => Direction::Right,
        },
        tiles: 1,
    };
    letters.chars().map(push).collect()
}

#[test]
fn a_line_broken_late_is_charged_to_the_stage_in_progress() {
    let start = deal(4, 4, 23).unwrap();
    let pushes = spelt(concat!(
        "DRRRULLDRULLDRULURDDLURURDLURRDLUURDLDLUURRDLLLDRURDLUULDDRU",
        "RULLDDRUDDLUURDDLUURDRUULDLRURDDLULDDRUULDDRUULURRDLLU",
    ));
    // The shorter solve stops before the mend.
    for until in [pushes.len(), 90] {
        let pushes = &pushes[..until];
        let forced = review_as(&SOLVER, &start, pushes, Method::Frame, &()).unwrap();
        for stages in [forced, found(&start, pushes).unwrap().1] {
            assert_whole(&start, pushes, &stages);
            let seen = stages.iter().map(|it| (it.exercise.part, it.played.end));
            assert_eq!(
                Vec::from_iter(seen),
                [
                    (Part::Row(0), 22),
                    (Part::Column(0), 45),
                    (Part::Corner, until)
                ]
            );
            assert!(!stages[..2].iter().any(is_blamed));
            let Some(Cause::BrokeLine {
                at,
                line: Part::Row(0),
            }) = stages[2].cause
            else {
                panic!("{:?}", stages[2].cause);
            };
            let has_row = |at| (1..=4).all(|tile| after(&start, &pushes[..at]).is_home(tile));
            assert!(has_row(at as usize) && !has_row(at as usize + 1));
        }
    }
}

#[test]
fn no_stage_starts_finished_wherever_a_solve_goes_astray() {
    for (seed, (width, height)) in (0..320).zip(Vec::from_iter(rectangles()).into_iter().cycle()) {
        let method = METHODS[seed as usize / 16 % 2];
        let dealt = deal(width, height, seed).unwrap();
        let route = taught(&dealt, method);
        let stray = route.len() * (seed as usize / 32 + 1) / 10;
        // Every third solve starts there, with lines already whole.
        let skipped = if seed % 3 == 0 { stray } else { 0 };
        let (start, mut pushes) = (
            after(&dealt, &route[..skipped]),
            route[skipped..stray].to_vec(),
        );
        pushes.extend(wander(&after(&start, &pushes), 12, Metric::Slides, seed));
        let astray = pushes.len();
        pushes.extend(taught(&after(&start, &pushes), method));
        for pushes in [&pushes[..astray], &pushes] {
            assert_whole(
                &start,
                pushes,
                &review_as(&SOLVER, &start, pushes, method, &()).unwrap(),
            );
            if let Some((_, stages)) = found(&start, pushes) {
                assert_whole(&start, pushes, &stages);
            }
        }
    }
}

#[test]
fn a_long_stage_far_over_par_is_wasteful() {
    let start = deal(4, 4, 16).unwrap();
    let pushes = spelt(concat!(
        "ULURRDLDRURDLUURULDRDLULDDRUUURDLULDRDLULDDRUURRULLDRDLULDRDLURRRDLUURDDLURU",
        "LDDRULULDDRUULLDRDLUURDLDRUUURDLDRURDLLLURRDLUURRDLDLUURRDLULLDRDLURRULLDRUL",
    ));
    let stages = found(&start, &pushes).unwrap().1;
    let long = stages.iter().find(|stage| stage.cells == 103).unwrap();
    let lessons = taught(&long.exercise.start, long.exercise.method);
    let is_met = |board: Board| long.exercise.tiles.iter().all(|&it| board.is_home(it));
    let steps = single_steps(&lessons);
    let needed = (0..).find(|&at| is_met(after(&long.exercise.start, &steps[..at])));
    assert_eq!(Some(long.exercise.par as usize), needed);
    assert!(long.cells > long.exercise.allowance, "{long:?}");
}

#[test]
fn after_a_short_slip_the_lessons_way_is_still_a_method_with_no_blame() {
    let sizes = [
        (4, 4),
        (4, 4),
        (5, 5),
        (4, 3),
        (3, 7),
        (6, 4),
        (10, 2),
        (7, 7),
    ];
    for ((width, height), seed) in sizes.into_iter().cycle().zip(0..240) {
        let start = deal(width, height, seed).unwrap();
        let route = taught(&start, METHODS[seed as usize / sizes.len() % 2]);
        let pushes = [dither(&route, 1), route].concat();
        let (_, stages) = found(&start, &pushes).unwrap_or_else(|| panic!("{start}"));
        assert!(!stages.iter().any(is_blamed), "{start}");
    }
}

/// With the pushes that go the same way joined, as a player's long slides are.
fn joined(pushes: &[Push]) -> Vec<Push> {
    let runs = pushes.chunk_by(|one, next| one.direction == next.direction);
    let whole = |run: &[Push]| Push {
        tiles: run.iter().map(|push| push.tiles).sum(),
        ..run[0]
    };
    runs.map(whole).collect()
}

#[test]
fn three_turns_of_a_block_are_a_circle_whatever_comes_before_and_after() {
    let mut planted = 0;
    for seed in 100..112 {
        let start = deal(4, 4, seed).unwrap();
        let route = single_steps(&solved_by(&start, Method::Frame));
        let turns = [
            "LURD", "RDLU", "URDL", "DLUR", "ULDR", "DRUL", "RULD", "LDRU",
        ];
        for (at, turn) in (0..12).flat_map(|at| turns.map(|turn| (at, turn))) {
            let (circle, here) = (spelt(turn).repeat(3), after(&start, &route[..at]));
            if circle.iter().try_fold(here, |now, &it| now.after(it)) != Some(here) {
                continue;
            }
            planted += 1;
            let unfinished = [&route[..at], &circle].concat();
            for pushes in [joined(&[&unfinished, &route[at..]].concat()), unfinished] {
                let stages = review_as(&SOLVER, &start, &pushes, Method::Frame, &()).unwrap();
                assert!(
                    matches!(stages[0].cause, Some(Cause::Circle { .. })),
                    "{start}: {turn} after {at}"
                );
                assert!(!stages[1..].iter().any(is_blamed), "{start}");
            }
        }
    }
    assert!(planted > 400);
}

#[test]
fn a_board_that_is_roughly_ordered_before_any_line_follows_no_method() {
    let jumble = |board: &Board| -> usize {
        let side = board.width();
        let away = |(at, &tile): (usize, &u8)| {
            let home = usize::from(tile).checked_sub(1).unwrap_or(at);
            (at / side).abs_diff(home / side) + (at % side).abs_diff(home % side)
        };
        board.tiles().iter().enumerate().map(away).sum()
    };
    for (side, seed) in [(6, 1), (6, 2), (7, 1), (7, 2), (7, 3)] {
        let start = deal(side, side, seed).unwrap();
        let searched = SOLVER.quick(&start, Metric::Cells).unwrap().pushes();
        let is_rough = |&at: &usize| jumble(&after(&start, &searched[..at])) * 2 <= jumble(&start);
        let rough = &searched[..(0..).find(is_rough).unwrap()];
        let rest = taught(&after(&start, rough), Method::Frame);
        // A person is slower than the search, so the whole is no cheaper than a method.
        let pushes = [&dither(rough, 100), rough, &rest].concat();
        assert!(found(&start, &pushes).is_none(), "{start}");
    }
}
