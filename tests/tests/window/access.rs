//! Playing without sight or without a pointer.

use std::iter;

use sidle_rules::{Direction, write_moves};
use sidle_tests::scenarios::puzzles::{Puzzle, position};
use sidle_tests::window::App;

const TILES: &str = "1 2 3/4 0 5/7 8 6";
const LOT: &str = "oooooo/BBooCo/AAooCo/ooooCo/oooooo/oooooo";

#[track_caller]
fn assert_says(label: &str, parts: &[&str]) {
    for part in parts {
        assert!(label.contains(part), "{label:?} lacks {part:?}");
    }
}

#[test]
fn labels_give_each_piece_its_place_and_freedom() {
    let app = Puzzle::pasted(TILES).launch();
    assert_says(&app.label("#board"), &["3 by 3", "row 2, column 2"]);
    let label = app.label("#tile-5");
    assert!(label.starts_with("Tile 5, row 2, column 3"), "{label}");
    assert_says(&label, &["can move left"]);
    assert_says(&app.label("#tile-1"), &["can't move", "in place"]);
    app.keys("Left");
    app.wait_for_stat("Moves", 1);
    assert_says(&app.label("#tile-5"), &["row 2, column 2", "move right"]);
    assert_says(&app.announcement(), &["Tile 5", "column 2", "7 of 8"]);

    Puzzle::pasted(LOT).open_in(&app);
    assert_says(&app.label("#board"), &["6 by 6", "right of row 3"]);
    assert_says(&app.label("#vehicle-A"), &["Blue car", "star", "right 2"]);
    let truck = [
        "Yellow truck",
        "bar",
        "vertical",
        "column 5, rows 2 to 4",
        "up 1",
        "down 2",
    ];
    assert_says(&app.label("#vehicle-C"), &truck);
}

#[test]
fn focus_survives_moves_undo_and_dialogs() {
    let puzzle = Puzzle::pasted(TILES);
    let app = puzzle.launch();
    app.wait_for_focus("#board");
    app.keys("Tab Tab Tab Tab");
    app.wait_for_focus("#tile-4");
    app.keys("Enter");
    app.wait_for_board(&position("1 2 3/0 4 5/7 8 6"));
    assert!(app.has_focus("#tile-4"));
    app.keys("u");
    app.wait_for_board(&puzzle.start);
    assert!(app.has_focus("#tile-4"));

    app.keys("o");
    app.wait_for_focus("#open-text");
    app.keys("Escape");
    app.wait_for_focus("#tile-4");

    // Redo is spent by this press, and must not drop the focus as a disabled button would.
    app.move_focus("Tab", || app.focused_label() == "Redo");
    app.keys("Enter");
    app.wait_for_stat("Moves", 1);
    assert_eq!(app.focused_label(), "Redo");

    // One dialog leads to another, and the focus still returns to where it began.
    app.move_focus("Shift+Tab", || app.focused_label() == "Menu");
    app.keys("Enter");
    app.wait_for_focus(".dialog, .dialog *");
    app.move_focus("Tab", || app.focused_label() == "Settings");
    app.keys("Enter");
    app.wait_for_text("#dialog-title", "Settings");
    app.wait_for_focus(".dialog, .dialog *");
    app.keys("Escape");
    app.wait_for_none(".dialog");
    app.wait_until("the focus to return", || app.focused_label() == "Menu");
}

#[test]
fn letter_keys_act_only_on_the_board() {
    let puzzle = Puzzle::pasted(TILES);
    let moved = position("1 2 3/0 4 5/7 8 6");
    let app = puzzle.launch();
    app.keys("Right");

    app.move_focus("Shift+Tab", || app.focused_label() == "Menu");
    app.keys("u h n o Left");
    app.wait_for_ticks(1);
    assert_eq!(app.count(".hinted, .dialog"), 0);
    app.wait_for_board(&moved);

    app.move_focus("Tab", || app.has_focus("#board"));
    app.keys("o");
    app.wait_for_focus("#open-text");
    app.keys("u h n Escape");
    app.wait_for_focus("#board");
    app.wait_for_board(&moved);
    app.keys("u");
    app.wait_for_board(&puzzle.start);
}

