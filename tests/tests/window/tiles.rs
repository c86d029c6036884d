//! Playing tiles.

use sidle_rules::Counts;
use sidle_tests::scenarios::puzzles::{Puzzle, position};

#[test]
fn a_linked_puzzle_is_won_by_keyboard_and_its_best_outlives_a_relaunch() {
    let puzzle = Puzzle::tiles(3, 7);
    let solution = puzzle.solution();
    let cells = Counts::of(&solution).cells;
    let best = "[data-stat=Moves] .detail";
    let mut app = puzzle.launch();
    assert!(!app.text(best).contains(char::is_numeric));

    app.play_by_keys(&puzzle.start, &solution);
    app.wait_for_text(".message", "Solved");
    app.wait_for_text("#announcer", "Solved");
    app.wait_for_stat("Moves", cells);
    app.wait_for_stat("In place", 8);

    app.relaunch();
    app.click_button("New puzzle");
    app.wait_for_stat("Moves", 0);
    assert_eq!(app.text(best), format!("best {cells}"));
}

#[test]
fn a_tap_or_a_swipe_pushes_a_whole_line() {
    let puzzle = Puzzle::pasted("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15");
    let app = puzzle.launch();
    assert_eq!(app.count("[data-stat=Slides]"), 0);
    app.choose_from_menu("Settings");
    app.click_button("Show both counts");
    app.keys("Escape");
    let expect = |board: &str, cells: u32, slides: u32| {
        app.wait_for_board(&position(board));
        app.wait_for_stat("Moves", cells);
        app.wait_for_stat("Slides", slides);
    };

    app.click("#tile-6");
    app.wait_for_text("#announcer", "Tile 6 can't move");
    app.wait_for_stillness();
    expect("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15", 0, 0);

    app.click("#tile-1");
    expect("0 2 3 4/1 6 7 8/5 10 11 12/9 13 14 15", 3, 1);

    let swipe = app.square() * 0.6;
    app.drag("#tile-3", swipe, 0.0);
    app.wait_for_text("#announcer", "Tile 3 can only go left");
    app.wait_for_stillness();
    app.drag("#tile-3", -swipe, 0.0);
    expect("2 3 0 4/1 6 7 8/5 10 11 12/9 13 14 15", 5, 2);

    app.click_button("Undo");
    expect("0 2 3 4/1 6 7 8/5 10 11 12/9 13 14 15", 3, 1);
    app.click_button("Redo");
    expect("2 3 0 4/1 6 7 8/5 10 11 12/9 13 14 15", 5, 2);
    app.click_button("Restart");
    expect("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15", 0, 0);
}
