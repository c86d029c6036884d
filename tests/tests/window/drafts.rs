//! Typed text: what Enter does with it, and that closing a dialog keeps it.

use sidle_tests::scenarios::puzzles::{Puzzle, position};
use sidle_tests::window::App;
use sidle_words::text;

fn open(app: &App, key: &str, field: &str) {
    app.wait_for_focus("#board");
    app.keys(key);
    app.wait_for_focus(field);
}

fn typed(app: &App) -> String {
    app.script("return document.activeElement.value", &[])
}

#[test]
fn enter_makes_a_new_row_of_a_board_and_ctrl_enter_plays_it() {
    let app = Puzzle::tiles(4, 1).launch();
    open(&app, "o", "#open-text");
    app.type_text("1 2 3");
    app.keys("Enter");
    app.type_text("4 0 5");
    // Two rows are already a board that could be played.
    app.wait_for_text("#verdict", text!("open-solvable"));
    app.keys("Enter");
    app.type_text("7 8 6");
    assert_eq!(typed(&app), "1 2 3\n4 0 5\n7 8 6");
    app.keys("Ctrl+Enter");
    app.wait_for_board(&position("1 2 3/4 0 5/7 8 6"));
}

#[test]
fn a_kept_draft_is_replaced_by_typing_and_enter_opens_a_link() {
    let app = Puzzle::tiles(4, 1).launch();
    open(&app, "o", "#open-text");
    app.type_text("1 2 3/4");
    app.keys("Escape");
    open(&app, "o", "#open-text");
    assert_eq!(typed(&app), "1 2 3/4");

    let other = Puzzle::tiles(3, 2);
    app.type_text(&other.link);
    assert_eq!(typed(&app), other.link);
    app.keys("Enter");
    app.wait_for_board(&other.start);
}

#[test]
fn typed_moves_outlive_their_dialog() {
    let app = Puzzle::pasted("1 2 3/4 0 5/7 8 6").launch();
    open(&app, "m", "#typed-moves");
    app.type_text("L U");
    app.keys("Escape");
    open(&app, "m", "#typed-moves");
    assert_eq!(typed(&app), "L U");
    app.click_button(text!("dialog-play-moves"));
    app.wait_for_win("#announcer");
}
