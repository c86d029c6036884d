//! A warning and the offer to go back, shown together.

use sidle_rules::Position;
use sidle_tests::scenarios::puzzles::{Puzzle, wander};
use sidle_tests::window::App;
use sidle_words::text;

/// The stage keeps its size so that the board never moves, and scrolls to what is under its notices.
const COVERED_BUTTONS: &str = "
    const stage = document.querySelector('.stage');
    const isCovered = (button) => {
        stage.scrollTop = 0;
        if (button.matches('.stage :not(.notices *)')) {
            stage.scrollTop = button.getBoundingClientRect().top - stage.getBoundingClientRect().top;
        }
        const { x, y, width, height } = button.getBoundingClientRect();
        const isSeenAt = (share) =>
            button.contains(document.elementFromPoint(x + width / 2, y + height * share));
        const isDrawn = width > 0 && getComputedStyle(button).visibility == 'visible';
        return isDrawn && ![0.1, 0.9].every(isSeenAt);
    };
    return [...document.querySelectorAll('button:not(.piece)')]
        .filter(isCovered).map((button) => button.ariaLabel ?? button.innerText)";

/// Replaces a jam that has moves in it, and returns where that was left.
fn offer_a_way_back() -> (App, Position) {
    let puzzle = Puzzle::jam(2);
    let app = puzzle.launch();
    let left_at = app.play_by_keys(&puzzle.start, &wander(&puzzle.start, 2));
    Puzzle::jam(3).open_in(&app);
    app.wait_for_text(".notice.passing", text!("button-go-back"));
    (app, left_at)
}

fn warn(app: &App) {
    app.open_link("sidle://nowhere");
    app.wait_for(".notice.warning");
}

#[test]
fn each_notice_is_dismissed_without_the_other() {
    let (app, _) = offer_a_way_back();
    warn(&app);
    app.click(".warning .bare");
    app.wait_for_none(".warning");
    assert_eq!(app.count(".passing"), 1);

    warn(&app);
    app.click(".passing .bare");
    app.wait_for_none(".passing");
    assert_eq!(app.count(".warning"), 1);
}

#[test]
fn notices_cover_no_button_at_any_size() {
    let (app, left_at) = offer_a_way_back();
    let assert_clear = |case: &str| {
        for (width, height) in [(320, 568), (390, 844), (844, 390), (1280, 800)] {
            app.resize(width, height);
            app.wait_for_stillness();
            let covered: Vec<String> = app.script(COVERED_BUTTONS, &[]);
            let size = format!("{width}x{height}");
            assert!(covered.is_empty(), "{case} at {size}: {covered:?}");
        }
    };
    assert_clear("alone");
    app.click_button(text!("button-hint"));
    app.wait_for(".hinted");
    assert_clear("with a hint");
    warn(&app);
    assert_clear("with a warning");
    app.click_button(text!("button-go-back"));
    app.wait_for_board(&left_at);
}
