//! What the keys do, and choosing others.

use rand::{RngExt, SeedableRng};
use serde_json::json;
use sidle_play::board::{BoardEvent, Piece};
use sidle_play::dialogs::keys::{KeysEvent, KeysView};
use sidle_play::dialogs::{Dialog, DialogView};
use sidle_play::screens::Place;
use sidle_play::screens::tiles::drill::Practice;
use sidle_play::{Control, Event, Keystroke};
use sidle_protocol::Method;
use sidle_protocol::coaching::Part;
use sidle_protocol::rules::{Metric, Position};
use sidle_protocol::saved::{KeyCap, KeyCommand, Keys, State};
use sidle_tests::headless::Headless;

use crate::boards::{CHAIN, English, TILES, assert_has};

const GAP_IN_THE_MIDDLE: &str = "1 2 3/4 0 5/7 8 6";

fn key(name: &str) -> Event {
    Event::Keystroke(Keystroke::new(name))
}

fn changed(name: &str, change: fn(&mut Keystroke)) -> Event {
    let mut stroke = Keystroke::new(name);
    change(&mut stroke);
    Event::Keystroke(stroke)
}

fn dialog(sidle: &Headless) -> KeysView {
    match sidle.view().dialog {
        Some(DialogView::Keys(keys)) => keys,
        other => panic!("{other:?} is open"),
    }
}

/// Gives what was said of it.
fn choose(sidle: &mut Headless, preset: &str) -> String {
    sidle.send(Dialog::Keys);
    let find = |sidle: &Headless| {
        dialog(sidle)
            .presets
            .into_iter()
            .find(|it| it.label.en() == preset)
    };
    let said = sidle.hear(find(sidle).unwrap().event).en();
    assert!(find(sidle).unwrap().primary);
    sidle.send(Event::Escape);
    said
}

fn gap(sidle: &Headless) -> usize {
    match sidle.position() {
        Position::Tiles(board) => board.gap(),
        Position::Jam(_) => panic!("a jam has no gap"),
    }
}

#[test]
fn the_usual_keys_play_on_any_layout_and_only_moves_repeat() {
    let mut sidle = Headless::open(GAP_IN_THE_MIDDLE);
    for (event, square) in [
        (changed("ArrowDown", |it| it.is_repeat = true), 1),
        (key("U"), 4),
        (changed("н", |it| it.code = "KeyY".to_owned()), 1),
        (changed("z", |it| it.control = true), 4),
        (changed("Z", |it| (it.control, it.shift) = (true, true)), 1),
        (changed("u", |it| it.alt = true), 1),
        (changed("u", |it| it.control = true), 1),
        (changed("n", |it| it.is_repeat = true), 1),
    ] {
        sidle.send(event.clone());
        assert_eq!(gap(&sidle), square, "{event:?}");
    }
    assert_eq!(sidle.count("Moves"), 1);
}

#[test]
fn wasd_moves_and_gives_why_and_solve_other_keys_until_the_arrows_are_back() {
    let mut sidle = Headless::open(GAP_IN_THE_MIDDLE);
    let said = choose(&mut sidle, "WASD");
    assert_eq!(
        said,
        "Arrows or W, A, S, D move a tile. Why is now Q. Solve is now F."
    );
    sidle.close_and_relaunch();
    for (name, square) in [("s", 1), ("d", 0), ("w", 3), ("a", 4), ("ArrowUp", 7)] {
        sidle.send(key(name));
        assert_eq!(gap(&sidle), square, "{name}");
    }
    assert_eq!(sidle.hear(key("q")).en(), sidle.hear(Control::Why).en());
    sidle.send(key("f"));
    assert_eq!(
        sidle.view().dialog,
        Some(DialogView::Method(&[
            Method::Frame,
            Method::Strips,
            Method::Best
        ]))
    );
    assert_eq!(choose(&mut sidle, "Arrows"), "The usual keys are back.");
}

#[test]
fn the_gaps_way_is_for_pushing_tiles_only() {
    let heard = |link: &str, is_won: bool, preset: &str, keys: &[&str]| {
        let mut sidle = Headless::open(link);
        choose(&mut sidle, preset);
        if is_won {
            sidle.win(Metric::Cells);
        }
        Vec::from_iter(keys.iter().map(|name| {
            (
                sidle.hear(key(name)).en(),
                sidle.position(),
                sidle.focused.clone(),
            )
        }))
    };
    const GAP: &str = "Arrows move the gap";
    assert_eq!(
        heard(GAP_IN_THE_MIDDLE, false, GAP, &["ArrowUp", "ArrowLeft"]),
        heard(
            GAP_IN_THE_MIDDLE,
            false,
            "Arrows",
            &["ArrowDown", "ArrowRight"]
        ),
    );
    for (link, is_won, keys) in [
        (GAP_IN_THE_MIDDLE, false, &["e", "ArrowUp"][..]),
        (
            CHAIN,
            false,
            &["ArrowUp", "ArrowRight", "Enter", "ArrowLeft"],
        ),
        (TILES, true, &["v", "ArrowRight", "ArrowLeft"]),
    ] {
        assert_eq!(
            heard(link, is_won, GAP, keys),
            heard(link, is_won, "Arrows", keys)
        );
    }
}

