//! Jam in free play.

use sidle_rules::{Move, Position};
use sidle_tests::page::Page;
use sidle_tests::scenarios::puzzles::{Puzzle, position};
use sidle_words::{like, text};

fn win_with(play: fn(&Page, &Position, &[Move]) -> Position, seed: u64) {
    let puzzle = Puzzle::jam(seed);
    let solution = puzzle.solution();
    let app = puzzle.launch();
    app.wait_for_stat(text!("figure-fewest"), solution.len());

    play(&app, &puzzle.start, &solution);
    app.wait_for_win(".message");
    app.wait_for_moves(solution.len());
    app.click(".chip");
    let best = like!("best-of-kind", moves = solution.len());
    app.wait_for_text(".dialog .best", best);
}

#[test]
fn a_level_is_won_by_dragging() {
    win_with(Page::play_by_drags, 1);
}

#[test]
fn a_level_is_won_by_taps_alone() {
    win_with(Page::play_by_taps, 2);
}

#[test]
fn a_level_is_won_by_keys_alone() {
    win_with(Page::play_by_keys, 3);
}

#[test]
fn an_untidy_drag_never_jumps_overlaps_or_sticks() {
    let puzzle = Puzzle::pasted("oooooo/BBooCo/AAooCo/oooooo/oooooo/oooooo");
    let app = puzzle.launch();
    let square = app.square();
    let drag = |right: f64, down: f64| app.drag("#vehicle-B", right * square, down * square);
    let expect = |rows: &str, moves: u32| {
        app.wait_for_none(".dragged");
        app.wait_for_stillness();
        app.wait_for_board(&position(&format!("oooooo/{rows}/oooooo/oooooo")));
        app.wait_for_moves(moves);
    };

    // Short of 60% of a square, and then beyond it.
    drag(0.5, 0.0);
    expect("BBooCo/AAooCo/oooooo", 0);
    drag(0.7, 0.0);
    expect("oBBoCo/AAooCo/oooooo", 1);

    // Across its line, and then on a slant.
    drag(0.0, 2.0);
    expect("oBBoCo/AAooCo/oooooo", 1);
    drag(-1.0, 2.5);
    expect("BBooCo/AAooCo/oooooo", 2);

    // Grabbed by its tail and pulled past an obstacle, it waits there while still held.
    let car = app.rect("#vehicle-B");
    app.press_at((car.x + square * 0.2, car.centre().1));
    app.move_by(5.0 * square, 0.0);
    app.wait_for_board(&position("oooooo/ooBBCo/AAooCo/oooooo/oooooo/oooooo"));
    app.release();
    expect("ooBBCo/AAooCo/oooooo", 3);

    // Released outside the board, after which it no longer follows the pointer.
    let board = app.rect("#board");
    let (grabbed_x, _) = app.rect("#vehicle-C").centre();
    app.drag("#vehicle-C", board.x - 8.0 - grabbed_x, square);
    expect("ooBBoo/AAooCo/ooooCo", 4);
    app.move_by(grabbed_x - board.x, square);
    expect("ooBBoo/AAooCo/ooooCo", 4);
}

#[test]
fn the_buttons_under_the_board_move_the_chosen_vehicle() {
    let puzzle = Puzzle::pasted("oooooo/BBooCo/AAooCo/oooooo/oooooo/oooooo");
    let app = puzzle.launch();
    // However slow the page, the click that follows a release is no second tap.
    let stall = "onpointerup = () => { for (const end = Date.now() + 800; Date.now() < end; ); }";
    app.script::<()>(stall, &[]);
    app.click("#vehicle-C");
    app.click_button(text!("button-nudge", way = "down"));
    app.click_button(text!("button-nudge", way = "down"));
    app.wait_for_board(&position("oooooo/BBoooo/AAoooo/ooooCo/ooooCo/oooooo"));
    // Pushes of one vehicle one way are a single move.
    app.wait_for_moves(1);
    app.click_button(text!("button-undo"));
    app.wait_for_board(&puzzle.start);
}
