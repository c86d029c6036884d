//! Typing a board into the Open box.

use sidle_tests::browser::{Phone, Visit};
use sidle_tests::scenarios::puzzles::{Puzzle, position};
use sidle_words::text;

#[test]
fn enter_starts_a_line_after_a_label_and_among_the_rows_and_plays_on_an_empty_line() {
    let phone = Phone::with_link(&Puzzle::tiles(3, 1).link);
    phone.choose_from_menu(text!("button-open"));
    phone.click("#open-text");
    for line in ["4 1 3", "5 8 0", "Goal:", "1 2 3", "4 5 6", "0 7 8"] {
        phone.type_text(line);
        phone.keys("Enter");
    }
    phone.keys("Ctrl+Home");
    phone.keys("End");
    phone.keys("Enter");
    phone.type_text("7 2 6");
    phone.keys("Ctrl+End");
    let typed: String = phone.script("return document.activeElement.value", &[]);
    assert_eq!(typed, "4 1 3\n7 2 6\n5 8 0\nGoal:\n1 2 3\n4 5 6\n0 7 8\n");
    phone.keys("Enter");
    phone.wait_for_board(&position("4 1 3/7 2 6/5 8 0 goal 1 2 3/4 5 6/0 7 8"));
}

#[test]
fn a_pasted_board_is_solved_a_step_for_each_tap_and_a_reload_keeps_the_step() {
    let puzzle = Puzzle::pasted("oooooo/oooBoo/AAoBCo/ooooCo/oooooo/oooooo");
    let phone = Phone::visit(Visit::default());
    phone.choose_from_home(text!("home-solve"), text!("button-open"));
    phone.type_text(&puzzle.start.to_string());
    phone.wait_for_text(
        "#verdict",
        text!("open-solvable-in", what = "board", moves = 3),
    );
    phone.click_button(text!("button-solve"));
    phone.wait_for(".stepping");

    let trail = Vec::from_iter(puzzle.start.trail(&puzzle.solution()));
    for (made, position) in trail[..3].iter().enumerate() {
        if made == 1 {
            phone.reload();
        }
        phone.wait_for_stat(text!("figure-step"), made + 1);
        phone.wait_for_board(position);
        phone.click("#board");
    }
    phone.wait_for_text(".message", text!("help-written-end"));
}