#[test]
fn a_clash_is_resolved_and_said_and_every_sentence_follows() {
    let mut sidle = Headless::open(TILES);
    sidle.send_all(events![Dialog::Keys, KeysEvent::Rebind(KeyCommand::New)]);
    let said = sidle.hear(key("v")).en();
    assert_eq!(said, "New puzzle is now V. Review had V, so it is now N.");
    assert_eq!(dialog(&sidle).news.en(), said);
    sidle.send_all(events![
        KeysEvent::Rebind(KeyCommand::Explore),
        key("Shift"),
        key("X"),
        Event::Escape
    ]);
    assert_has(sidle.chrome().board_help, "X explores");
    sidle.win(Metric::Cells);
    assert_has(
        sidle.hear(key("h")).en(),
        "N reviews it, and V starts another",
    );
    sidle.send(key("?"));
    let Some(DialogView::HowToPlay(help)) = sidle.view().dialog else {
        panic!("no keys are listed")
    };
    assert!(
        help.keys
            .iter()
            .any(|it| [it.0.en(), it.1.en()] == ["V, O", "New puzzle, open one"])
    );
    sidle.send(Dialog::Keys);
    sidle.send(dialog(&sidle).reset.event);
    assert_eq!(dialog(&sidle).keys, Keys::default());
}

#[test]
fn the_keys_that_work_the_page_cannot_be_taken() {
    let mut sidle = Headless::open(TILES);
    sidle.send(Dialog::Keys);
    let refused = ["Enter", " ", "ArrowUp", "F5", ""].map(key);
    let waits_on = (refused
        .into_iter()
        .chain([changed("x", |it| it.control = true)]))
    .map(|it| (it, true));
    for (event, still_waits) in waits_on.chain([(key("Tab"), false), (Event::Escape, false)]) {
        sidle.send(KeysEvent::Rebind(KeyCommand::Hint));
        assert_ne!(sidle.hear(event.clone()).en(), "", "{event:?}");
        let view = dialog(&sidle);
        assert_eq!(view.keys, Keys::default());
        assert_eq!(
            view.rows.iter().any(|row| row.is_waiting),
            still_waits,
            "{event:?}"
        );
    }
}

#[test]
fn no_choices_leave_a_command_without_a_key_and_all_are_stored_whole() {
    let mut dice = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let commands = Vec::from_iter(KeyCommand::all());
    let mut state = State::default();
    for _ in 0..2000 {
        let command = commands[dice.random_range(0..commands.len())];
        let keys = &mut state.keys;
        match dice.random_range(0..20) {
            0 => *keys = keys.with_wasd(),
            1 => *keys = keys.with_arrows(dice.random()),
            2 => keys.leave_to_arrow(command),
            _ => keys.bind(command, dice.random_range('a'..='z').try_into().unwrap()),
        }
        for &command in &commands {
            match keys.key(command) {
                Some(key) => assert_eq!(keys.command(key), Some(command)),
                None => assert!(command.is_move(), "{command:?}"),
            }
        }
        assert_eq!(
            State::load(&state.to_entries().into()).unwrap().state,
            state
        );
    }
}

#[test]
fn a_bad_stored_entry_costs_only_itself() {
    let stored = json!({
        "version": 2,
        "keys": {"hint": "x", "undo": "Enter", "new": " ", "fly": "z", "up": 3, "moves_gap": true},
        "sessions": [7, {"kind": "3", "puzzle": 1, "time_ms": 900, "cells": 4, "slides": 3}],
    });
    let loaded = State::load(&stored).unwrap();
    let mut expected = Keys::default().with_arrows(true);
    expected.bind(KeyCommand::Hint, KeyCap::try_from('x').unwrap());
    assert_eq!(
        (
            loaded.state.keys,
            loaded.state.sessions.len(),
            loaded.dropped
        ),
        (expected, 1, 5)
    );
}

#[test]
fn a_doubled_space_never_skips_a_drills_result() {
    let mut sidle = Headless::open(TILES);
    sidle.send(Place::Drill(Practice::Fresh(
        4,
        Method::Frame,
        Part::Row(0),
    )));
    while sidle.board().is_live {
        sidle.wait(1000);
        sidle.send(Control::Hint);
        let hinted = sidle.hinted().unwrap().piece;
        sidle.send_all(events![BoardEvent::Focused(Some(hinted)), key(" ")]);
    }
    let done = sidle.position();
    sidle.wait(200);
    sidle.send(key(" "));
    assert_eq!(sidle.position(), done);
    sidle.wait(1000);
    sidle.send(key(" "));
    assert!(sidle.board().is_live && sidle.count("Moves") == 0);
}

#[test]
fn space_deals_once_after_a_win_and_never_skips_its_result() {
    let mut sidle = Headless::open("1 2 3/4 5 6/7 0 8");
    sidle.send_all(events![BoardEvent::Focused(Some(Piece::Tile(8))), key(" ")]);
    sidle.wait(200);
    sidle.send(key(" "));
    sidle.wait(2000);
    sidle.send_all([changed(" ", |it| it.is_repeat = true), key("Enter")]);
    assert!(sidle.position().is_won());
    sidle.send(key(" "));
    let dealt = sidle.position();
    assert!(!dealt.is_won());
    let mut pieces = sidle.board().pieces.into_iter();
    let movable = pieces
        .find(|it| it.label.en().contains("can move"))
        .unwrap();
    sidle.wait(200);
    sidle.send_all(events![BoardEvent::Focused(Some(movable.piece)), key(" ")]);
    assert_eq!(sidle.position(), dealt);
    sidle.wait(1000);
    sidle.send(key(" "));
    assert_ne!(sidle.position(), dealt);
}
