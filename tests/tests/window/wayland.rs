//! The app on Wayland, under a compositor that is itself a window.

use std::thread::sleep;
use std::time::{Duration, Instant};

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

    // This hides the compositor, so all that the app hears of is the loss of the keyboard.
    app.minimise();
    app.wait_until("the focus to go", || {
        app.script("return !document.hasFocus()", &[])
    });
    let away = Duration::from_secs(4);
    sleep(away);
    app.restore();
    app.wait_for_ticks(1);

    // A slow machine adds to both sides alike, so only a clock that ran on can fail this.
    let shown = Duration::from_secs(app.clock_seconds().into());
    let in_view = started.elapsed() - away;
    assert!(shown <= in_view, "{shown:?} counted in {in_view:?} of play");
}
