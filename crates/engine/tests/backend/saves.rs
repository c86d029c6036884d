//! The save, whole and damaged.

use std::fs;

use serde_json::{Value, json};
use sidle_protocol::Fault;
use sidle_protocol::commands::{Erase, Import, Launch, RecordSolve};
use sidle_protocol::saved::{BestKind, Mode, Saved, Theme};

use crate::rig::{Disk, HISTORY_V1, Rig, SAVE_V1, TILES_3, assert_fault, save_with_best, win};

const STATE: &str = "state.json";
const PREVIOUS: &str = "state.previous.json";

fn saved_twice() -> Rig {
    let rig = Rig::new();
    rig.save(&save_with_best(1)).unwrap();
    rig.save(&save_with_best(2)).unwrap();
    rig
}

#[test]
fn the_first_launch_is_quiet_and_makes_the_folder() {
    let parent = Rig::new();
    let mut rig = Rig::in_folder(&parent.folder.join("not/there/yet"));
    let launched = rig.relaunch();
    assert!(launched.can_save && launched.notices.is_empty());
    assert_eq!(launched.saved, Saved::default());
    rig.save(&save_with_best(3)).unwrap();
    assert_eq!(rig.relaunch().saved, save_with_best(3));
    assert_eq!(Vec::from_iter(rig.files().into_keys()), [STATE]);
}

#[test]
fn a_version_1_save_loads_whole_and_is_written_back_with_nothing_lost() {
    let mut rig = Rig::new();
    rig.write(STATE, SAVE_V1);
    let launched = rig.relaunch();
    assert_eq!(launched.notices, [""; 0]);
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
    rig.save(&saved).unwrap();
    let parse = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).unwrap();
    let (mut old, new) = (parse(SAVE_V1.as_bytes()), parse(&rig.read(STATE)));
    old["version"] = json!(2);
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
        assert_eq!(launched.saved, save_with_best(1));
        let told = launched.notices.join(" ");
        assert!(
            told.contains(&format!("state.damaged-{number}.json")),
            "{told}"
        );
        assert!(told.contains("last good copy") && launched.can_save);
        assert_eq!(rig.relaunch().notices, [""; 0], "the player is told once");
        rig.save(&save_with_best(2)).unwrap();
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
    assert_eq!(launched.saved, save_with_best(1));
    assert!(launched.notices[0].contains("missing"));
}

#[test]
fn with_both_copies_damaged_both_are_kept_and_play_starts_afresh() {
    let mut rig = Rig::new();
    rig.write(STATE, "one");
    rig.write(PREVIOUS, "two");
    let launched = rig.relaunch();
    assert_eq!(launched.saved, Saved::default());
    assert!(launched.can_save && launched.notices.join(" ").contains("afresh"));
    assert_eq!(Vec::from_iter(rig.files().into_values()), [b"one", b"two"]);
}

#[test]
fn damage_during_play_never_reaches_the_previous_copy() {
    let mut rig = saved_twice();
    rig.write(STATE, "scribble");
    rig.save(&save_with_best(3)).unwrap();
    rig.write(STATE, "scribble");
    assert_eq!(rig.relaunch().saved, save_with_best(2));
}

#[test]
fn a_wrongly_typed_entry_costs_only_itself_and_the_original_is_kept_once() {
    let mut rig = Rig::new();
    let mut stored: Value = serde_json::from_str(SAVE_V1).unwrap();
    stored["settings"]["sound"] = json!("loud");
    stored["games"]["tiles"]["moves"] = json!(["U9"]);
    rig.write(STATE, stored.to_string());
    rig.relaunch();
    let launched = rig.relaunch();
    assert!(launched.notices[0].starts_with("2 damaged entries"));
    let saved = launched.saved;
    assert!(saved.settings.theme == Theme::Dark && saved.settings.sound);
    assert!(saved.games.tiles.is_none() && saved.games.jam.is_some());
    assert_eq!(
        Vec::from_iter(rig.files().into_keys()),
        ["state.damaged-1.json", STATE, "state.v1.json"]
    );
    rig.save(&saved).unwrap();
    assert_eq!(
        rig.read("state.damaged-1.json"),
        stored.to_string().as_bytes()
    );
}

#[test]
fn nothing_touches_the_files_of_a_newer_version() {
    let newer = r#"{"version": 3, "from": "the future"}"#;
    for (current, previous) in [(newer, SAVE_V1), ("damaged", newer)] {
        let mut rig = Rig::new();
        rig.write(STATE, current);
        rig.write(PREVIOUS, previous);
        rig.write("history.jsonl", HISTORY_V1);
        let before = rig.files();
        assert_fault(rig.save(&save_with_best(1)), Fault::System, "newer version");
        let launched = rig.relaunch();
        assert!(!launched.can_save && launched.notices[0].contains("Update Sidle"));
        assert_fault(rig.ask(RecordSolve(win(1, 1000))), Fault::System, "newer");
        assert_fault(rig.ask(Import), Fault::System, "newer");
        assert_fault(rig.ask(Erase), Fault::System, "newer");
        assert_eq!(rig.files(), before);
    }
}

#[test]
fn a_failed_write_is_reported_and_harms_nothing() {
    for (disk, cause) in [
        (Disk::Full, "disk is full"),
        (Disk::Lying, "not written in full"),
    ] {
        let mut rig = saved_twice();
        let before = [rig.read(STATE), rig.read(PREVIOUS)];
        rig.platform().disk = disk;
        assert_fault(rig.save(&save_with_best(3)), Fault::System, cause);
        assert_eq!([rig.read(STATE), rig.read(PREVIOUS)], before);
        rig.platform().disk = Disk::Sound;
        rig.save(&save_with_best(4)).unwrap();
        assert_eq!(rig.relaunch().saved, save_with_best(4));
    }
}

#[test]
fn a_folder_or_save_that_cannot_be_used_still_lets_play_begin() {
    let rig = Rig::new();
    rig.write("file", "");
    fs::create_dir(rig.folder.join(STATE)).unwrap();
    for rig in [&Rig::in_folder(&rig.folder.join("file")), &rig] {
        let launched = rig.ask(Launch).unwrap();
        assert!(!launched.can_save && launched.notices[0].contains("not saved"));
    }
}

#[test]
fn erased_records_are_left_in_no_file() {
    let mut rig = saved_twice();
    rig.record(win(1, 1000));
    rig.ask(Erase).unwrap();
    rig.save(&Saved::default()).unwrap();
    assert_eq!(Vec::from_iter(rig.files().into_keys()), [STATE]);
    assert_eq!(rig.summary(TILES_3, 0).solves, []);
    assert_eq!(rig.relaunch().saved, Saved::default());
}
