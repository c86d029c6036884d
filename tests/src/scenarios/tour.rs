//! A visit to every screen and dialog, which needs no keyboard.

use sidle_protocol::Game;

use super::puzzles::{Puzzle, challenge_stage, dither};
use crate::page::Sidle;

/// Visits everything that Sidle can show, and gathers what `inspect` finds wrong with each.
pub fn tour(app: &impl Sidle, inspect: impl Fn(&str) -> Vec<String>) -> Vec<String> {
    let mut faults = Vec::new();
    let mut visit = |screen: &str, selector: &str| {
        app.wait_for(selector);
        app.wait_for_stillness();
        faults.extend(
            inspect(screen)
                .iter()
                .map(|fault| format!("{screen}: {fault}")),
        );
    };
    tour_journey(app, &mut visit);
    tour_tiles(app, &mut visit);
    tour_coach(app, &mut visit);
    tour_jams(app, &mut visit);
    tour_pictures(app, &mut visit);
    tour_editor(app, &mut visit);
    tour_dialogs(app, &mut visit);
    faults
}

fn tour_journey(app: &impl Sidle, visit: &mut impl FnMut(&str, &str)) {
    visit("first", ".welcome, #board .piece");
    let level = Puzzle::level(Game::Jam, 1);
    level.open_in(app);
    visit("level", "[data-stat=Moves]");
    app.play(&level.start, &level.solution());
    visit("stars", ".message .stars");
    app.click_button("Home");
    visit("home", ".posters");
    app.click(".posters .card");
    visit("levels", ".levels");
    app.click_button("Close");
    app.choose_from_home("Past dailies");
    visit("calendar", ".days");
    app.click_button("Close");
}

fn tour_tiles(app: &impl Sidle, visit: &mut impl FnMut(&str, &str)) {
    Puzzle::tiles(5, 1).open_in(app);
    visit("tiles", "#tile-24");
    app.click_button("Solve");
    visit("methods", ".dialog .card");
    app.click_button("Frame");
    app.click_button("Pause");
    visit("playback", ".dock.plain");
    app.click_button("In writing");
    visit("solution", ".written li");
    app.click_button("Close");

    let puzzle = Puzzle::tiles(3, 7);
    puzzle.open_in(app);
    app.click_button("Hint");
    visit("tile hint", ".hinted");
    app.play(&puzzle.start, &dither(&puzzle.start, 2));
    app.play(&puzzle.start, &puzzle.solution());
    visit("win", ".dock.good");
    app.click_button("Review");
    visit("review", ".mistaken");
    app.choose_from_menu("History");
    visit("history", ".solves li");
    app.click_button("Replay");
    app.wait_for_none(".dialog");
    app.click_button("Pause");
    visit("replay", ".review");

    app.choose_from_home("Lessons");
    visit("lessons", ".dialog .card");
    app.click(".dialog .card");
    visit("lesson", ".learning .steps");
}

fn tour_coach(app: &impl Sidle, visit: &mut impl FnMut(&str, &str)) {
    let puzzle = Puzzle::pasted("1 2 4 0/5 6 3 7/9 10 11 8/13 14 15 12");
    puzzle.open_in(app);
    app.click_button("Hint");
    visit("taught hint", ".hinted");
    app.play(&puzzle.start, &dither(&puzzle.start, 8));
    app.play(&puzzle.start, &puzzle.solution());
    app.click_button("Review");
    visit("review by method", ".stages button");
    app.click_button("Retry this stage");
    visit("drill", "[data-stat=Par]");
    app.choose_from_home("Lessons");
    app.click(".dialog-body > .card");
    app.wait_for_text("#dialog-title", "Drills");
    visit("drills", ".dialog .card");
    app.click_button("Close");
}

