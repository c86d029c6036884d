//! Records on their way in and out.

use std::fs;

use serde_json::json;
use sidle_rules::Metric;
use sidle_tests::browser::Phone;
use sidle_tests::page::Page;
use sidle_tests::scenarios::puzzles::{Puzzle, shortest, wander};
use tempfile::TempDir;

fn win(page: &Page, puzzle: &Puzzle) {
    page.play(&puzzle.start, &puzzle.solution());
    page.wait_for_text(".message", "Solved");
}

#[test]
fn an_export_goes_from_the_browser_to_the_app_and_back() {
    let (first, second) = (Puzzle::jam(1), Puzzle::jam(2));
    let phone = Phone::with_link(&first.link);
    win(&phone, &first);
    phone.choose_from_menu("Settings");
    phone.click_button("Export");

    let app = second.launch();
    win(&app, &second);
    app.choose_from_menu("Settings");
    app.click_button("Import");
    app.choose_file("Import", &phone.download());
    app.wait_for_text("#announcer", "1 new solve");
    let folder = TempDir::with_prefix("sidle-").expect("a temporary folder");
    let file = folder.path().join("both.json");
    app.click_button("Export");
    app.choose_file("Export", &file);
    app.wait_for_text("#announcer", "Exported");

    phone.click_button("Import");
    phone.choose_file(&file);
    phone.wait_for_text("#announcer", "1 new solve");
    phone.reload();
    phone.choose_from_menu("History");
    phone.wait_until("both solves", || phone.count(".solves li") == 2);
}

#[test]
fn a_review_of_20_000_moves_keeps_the_page_small() {
    let puzzle = Puzzle::tiles(3, 7);
    let mut moves = wander(&puzzle.start, 20_000);
    let astray = puzzle.start.after_all(&moves).expect("legal moves");
    moves.extend(shortest(&astray, Metric::Cells));
    let solve = json!({
        "finished_ms": 1_772_366_412_410_u64,
        "utc_offset_minutes": 0,
        "puzzle": { "link": puzzle.link, "start": puzzle.start, "fewest": null },
        "moves": moves,
        "time_ms": 9_000_000,
        "assisted": false,
        "repeat": false,
    });
    let export = json!({ "version": 1, "records": {}, "history": [solve] });
    let folder = TempDir::with_prefix("sidle-").expect("a temporary folder");
    let file = folder.path().join("long.json");
    fs::write(&file, export.to_string()).expect("the temporary folder should be writable");

    let phone = Phone::with_link(&puzzle.link);
    phone.choose_from_menu("Settings");
    phone.click_button("Import");
    phone.choose_file(&file);
    phone.wait_for_text("#announcer", "1 new solve");
    phone.click_button("Close");
    phone.choose_from_menu("History");
    phone.click_button("Review");
    phone.wait_for(".mistaken");
    phone.wait_for_none(".review .progress");

    let (elements, markup) = (phone.count("*"), "return document.body.innerHTML.length");
    assert!(elements < 1000, "the page has {elements} elements");
    let bytes: usize = phone.script(markup, &[]);
    assert!(bytes < 100_000, "the page has {bytes} bytes of markup");
}
