//! Checks that every screen and dialog must pass.

use sidle_tests::window::{App, Launch};

use crate::puzzles::{Puzzle, challenge_stage, dither};

const PHONES: [(u32, u32); 3] = [(320, 568), (390, 844), (844, 390)];
const DESKTOP: (u32, u32) = (1280, 800);

/// Visits everything that the app can show, and gathers what `inspect` finds wrong with each.
fn tour(app: &App, inspect: impl Fn() -> Vec<String>) -> Vec<String> {
    let mut faults = Vec::new();
    let mut visit = |screen: &str, selector: &str| {
        app.wait_for(selector);
        app.wait_for_stillness();
        faults.extend(inspect().iter().map(|fault| format!("{screen}: {fault}")));
    };
    tour_tiles(app, &mut visit);
    tour_jams(app, &mut visit);
    tour_dialogs(app, &mut visit);
    faults
}

fn tour_tiles(app: &App, visit: &mut impl FnMut(&str, &str)) {
    Puzzle::tiles(5, 1).open_in(app);
    visit("tiles", "#tile-24");
    app.click_button("Solve");
    visit("methods", ".dialog .card");
    app.click_button("Frame");
    app.click_button("Pause");
    visit("playback", ".dock.plain");

    let puzzle = Puzzle::tiles(3, 7);
    puzzle.open_in(app);
    app.click_button("Hint");
    visit("tile hint", ".hinted");
    app.play_by_keys(&puzzle.start, &dither(&puzzle.start, 2));
    app.play_by_keys(&puzzle.start, &puzzle.solution());
    visit("win", ".dock.good");
    app.click_button("Review");
    visit("review", ".mistaken");
    app.click_button("History");
    visit("history", ".solves li");
    app.click_button("Replay");
    app.wait_for_none(".dialog");
    app.keys("p");
    visit("replay", ".review");

    app.click_button("Lessons");
    visit("lessons", ".dialog .card");
    app.click(".dialog .card");
    visit("lesson", "[data-stat=Step]");
}

fn tour_jams(app: &App, visit: &mut impl FnMut(&str, &str)) {
    app.open_link("sidle://challenge");
    let first = challenge_stage(0);
    app.wait_for_board(&first);
    visit("challenge", "[data-stat=Stage]");
    let budget = app.stat("Moves left").parse().expect("a count");
    app.play_by_keys(&first, &dither(&first, budget));
    visit("lost challenge", ".dock.bad");

    let last_move = Puzzle::pasted("ooooooo/ooooooo/xoooooo/ooooAAo/oooBooo/oooBooo/ooooooo");
    last_move.open_in(app);
    app.play_by_keys(&last_move.start, &last_move.solution());
    visit("won jam", ".dock.good");

    Puzzle::jam(1).open_in(app);
    app.click_button("Hint");
    app.click_button("Why?");
    app.click(".hinted");
    visit("jam hint with a vehicle held", ".spot");
    app.open_link("sidle://nowhere");
    visit("warning", ".notice.warning");
    app.click_button("Dismiss");
}

fn tour_dialogs(app: &App, visit: &mut impl FnMut(&str, &str)) {
    app.click(".chip");
    visit("picker", ".dialog .choices");
    app.keys("Escape");
    app.click_button("Menu");
    visit("menu", ".dialog .menu");
    for (name, selector) in [
        ("Daily puzzles", ".dialog .card"),
        ("Board in words", "#typed-moves"),
        ("How to play", ".dialog .prose"),
        ("Settings", ".dialog .switch"),
    ] {
        app.keys("Escape");
        app.click_button("Menu");
        app.click_button(name);
        visit(name, selector);
    }
    app.click_button("Erase");
    app.wait_for_text("#dialog-title", "Erase");
    visit("erase", ".dialog");

    app.keys("Escape");
    app.click_button("Menu");
    app.click_button("Open or check a board");
    app.wait_for_focus("#open-text");
    app.type_text("1 2 3/4 5 6/8 7 0");
    visit("open", ".refused .preview");
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn assert_axe_finds_nothing(dark: bool) {
    let app = App::launch(Launch {
        dark,
        ..Launch::default()
    });
    let is_dark = "return matchMedia('(prefers-color-scheme: dark)').matches";
    assert_eq!(app.script::<bool>(is_dark, &[]), dark);
    app.resize(DESKTOP.0, DESKTOP.1);
    assert_none(&tour(&app, || app.axe_violations()));
}

#[test]
fn axe_finds_nothing_in_the_light_theme() {
    assert_axe_finds_nothing(false);
}

#[test]
fn axe_finds_nothing_in_the_dark_theme() {
    assert_axe_finds_nothing(true);
}

#[test]
fn the_board_fits_every_size_and_controls_fit_a_finger() {
    let app = App::fresh();
    let faults_at = |size @ (width, height): (u32, u32)| {
        app.resize(width, height);
        app.wait_for_stillness();
        let is_phone = size != DESKTOP;
        let faults: Vec<String> = app.script(include_str!("layout_faults.js"), &[is_phone.into()]);
        faults
            .into_iter()
            .map(move |fault| format!("at {width}x{height} {fault}"))
    };
    assert_none(&tour(&app, || {
        let sizes = PHONES.into_iter().chain([DESKTOP]);
        sizes.flat_map(faults_at).collect()
    }));
}
