//! The first launch on a save of version 1.

use std::fs;

use sidle_protocol::commands::{Erase, Launch};
use sidle_protocol::saved::Saved;
use sidle_protocol::{Fault, Fingerprint};

use crate::rig::{Rig, SAVE_V1, assert_fault, save_with_best, win};

const STATE: &str = "state.json";
const COPY: &str = "state.v1.json";
const OTHER_SAVE: &str = r#"{"version": 1}"#;

fn with_save(save: &str) -> Rig {
    let rig = Rig::new();
    rig.write(STATE, save);
    rig
}

#[test]
fn the_old_file_is_copied_byte_for_byte_before_anything_replaces_it() {
    let original = format!("\u{feff}{SAVE_V1}");
    let mut rig = with_save(&original);
    rig.relaunch();
    assert_eq!(rig.read(COPY), original.as_bytes());
    for best in 1..4 {
        assert_eq!(rig.relaunch().notices, [""; 0]);
        rig.save(&save_with_best(best)).unwrap();
    }
    assert_eq!(rig.read(COPY), original.as_bytes());
    let names = Vec::from_iter(rig.files().into_keys());
    assert_eq!(names, [STATE, "state.previous.json", COPY]);
}

#[test]
fn a_save_with_no_launch_before_it_keeps_the_copy_too() {
    let rig = with_save(SAVE_V1);
    rig.save(&Saved::default()).unwrap();
    assert_eq!(rig.read(COPY), SAVE_V1.as_bytes());
}

#[test]
fn another_old_save_gets_a_copy_of_its_own() {
    let mut rig = with_save(SAVE_V1);
    rig.relaunch();
    rig.write(STATE, OTHER_SAVE);
    rig.relaunch();
    assert_eq!(rig.read(COPY), SAVE_V1.as_bytes());
    assert_eq!(rig.read("state.v1-2.json"), OTHER_SAVE.as_bytes());
}

#[test]
fn without_a_copy_the_old_save_is_played_but_never_replaced() {
    let mut rig = with_save(SAVE_V1);
    let obstacle = rig.folder.join("state.v1.draft");
    fs::create_dir(&obstacle).unwrap();
    let launched = rig.relaunch();
    assert!(!launched.can_save && launched.saved.games.jam.is_some());
    assert!(launched.notices[0].contains("could not keep a copy"));
    assert_fault(rig.save(&launched.saved), Fault::System, "not saved");
    assert_eq!(rig.read(STATE), SAVE_V1.as_bytes());
    fs::remove_dir(obstacle).unwrap();
    assert!(rig.relaunch().can_save);
}

#[test]
fn a_copy_that_a_kill_cut_short_is_made_again() {
    let mut rig = with_save(SAVE_V1);
    rig.write("state.v1.draft", &SAVE_V1[..100]);
    rig.relaunch();
    assert_eq!(Vec::from_iter(rig.files().into_keys()), [STATE, COPY]);
    assert_eq!(rig.read(COPY), SAVE_V1.as_bytes());
}

#[test]
fn erase_deletes_every_copy() {
    let mut rig = with_save(SAVE_V1);
    rig.write("state.v1-3.json", OTHER_SAVE);
    rig.relaunch();
    rig.ask(Erase).unwrap();
    rig.save(&Saved::default()).unwrap();
    assert_eq!(Vec::from_iter(rig.files().into_keys()), [STATE]);
}

#[test]
fn the_latest_puzzles_in_the_history_count_as_played() {
    let rig = with_save(SAVE_V1);
    let line = |seed| serde_json::to_string(&win(seed, 1000)).unwrap() + "\n";
    rig.write("history.jsonl", String::from_iter((1..=1100).map(line)));
    let saved = rig.ask(Launch).unwrap().saved;
    let played = |start| saved.records.was_played(Fingerprint::of(&start));
    assert!(played(win(1100, 1).puzzle.start) && played(win(200, 1).puzzle.start));
    assert!(!played(win(1, 1).puzzle.start));
    assert!(played(saved.games.tiles.clone().unwrap().puzzle.start));
}
