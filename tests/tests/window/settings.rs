//! The settings that change how the window behaves, and the care of records.

use sidle_tests::scenarios::arrangement;
use sidle_tests::scenarios::puzzles::Puzzle;
use sidle_tests::window::App;

const TILES: &str = "1 2 3/4 0 5/7 8 6";

fn open_settings(app: &App) {
    app.click_button("Menu");
    app.click_button("Settings");
}

/// By the icon itself, which is not an HTML element.
fn close_dialog(app: &App) {
    app.press(".dialog-head svg");
    app.release();
    app.wait_until("the dialog to close", || app.count(".dialog") == 0);
}

#[test]
fn tiles_move_on_hover_only_when_that_is_set() {
    let app = Puzzle::pasted(TILES).launch();
    app.hover("#tile-5");
    open_settings(&app);
    assert_eq!(app.stat("Moves"), "0");
    app.click_button("Move on hover");
    close_dialog(&app);
    app.hover("#tile-2");
    // The gap is in the middle.
    app.hover("#board .floor");
    app.hover("#tile-5");
    app.wait_for_stat("Moves", 1);
    app.hover("#tile-6");
    app.wait_for_text(".message", "Solved");
}

#[test]
fn a_double_tap_on_erase_erases_nothing() {
    let app = Puzzle::pasted(TILES).launch();
    app.resize(390, 844);
    app.keys("Left Up");
    open_settings(&app);
    let erase = ".actions.spread .button:last-child";
    app.script::<()>(
        "document.querySelector(arguments[0]).scrollIntoView()",
        &[erase.into()],
    );
    app.wait_until("the dialog to settle", || {
        app.script("return document.getAnimations().length == 0", &[])
    });
    app.quick_clicks(&[erase; 2]);
    close_dialog(&app);
    app.choose_from_menu("History");
    app.wait_for(".solves li");
}

#[test]
fn the_board_stays_in_view_with_text_at_twice_the_size() {
    let mut app = App::with_link("sidle://challenge");
    open_settings(&app);
    app.click_button("200%");
    close_dialog(&app);
    let chosen = arrangement(&app);
    app.relaunch();
    assert_eq!(arrangement(&app), chosen);
    for (width, height) in [(320, 568), (390, 844), (844, 390), (1280, 800)] {
        app.resize(width, height);
        let is_in_view = "const board = document.querySelector('#board').getBoundingClientRect();
            return board.top >= 0 && board.bottom <= innerHeight && board.right <= innerWidth
                && board.width >= 0.7 * Math.min(innerWidth, innerHeight)";
        app.wait_until(&format!("a large, whole board at {width}x{height}"), || {
            app.script(is_in_view, &[])
        });
    }
}

#[test]
fn a_press_beside_a_dialog_closes_it_and_reaches_nothing_behind() {
    let app = Puzzle::pasted(TILES).launch();
    app.resize(390, 844);
    let chip = app.rect(".chip").centre();
    app.click_button("Menu");
    app.wait_for(".dialog");
    app.press_at(chip);
    assert_eq!(
        app.count(".dialog"),
        1,
        "a finger's click comes only after it lifts"
    );
    app.release();
    app.wait_until("the dialog to close", || app.count(".dialog") == 0);
    app.keys("Left");
    app.wait_for_stat("Moves", 1);
}
