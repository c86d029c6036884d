//! The save, whole and damaged.

use std::fs;

use serde_json::{Value, json};
use sidle_protocol::Fault;
use sidle_protocol::commands::{Import, Launch, Leave};
use sidle_protocol::saved::{BestKind, Mode, SAVE_VERSION, State, Theme};
use sidle_words::{like, text};

use crate::rig::{Disk, HISTORY_V1, Rig, SAVE_V1, TILES_3, assert_fault, best, win};

const STATE: &str = "state.json";
const LOG: &str = "state.log";
const PREVIOUS: &str = "state.previous.json";

fn saved_twice() -> Rig {
    let rig = Rig::new();
    rig.save_best(1).unwrap();
    rig.save_best(2).unwrap();
    rig
}

#[test]
fn the_first_launch_is_quiet_and_makes_the_folder() {
    let parent = Rig::new();
    let mut rig = Rig::in_folder(&parent.folder.join("not/there/yet"));
    let launched = rig.relaunch();
    assert!(launched.refusal.is_none() && launched.notices.is_empty());
    assert_eq!(launched.saved, State::default());
    rig.save_best(3).unwrap();
    assert_eq!(best(&rig.relaunch().saved), Some(3));
    assert_eq!(
        Vec::from_iter(rig.files().into_keys()),
        [STATE, LOG, PREVIOUS]
    );
}

#[test]
fn a_version_1_save_loads_whole_and_is_written_back_with_nothing_lost() {
    let mut rig = Rig::new();
    rig.write(STATE, SAVE_V1);
    let launched = rig.relaunch();
    assert_eq!(launched.notices, []);
    let saved = launched.saved;
    assert_eq!(
        (saved.settings.theme, saved.games.mode),
        (Theme::Dark, Mode::Jam)
    );
    assert_eq!(
        saved.records.bests.get(BestKind::Challenge).unwrap().value,
        41
    );
    let game = saved.games.tiles.as_ref().unwrap();
    assert_eq!((game.moves.len(), game.redo.len()), (3, 2));
    assert_eq!((game.elapsed_ms, game.assisted), (Some(4200), true));
    let parse = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).unwrap();
    let (mut old, new) = (parse(SAVE_V1.as_bytes()), parse(&rig.read(STATE)));
    old["version"] = json!(SAVE_VERSION);
    old["settings"]["tile_size"].take();
    old["settings"]["tile_kind"] = json!("3");
    assert_holds(&new, &old);
}

fn assert_holds(new: &Value, old: &Value) {
    match old {
        Value::Object(entries) => {
            (entries.iter()).for_each(|(name, old)| assert_holds(&new[name], old))
        }
        Value::Array(items) => {
            (items.iter().enumerate()).for_each(|(at, old)| assert_holds(&new[at], old))
        }
        _ => assert_eq!(new, old),
    }
}

#[test]
fn a_byte_order_mark_from_an_editor_is_no_damage() {
    let mut rig = Rig::new();
    rig.write(STATE, format!("\u{feff}{SAVE_V1}"));
    let launched = rig.relaunch();
    assert!(launched.notices.is_empty() && launched.saved.games.jam.is_some());
}

#[test]
fn each_damaged_save_is_set_aside_and_the_last_good_copy_is_used() {
    let mut rig = saved_twice();
    let nested = "[".repeat(100_000);
    let damaged: [&[u8]; 8] = [
        b"",
        &SAVE_V1.as_bytes()[..SAVE_V1.len() / 2],
        &[0; 4096],
        b"[1, 2, 3]",
        b"{}",
        br#"{"version": "one"}"#,
        b"\xff\xfe{\0}\0",
        nested.as_bytes(),
    ];
    for (number, damage) in (1..).zip(damaged) {
        rig.write(STATE, damage);
        let launched = rig.relaunch();
        assert_eq!(best(&launched.saved), Some(2));
        let name = format!("state.damaged-{number}.json");
        let told = vec![text!("engine-damaged", name), text!("engine-spare")];
        assert_eq!((launched.notices, launched.refusal), (told, None));
        assert_eq!(rig.relaunch().notices, [], "the player is told once");
    }
    for (number, damage) in (1..).zip(damaged) {
        assert_eq!(rig.read(&format!("state.damaged-{number}.json")), damage);
    }
}

#[test]
fn a_missing_save_is_replaced_by_the_previous_copy() {
    let mut rig = saved_twice();
    fs::remove_file(rig.folder.join(STATE)).unwrap();
    let launched = rig.relaunch();
    assert_eq!(best(&launched.saved), Some(2));
    assert_eq!(launched.notices, [text!("engine-missing")]);
}

#[test]
fn with_both_copies_damaged_both_are_kept_and_play_starts_afresh() {
    let mut rig = Rig::new();
    rig.write(STATE, "one");
    rig.write(PREVIOUS, "two");
    let launched = rig.relaunch();
    assert_eq!(launched.saved, State::default());
    assert!(launched.refusal.is_none() && launched.notices[1].has(&like!("engine-damaged-spare")));
    assert_eq!(Vec::from_iter(rig.files().into_values()), [b"one", b"two"]);
}