#[test]
fn the_board_can_be_explored_and_played_in_words() {
    let puzzle = Puzzle::pasted(LOT);
    let app = puzzle.launch();
    app.keys("Tab b");
    assert_says(&app.announcement(), &["yellow truck"]);

    app.keys("e Up r");
    assert_says(&app.announcement(), &["green car", "yellow truck"]);
    app.keys("Right Right Escape");
    app.wait_for_board(&puzzle.start);

    app.keys("m");
    app.wait_for_focus("#typed-moves");
    app.type_text(&write_moves(&puzzle.solution()));
    app.keys("Enter");
    app.wait_for_text("#announcer", "Solved");
}

/// Asks for a hint, and returns its move as spoken, such as "green truck down 2".
fn spoken_hint(app: &App, lead_in: &str) -> String {
    app.keys("h");
    let mut phrase = None;
    app.wait_until("a spoken hint", || {
        let said = app.announcement();
        phrase = said
            .split_once(lead_in)
            .and_then(|(_, rest)| Some(rest.split_once('.')?.0.to_owned()));
        phrase.is_some()
    });
    phrase.expect("it was waited for")
}

fn win_by_ear(app: &App, make_hinted_move: impl Fn()) {
    const MOST_MOVES: usize = 31;
    let has_won = || (app.texts("#announcer > *").concat()).contains("Solved");
    for _ in 0..MOST_MOVES {
        make_hinted_move();
        if has_won() {
            return;
        }
    }
    panic!("following the spoken hints did not win");
}

fn direction_named(name: &str) -> Direction {
    let direction = Direction::ALL.into_iter().find(|way| way.name() == name);
    direction.unwrap_or_else(|| panic!("{name:?} is no direction"))
}

#[test]
fn tiles_are_won_by_keys_and_speech_alone() {
    let app = Puzzle::pasted("1 3 4 7/5 2 6 0").launch();
    win_by_ear(&app, || {
        let phrase = spoken_hint(&app, "Push tile ");
        let (tile, _) = phrase.split_once(' ').expect("a tile and a direction");
        let name = format!("Tile {tile},");
        app.move_focus("Shift+Tab", || app.focused_label().starts_with("Tiles,"));
        app.move_focus("Tab", || app.focused_label().starts_with(&name));
        app.keys("Space");
    });
}

#[test]
fn a_jam_is_won_by_keys_and_speech_alone() {
    let app = Puzzle::jam(10).launch();
    win_by_ear(&app, || {
        let phrase = spoken_hint(&app, "Slide the ");
        let [cells, direction, name] = phrase.rsplitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("{phrase:?} is no move");
        };
        let name = name.replace("starred car", "blue car");
        app.move_focus("Right", || {
            app.focused_label().to_lowercase().starts_with(&name)
        });
        app.keys("Space");
        app.press_arrow(direction_named(direction), cells.parse().expect("a count"));
        app.keys("Escape");
    });
}

#[test]
fn a_move_is_announced_over_at_spi() {
    let app = Puzzle::pasted(TILES).launch();
    // The system's Python has the bindings, and may not be the first on the path.
    let mut listener = app.spawn("/usr/bin/python3", &["-c", include_str!("listen.py")]);
    assert_eq!(listener.read_line().as_deref(), Some("listening"));

    app.keys("Left");
    let heard = iter::from_fn(|| listener.read_line()).find(|line| line.starts_with("Tile 5"));
    let heard = heard.expect("the listener should hear the move");
    assert_says(&heard, &["row 2, column 2", "7 of 8 in place"]);
}

#[test]
fn a_vehicle_chosen_by_arrow_shows_its_focus_even_after_a_click() {
    let app = Puzzle::pasted(LOT).launch();
    let has_ring = || {
        app.script(
            "return getComputedStyle(document.activeElement, '::before').content != 'none'",
            &[],
        )
    };
    app.click("#vehicle-A");
    app.click("#vehicle-A");
    app.keys("Right");
    app.wait_until("a ring on the next vehicle", || {
        app.has_focus("#vehicle-B") && has_ring()
    });
}
