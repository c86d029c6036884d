//! The two human methods.

mod tiles_support;

use sidle_rules::tiles::Board;
use sidle_rules::{Direction, Metric};
use sidle_search::Failure;
use sidle_search::tiles::{Route, Solver, deal};
use sidle_words::{Text, like};
use tiles_support::{SOLVER, after, board, rectangles, single_steps, solving_length};

type Method = fn(&Solver, &Board) -> Result<Route, Failure>;

const METHODS: [Method; 2] = [Solver::frame, Solver::strips];

/// How many rows from the top are finished, and how many columns from the left.
fn finished(board: &Board) -> (usize, usize) {
    let (width, height) = (board.width(), board.height());
    let is_home = |row, column| board.is_home((row * width + column + 1) as u8);
    let rows = (0..height).take_while(|&row| (0..width).all(|column| is_home(row, column)));
    let columns = (0..width).take_while(|&column| (0..height).all(|row| is_home(row, column)));
    (rows.count(), columns.count())
}

/// The position after each cell of a route, with the start first.
fn trail(start: &Board, route: &Route) -> Vec<Board> {
    let mut boards = vec![*start];
    for step in single_steps(&route.pushes()) {
        boards.push(after(&boards[boards.len() - 1], &[step]));
    }
    boards
}

fn names(route: &Route) -> Vec<Text> {
    route.stages.iter().map(|it| it.name.clone()).collect()
}

#[test]
fn both_methods_solve_every_rectangle_in_tidy_stages() {
    for (width, height) in rectangles() {
        for (seed, method) in (0..150).flat_map(|seed| METHODS.map(|method| (seed, method))) {
            let start = deal(width, height, seed).unwrap();
            let route = method(&SOLVER, &start).unwrap();
            assert!(after(&start, &route.pushes()).is_solved(), "{start}");
            assert!(!route.shortest);
            for stage in &route.stages {
                assert_eq!(
                    stage.name.to_string(),
                    stage.name.to_string().to_lowercase()
                );
                assert!(!stage.pushes.is_empty());
                assert!(stage.pushes.is_sorted_by(|a, b| a.direction != b.direction));
            }
        }
    }
}

#[test]
fn a_solved_board_needs_no_stage() {
    for (width, height) in rectangles() {
        for method in METHODS {
            let route = method(&SOLVER, &Board::solved(width, height).unwrap()).unwrap();
            assert!(route.stages.is_empty() && !route.shortest);
        }
    }
}

#[test]
fn frame_never_disturbs_a_finished_line_outside_the_corner() {
    for (width, height) in rectangles() {
        for seed in 0..150 {
            let start = deal(width, height, seed).unwrap();
            let lines = trail(&start, &SOLVER.frame(&start).unwrap()).into_iter();
            let (rows, columns): (Vec<_>, Vec<_>) = lines.map(|board| finished(&board)).unzip();
            assert!(
                rows.iter()
                    .is_sorted_by_key(|&rows| rows.min(height.saturating_sub(3)))
            );
            assert!(
                columns
                    .iter()
                    .is_sorted_by_key(|&columns| columns.min(width.saturating_sub(3)))
            );
        }
    }
}

#[test]
fn strips_never_disturbs_a_locked_row() {
    for (width, height) in rectangles() {
        for seed in 0..150 {
            let start = deal(width, height, seed).unwrap();
            let boards = trail(&start, &SOLVER.strips(&start).unwrap());
            assert!(boards.is_sorted_by_key(|board| finished(board).0.min(height - 2)));
        }
    }
}

#[test]
fn frame_keeps_a_left_column_that_was_finished_first() {
    let start = board("1 8 3 2/5 4 15 7/9 0 12 6/13 14 10 11");
    let boards = trail(&start, &SOLVER.frame(&start).unwrap());
    assert!(boards.iter().all(|board| finished(board).1 >= 1));
}

#[test]
fn a_method_taken_up_afresh_at_every_step_reaches_the_goal() {
    for (width, height) in rectangles() {
        for (seed, method) in (0..2).zip(METHODS) {
            let mut board = deal(width, height, seed).unwrap();
            for _ in 0..400 {
                let steps = single_steps(&method(&SOLVER, &board).unwrap().pushes());
                board = after(&board, steps.get(..1).unwrap_or_default());
            }
            assert!(board.is_solved(), "{board}");
        }
    }
}

#[test]
fn stages_follow_the_method_and_finished_ones_are_skipped() {
    let start = deal(4, 4, 3).unwrap();
    let mut told = Vec::new();
    for method in METHODS {
        let (mut board, expected) = (start, names(&method(&SOLVER, &start).unwrap()));
        told.extend(expected.iter().map(Text::to_string));
        for done in 0..expected.len() {
            let route = method(&SOLVER, &board).unwrap();
            assert_eq!(names(&route), expected[done..]);
            board = after(&board, &route.stages[0].pushes);
        }
    }
    insta::assert_snapshot!(told.join("\n"));
}

#[test]
fn the_last_two_tiles_of_a_row_are_staged_and_rotated_in() {
    let mut rotations = 0;
    for seed in 0..100 {
        let mut board = deal(4, 4, seed).unwrap();
        for stage in SOLVER.frame(&board).unwrap().stages {
            let steps = single_steps(&stage.pushes);
            if stage.name.has(&like!("route-pair", tile = 3, last = 4)) && steps.len() >= 2 {
                let (staging, rotation) = steps.split_at(steps.len() - 2);
                let staged = after(&board, staging);
                assert_eq!(
                    [staged.square_of(3), staged.square_of(4)],
                    [Some(3), Some(7)]
                );
                let ways = [rotation[0].direction, rotation[1].direction];
                assert_eq!(ways, [Direction::Left, Direction::Up]);
                rotations += 1;
            }
            board = after(&board, &stage.pushes);
        }
    }
    assert!(rotations > 90);
}

#[test]
fn frame_beats_a_web_games_solver_over_a_thousand_deals() {
    for (side, mean_to_beat, worst_to_beat) in [(4, 84, 118), (5, 197, 258)] {
        let cells = |seed| {
            let start = deal(side, side, seed).unwrap();
            solving_length(&start, &SOLVER.frame(&start).unwrap(), Metric::Cells)
        };
        let lengths: Vec<u32> = (0..1_000).map(cells).collect();
        assert!(lengths.iter().sum::<u32>() < 1_000 * mean_to_beat);
        assert!(lengths.iter().all(|&cells| cells < worst_to_beat));
    }
}