fn tour_jams(app: &impl Sidle, visit: &mut impl FnMut(&str, &str)) {
    app.open_link("sidle://challenge");
    let first = challenge_stage(0);
    app.wait_for_board(&first);
    visit("challenge", "[data-stat=Stage]");
    let budget = app.stat("Moves left").parse().expect("a count");
    app.play(&first, &dither(&first, budget));
    visit("lost challenge", ".dock.bad");

    // The car leaves the board, towards the buttons that stand above it, below it or beside it.
    for (exit, lot) in [
        ("top", "oooooo/ooooAo/ooooAo/oBBooo/oooooo/oooooo:top"),
        ("bottom", "oooooo/oooooo/BBoooo/oooooA/oooooA/oooooo:bottom"),
        (
            "right",
            "ooooooo/ooooooo/xoooooo/ooooAAo/oooBooo/oooBooo/ooooooo",
        ),
    ] {
        let last_move = Puzzle::pasted(lot);
        last_move.open_in(app);
        app.play(&last_move.start, &last_move.solution());
        visit(&format!("jam won at the {exit}"), ".dock.good");
    }

    Puzzle::jam(1).open_in(app);
    app.click_button("Hint");
    app.click_button("Why?");
    app.click(".hinted");
    visit("jam hint with a vehicle held", ".spot");
    app.open_link("sidle://nowhere");
    visit("warning", ".notice.warning");
    app.click_button("Menu");
    visit("warning beside a dialog", ".dialog");
    app.click_button("Close");
    app.click(".warning .bare");
}

fn tour_pictures(app: &impl Sidle, visit: &mut impl FnMut(&str, &str)) {
    app.open_link("sidle://tiles?size=10&seed=1&v=2");
    visit("10x10", "#tile-99");
    app.click(".chip");
    visit("other sizes", ".dialog select");
    app.click_button("Close");
    app.choose_from_menu("Picture on the tiles");
    app.click_button("Fox");
    visit("gallery", ".gallery");
    app.click_button("Close");
    app.reload();
    let puzzle = Puzzle::pasted("1 2 3/4 5 6/7 0 8/10 11 9");
    puzzle.open_in(app);
    visit("picture tiles", ".aim .thumbnail");
    app.play(&puzzle.start, &puzzle.solution());
    visit("finished picture", ".solved .missing");
    app.choose_from_menu("Picture on the tiles");
    app.click_button("Numbers");
    app.click_button("Close");
    Puzzle::jam(1).open_in(app);
}

fn tour_editor(app: &impl Sidle, visit: &mut impl FnMut(&str, &str)) {
    app.choose_from_menu("Edit this board");
    app.wait_for_text(".message", "Solvable");
    visit("editor", ".sketch");
    app.click(".square[aria-label*=truck]");
    visit("editor with a vehicle chosen", ".paints");
    app.click_button("Done");
    app.click_button("Tiles");
    visit("empty frame", ".stepper");
    app.click_button("Enter the numbers");
    app.click_button("7");
    visit("numbering", ".pad");
    Puzzle::jam(1).open_in(app);
}

fn tour_dialogs(app: &impl Sidle, visit: &mut impl FnMut(&str, &str)) {
    app.click(".chip");
    visit("picker", ".dialog .choices");
    app.click_button("Close");
    app.click_button("Menu");
    visit("menu", ".dialog .menu");
    for (name, selector) in [
        ("Share this puzzle", ".dialog .card"),
        ("Board in words", "#typed-moves"),
        ("How to play", ".dialog .prose"),
        ("Settings", ".dialog .switch"),
    ] {
        app.click_button("Close");
        app.choose_from_menu(name);
        visit(name, selector);
    }
    app.click_button("Erase");
    app.wait_for_text("#dialog-title", "Erase");
    visit("erase", ".dialog");

    app.click_button("Close");
    app.choose_from_menu("Open or check a board");
    app.wait_for_focus("#open-text");
    app.type_text("1 2 3/4 5 6/8 7 0");
    visit("open", ".refused .preview");
    app.click_button("Snail");
    app.click_button("Play");
    visit("another goal", ".aim");
    app.choose_from_menu("Share this puzzle");
    app.click_button("Print a sheet");
    visit("sheet", ".dialog .setting");

    app.click_button("Close");
    app.choose_from_menu("Open or check a board");
    app.wait_for_focus("#open-text");
    app.type_text("AA...C/....DC/RR..DC/...EEE/....../FF....");
    visit("a choice of car", ".preview + .preview");
}

#[track_caller]
pub fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
