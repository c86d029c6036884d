//! What survives a kill, a damaged file and a hidden window.

use std::fs;
use std::time::Instant;

use sidle_tests::scenarios::puzzles::{Puzzle, wander};
use sidle_tests::window::{App, Launch};
use sidle_words::text;

#[test]
fn a_killed_game_resumes_with_its_history_clock_and_assisted_mark() {
    const SECONDS: u32 = 3;
    let puzzle = Puzzle::tiles(3, 11);
    let route = wander(&puzzle.start, 5);
    let after = |moves: usize| puzzle.start.after_all(&route[..moves]).expect("legal");
    let mut app = puzzle.launch();
    app.keys("h");
    app.wait_for(".hinted");
    app.play_by_keys(&puzzle.start, &route);
    app.keys("u");
    app.wait_until("the game to be saved", || {
        let game = app.saved().and_then(|saved| saved.games.tiles);
        game.is_some_and(|kept| kept.redo.len() == 1)
    });
    app.wait_until("the clock", || app.clock_seconds() > SECONDS + 1);

    app.relaunch_after_kill();
    assert!(app.clock_seconds() >= SECONDS);
    app.wait_for_board(&after(4));
    app.wait_for_text(".message", text!("note-assisted"));
    app.keys("y");
    app.wait_for_board(&after(5));
    app.keys("u u u u u");
    app.wait_for_board(&puzzle.start);
    app.wait_for_moves(0);
}

#[test]
fn sigterm_saves_the_last_move() {
    let puzzle = Puzzle::tiles(4, 13);
    let mut app = puzzle.launch();
    let left_at = app.play_by_keys(&puzzle.start, &wander(&puzzle.start, 6));
    app.terminate();

    app.start(None);
    app.wait_for_board(&left_at);
    app.wait_for_moves(6);
}

#[test]
fn the_game_resumes_when_the_web_process_dies() {
    let puzzle = Puzzle::tiles(4, 14);
    let mut app = puzzle.launch();
    app.play_by_keys(&puzzle.start, &wander(&puzzle.start, 3));
    app.close();
    let press_until_saved = |key, moves| {
        app.repeat_key_until(key, || {
            let game = app.saved().and_then(|saved| saved.games.tiles);
            game.is_some_and(|kept| kept.moves.len() == moves)
        });
    };

    let running = app.start_undriven();
    press_until_saved("u", 0);
    running.kill_child("WebKitWeb");
    press_until_saved("y", 3);
}

#[test]
fn the_clock_pauses_while_the_window_is_minimised() {
    let puzzle = Puzzle::tiles(3, 12);
    let app = puzzle.launch();
    let started = Instant::now();
    app.play_by_keys(&puzzle.start, &wander(&puzzle.start, 1));
    app.assert_clock_rests_while_away(started, "return document.hidden");
}

#[test]
fn a_damaged_save_is_set_aside_and_the_player_is_told() {
    let damaged = br#"{"version": 1, "settings": {"the"#;
    let app = App::launch(Launch {
        save: Some(damaged),
        ..Launch::default()
    });
    let aside = "state.damaged-1.json";
    app.wait_for_text(".notice", text!("engine-damaged", name = aside));

    app.click(".welcome .card");
    app.wait_until("a new save", || app.saved().is_some());
    let kept = fs::read(app.data_folder().join(aside)).expect("the damaged file");
    assert_eq!(kept, damaged);
}
