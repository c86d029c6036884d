//! Reading a save that may be damaged.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use sidle_protocol::saved::{State, Unreadable};

fn game(link: &str, start: &str, moves: &[&str], redo: &[&str]) -> Value {
    json!({
        "puzzle": { "link": link, "start": start, "fewest": null },
        "moves": moves, "redo": redo, "elapsed_ms": 1500, "assisted": true, "daily": null,
        "id": { "game": 1, "attempt": 1 }, "repeat": false,
    })
}

fn whole() -> Value {
    let lot = "oooBoooooBooAAoBoooooooooooooooooooo";
    let tiles = game(
        "sidle://tiles?size=3&seed=1&v=1",
        "1 2 3/4 5 6/0 7 8",
        &["D"],
        &["U", "L"],
    );
    let jam = game(&format!("sidle://jam?board={lot}"), lot, &["B+3"], &["A+1"]);
    let mut stored = Value::Object(State::default().to_entries());
    stored["settings"]["theme"] = json!("dark");
    stored["settings"]["tile_kind"] = json!("5");
    stored["records"]["bests"] = json!({
        "tiles-4-cells": { "value": 60 },
        "jam-6-hard": { "value": 20, "fewest": 17 },
    });
    stored["records"]["tile_dailies"] = json!([100, 101]);
    stored["games"]["tiles"] = tiles;
    stored["games"]["challenge"] = json!({ "cleared": [jam], "current": jam });
    stored["games"]["shelf"] = json!([{ "game": jam }, { "run": stored["games"]["challenge"] }]);
    stored["games"]["jam"] = jam;
    let boards = [
        "jam",
        "challenge/current",
        "shelf/0/game",
        "shelf/1/run/current",
    ];
    for (board, attempt) in boards.into_iter().zip(2..) {
        *stored
            .pointer_mut(&format!("/games/{board}/id/attempt"))
            .unwrap() = json!(attempt);
    }
    stored
}

fn with(pointer: &str, value: Value) -> Value {
    let mut stored = whole();
    *stored.pointer_mut(pointer).unwrap() = value;
    stored
}

#[test]
fn a_bad_game_on_the_shelf_costs_only_itself() {
    let (kept, dropped) = reloaded(&with("/games/shelf/0/game/moves", json!(["B+9"])));
    let rest = json!([whole()["games"]["shelf"][1]]);
    assert_eq!((kept, dropped), (with("/games/shelf", rest), 1));
}

/// What a save is written as after loading, and how many entries that cost.
fn reloaded(stored: &Value) -> (Value, u32) {
    let loaded = State::load(stored).unwrap();
    (Value::Object(loaded.state.to_entries()), loaded.dropped)
}

#[test]
fn a_whole_save_loads_unchanged() {
    assert_eq!(reloaded(&whole()), (whole(), 0));
}

#[test]
fn missing_entries_take_their_defaults() {
    let loaded = State::load(&json!({ "version": 1, "games": {}, "extra": 1 })).unwrap();
    assert_eq!((loaded.state, loaded.dropped), (State::default(), 0));
}

#[test]
fn only_a_known_version_is_read() {
    for version in [json!(null), json!(0), json!(-1), json!("1"), json!([1])] {
        assert_eq!(
            State::load(&with("/version", version)),
            Err(Unreadable::NotASave)
        );
    }
    assert_eq!(State::load(&json!([1])), Err(Unreadable::NotASave));
    assert_eq!(
        State::load(&with("/version", json!(4))),
        Err(Unreadable::Newer)
    );
}

#[test]
fn a_bad_setting_or_day_costs_itself() {
    for (pointer, bad, mended, kept) in [
        (
            "/settings/jam_size",
            json!(9),
            "/settings/jam_size",
            json!(6),
        ),
        (
            "/settings/theme",
            json!(3),
            "/settings/theme",
            json!("system"),
        ),
        ("/games/mode", json!("chess"), "/games/mode", json!("tiles")),
        (
            "/records/tile_dailies/0",
            json!("May"),
            "/records/tile_dailies",
            json!([101]),
        ),
        ("/records/bests", json!("none"), "/records/bests", json!({})),
    ] {
        assert_eq!(
            reloaded(&with(pointer, bad)),
            (with(mended, kept), 1),
            "{pointer}"
        );
    }
}

#[test]
fn an_unknown_or_impossible_best_is_dropped() {
    for (key, value) in [
        ("jam-8-hard", json!(20)),
        ("jam-6-brutal", json!(20)),
        ("jam-6-easy", json!(0)),
        ("jam-6-easy", json!(10_000)),
        ("jam-6-easy", json!(-3)),
        ("jam-6-easy", json!(7.5)),
        ("jam-6-easy", json!("7")),
    ] {
        let mut stored = whole();
        stored["records"]["bests"][key] = json!({ "value": value });
        assert_eq!(reloaded(&stored), (whole(), 1), "{key} {value}");
    }
}

#[test]
fn an_illegal_game_costs_that_game() {
    for (mode, part, bad) in [
        ("tiles", "/puzzle/start", json!("2 1 3/4 5 6/0 7 8")),
        ("tiles", "/puzzle/start", json!("1 1 3/4 5 6/0 7 8")),
        ("tiles", "/puzzle/link", json!("sidle://challenge")),
        ("tiles", "/moves/0", json!("U")),
        ("tiles", "/redo/1", json!("R")),
        ("tiles", "", whole()["games"]["jam"].clone()),
        ("jam", "/moves/0", json!("A+2")),
        ("jam", "/elapsed_ms", json!(-1)),
        ("challenge", "/cleared/0/moves/0", json!("Q+1")),
    ] {
        let pointer = format!("/games/{mode}");
        let stored = with(&format!("{pointer}{part}"), bad);
        assert_eq!(
            reloaded(&stored),
            (with(&pointer, Value::Null), 1),
            "{mode}{part}"
        );
    }
}

/// The JSON pointer of everything inside `value`.
fn pointers(value: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(entries) => entries
            .iter()
            .map(|(key, child)| (key.clone(), child))
            .collect(),
        Value::Array(items) => (0..).map(|index| index.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    let own = |(key, child): (String, &Value)| {
        let inner = pointers(child).into_iter().chain([String::new()]);
        inner.map(move |rest| format!("/{key}{rest}"))
    };
    children.into_iter().flat_map(own).collect()
}

fn junk() -> impl Strategy<Value = Value> {
    let misplaced = select(pointers(&whole())).prop_map(|at| whole().pointer(&at).unwrap().clone());
    prop_oneof![
        any::<i64>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        any::<String>().prop_map(Value::from),
        misplaced,
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn junk_in_one_section_spares_the_others_and_leaves_a_clean_save(
        pointer in select(pointers(&whole())).prop_filter("the version", |at| at != "/version"),
        junk in junk(),
    ) {
        let (mended, _) = reloaded(&with(&pointer, junk));
        for section in ["/settings", "/records", "/games"] {
            if !pointer.starts_with(section) {
                prop_assert_eq!(mended.pointer(section).cloned(), whole().pointer(section).cloned());
            }
        }
        prop_assert_eq!(reloaded(&mended), (mended, 0));
    }
}