#[test]
fn a_wrongly_typed_entry_costs_only_itself_and_the_original_is_kept_once() {
    let mut rig = Rig::new();
    let mut stored: Value = serde_json::from_str(SAVE_V1).unwrap();
    stored["settings"]["sound"] = json!("loud");
    stored["games"]["tiles"]["moves"] = json!(["U9"]);
    rig.write(STATE, stored.to_string());
    let launched = rig.relaunch();
    assert!(launched.notices[0].has(&like!("engine-dropped", count = 2)));
    let saved = launched.saved;
    assert!(saved.settings.theme == Theme::Dark && saved.settings.sound);
    assert!(saved.games.tiles.is_none() && saved.games.jam.is_some());
    assert_eq!(
        Vec::from_iter(rig.files().into_keys()),
        [
            "state.damaged-1.json",
            STATE,
            LOG,
            PREVIOUS,
            "state.v1.json"
        ]
    );
    assert_eq!(rig.relaunch().notices, []);
    assert_eq!(
        rig.read("state.damaged-1.json"),
        stored.to_string().as_bytes()
    );
}

#[test]
fn nothing_touches_the_files_of_a_newer_version() {
    let newer = r#"{"version": 4, "from": "the future"}"#;
    for (current, previous) in [(newer, SAVE_V1), ("damaged", newer)] {
        let mut rig = Rig::new();
        rig.write(STATE, current);
        rig.write(PREVIOUS, previous);
        rig.write("history.jsonl", HISTORY_V1);
        let before = rig.files();
        assert_fault!(rig.save_best(1), System, "engine-newer");
        let launched = rig.relaunch();
        assert_eq!(launched.refusal, Some(Fault::System(text!("engine-newer"))));
        rig.summary(TILES_3, 0);
        assert_fault!(rig.ask(Import), System, "engine-newer");
        rig.ask(Leave).unwrap();
        assert_eq!(rig.files(), before);
    }
}

#[test]
fn a_folder_or_save_that_cannot_be_used_still_lets_play_begin() {
    let rig = Rig::new();
    rig.write("file", "");
    fs::create_dir(rig.folder.join(STATE)).unwrap();
    for rig in [&Rig::in_folder(&rig.folder.join("file")), &rig] {
        let launched = rig.ask(Launch).unwrap();
        assert!(launched.refusal.is_some() && rig.save_best(1).is_err());
    }
}

#[test]
fn erased_records_are_left_in_no_file() {
    let mut rig = saved_twice();
    rig.record(win(1, 1000));
    rig.erase();
    assert_eq!(
        Vec::from_iter(rig.files().into_keys()),
        [STATE, LOG, PREVIOUS]
    );
    assert!(
        !String::from_utf8(rig.files().into_values().flatten().collect())
            .unwrap()
            .contains("endless")
    );
    assert_eq!(rig.summary(TILES_3, 0).solves, []);
    assert_eq!(rig.relaunch().saved.records, State::default().records);
}

#[test]
fn damage_during_play_never_reaches_the_spare_copy() {
    let mut rig = saved_twice();
    rig.write(STATE, "scribble");
    rig.save_best(3).unwrap();
    rig.ask(Leave).unwrap();
    rig.write(STATE, "scribble");
    assert_eq!(best(&rig.relaunch().saved), Some(3));
}

#[test]
fn a_store_that_fails_or_lies_harms_nothing_and_the_log_keeps_the_change() {
    for disk in [Disk::Full, Disk::Lying] {
        let mut rig = saved_twice();
        let before = [rig.read(STATE), rig.read(PREVIOUS)];
        rig.platform().disk = disk;
        rig.save_best(3).unwrap();
        rig.record(win(1, 1000));
        rig.ask(Leave).unwrap();
        assert_eq!([rig.read(STATE), rig.read(PREVIOUS)], before);
        rig.platform().disk = Disk::Sound;
        assert_eq!(best(&rig.relaunch().saved), Some(3));
        assert_eq!(rig.summary(TILES_3, 0).solves, [win(1, 1000)]);
    }
}

#[test]
fn a_log_cut_off_anywhere_costs_only_its_last_change() {
    let rig = saved_twice();
    let confirmed = rig.read(LOG).len();
    rig.save_best(3).unwrap();
    for length in confirmed..rig.read(LOG).len() {
        let mut copy = Rig::new();
        copy.write(STATE, rig.read(STATE));
        copy.write(LOG, &rig.read(LOG)[..length]);
        assert_eq!(best(&copy.relaunch().saved), Some(2));
        copy.save_best(4).unwrap();
        let launched = copy.relaunch();
        assert_eq!((best(&launched.saved), launched.notices), (Some(4), vec![]));
    }
}

#[test]
fn a_damaged_line_of_the_log_costs_only_itself_and_is_told_once() {
    let mut rig = saved_twice();
    rig.save_best(3).unwrap();
    let damaged = String::from_utf8(rig.read(LOG))
        .unwrap()
        .replacen('{', "?", 1);
    rig.write(LOG, &damaged);
    let launched = rig.relaunch();
    assert_eq!(best(&launched.saved), Some(3));
    let told = text!("engine-damaged-log", name = "state.damaged-1.json");
    assert_eq!(launched.notices, [told]);
    assert_eq!(rig.read("state.damaged-1.json"), damaged.as_bytes());
    assert_eq!(rig.relaunch().notices, []);
}

#[test]
fn the_log_is_folded_into_the_save_before_it_grows_long() {
    let mut rig = Rig::new();
    for value in 1..=600 {
        rig.save_best(value).unwrap();
        assert!(rig.read(LOG).len() < 66_000);
    }
    assert_eq!(best(&rig.relaunch().saved), Some(600));
}
