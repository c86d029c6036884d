//! Records on their way in and out.

use std::fs;

use serde_json::json;
use sidle_rules::Metric;
use sidle_tests::browser::Phone;
use sidle_tests::scenarios::puzzles::{Puzzle, shortest, wander};
use sidle_words::text;
use tempfile::TempDir;

#[test]
fn an_export_goes_from_the_browser_to_the_app_and_back() {
    let (first, second) = (Puzzle::jam(1), Puzzle::jam(2));
    let phone = Phone::with_link(&first.link);
    first.win_in(&phone);
    phone.choose_from_menu(text!("button-settings"));
    phone.click_button(text!("settings-export"));

    let app = second.launch();
    second.win_in(&app);
    app.choose_from_menu(text!("button-settings"));
    app.click_button(text!("settings-import"));
    app.choose_file(text!("host-import"), &phone.download());
    app.wait_for_text("#announcer", text!("new-solves", solves = 1));
    let folder = TempDir::with_prefix("sidle-").expect("a temporary folder");
    let file = folder.path().join("both.json");
    app.click_button(text!("settings-export"));
    app.choose_file(text!("host-export"), &file);
    app.wait_for_text("#announcer", text!("notice-exported"));

    phone.click_button(text!("settings-import"));
    phone.choose_file(&file);
    phone.wait_for_text("#announcer", text!("new-solves", solves = 1));
    phone.reload();
    phone.choose_from_menu(text!("button-history"));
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
    phone.choose_from_menu(text!("button-settings"));
    phone.click_button(text!("settings-import"));
    phone.choose_file(&file);
    phone.wait_for_text("#announcer", text!("new-solves", solves = 1));
    phone.click_button(text!("dialog-close"));
    phone.choose_from_menu(text!("button-history"));
    phone.click_button(text!("button-review"));
    phone.wait_for(".mistaken");
    phone.wait_for_none(".review .progress");

    let (elements, markup) = (phone.count("*"), "return document.body.innerHTML.length");
    assert!(elements < 1000, "the page has {elements} elements");
    let bytes: usize = phone.script(markup, &[]);
    assert!(bytes < 100_000, "the page has {bytes} bytes of markup");
}
