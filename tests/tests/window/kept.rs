//! The list of unfinished games.

use sidle_tests::scenarios::puzzles::{Puzzle, wander};
use sidle_words::text;

#[test]
fn a_deleted_game_cannot_be_opened_until_it_is_brought_back() {
    let puzzle = Puzzle::tiles(4, 3);
    let app = puzzle.launch();
    let left_at = app.play_by_keys(&puzzle.start, &wander(&puzzle.start, 5));
    Puzzle::tiles(3, 1).open_in(&app);
    app.choose_from_home(text!("home-me"), text!("button-unfinished"));
    let remove = ".kept .button";
    let size = text!("size", width = 4, height = 4).to_string();
    assert!(app.label(remove).contains(&size), "it names no game");

    // The second tap must not undo the first.
    app.wait_for_stillness();
    app.quick_clicks(&[remove; 2]);
    app.wait_for(".kept .deleted");
    assert_eq!(app.count(".kept .card"), 0);
    assert_eq!(app.axe_violations(), [""; 0]);

    app.move_focus("Tab", || app.has_focus(remove));
    app.keys("Enter");
    app.wait_for(".kept .card");
    assert!(app.has_focus(remove));
    assert_eq!(app.axe_violations(), [""; 0]);
    app.click(".kept .card");
    app.wait_for_board(&left_at);
}
