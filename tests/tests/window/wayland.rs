//! The app on Wayland, under a compositor that is itself a window.

use std::time::Instant;

use sidle_tests::scenarios::puzzles::{Puzzle, wander};
use sidle_tests::window::{App, Launch};

#[test]
fn the_clock_pauses_while_the_window_lacks_the_focus() {
    let puzzle = Puzzle::tiles(3, 12);
    let app = App::launch(Launch {
        link: Some(&puzzle.link),
        wayland: true,
        ..Launch::default()
    });
    app.wait_for_board(&puzzle.start);
    let started = Instant::now();
    app.play_by_keys(&puzzle.start, &wander(&puzzle.start, 1));
    app.wait_for_ticks(1);

    // All that Wayland tells a window that is minimised is the loss of the keyboard.
    app.assert_clock_rests_while_away(started, "return !document.hasFocus()");
}
