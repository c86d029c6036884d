//! Export and import.

use std::io::Cursor;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};
use sidle_protocol::commands::{Contents, Export, Import, Imported};
use sidle_protocol::saved::BestKind;
use sidle_protocol::{Fault, Fingerprint, Solve};

use crate::rig::{HISTORY_V1, Rig, SAVE_V1, TILES_3, assert_fault, best, timed_win, win};

fn export(rig: &Rig, contents: Contents) -> Vec<u8> {
    let unsaved = Vec::new();
    let exported = rig.ask(Export { contents, unsaved }).unwrap();
    assert_eq!((exported.is_saved, exported.shortfall), (true, None));
    rig.platform().exported.1.clone()
}

fn import(rig: &Rig, file: impl Into<Vec<u8>>) -> Result<Imported, Fault> {
    rig.platform().to_import = Some(Box::new(Cursor::new(file.into())));
    rig.ask(Import).map(Option::unwrap)
}

fn fixture_export() -> Vec<u8> {
    let rig = Rig::new();
    rig.write("history.jsonl", HISTORY_V1);
    rig.save_best(5).unwrap();
    export(&rig, Contents::Player)
}

#[test]
fn an_export_imports_on_another_device_once() {
    let (old, mut new) = (Rig::new(), Rig::new());
    (1..=6).for_each(|seed| old.record(win(seed, 1000 * seed as u32)));
    old.save_best(5).unwrap();
    let file = export(&old, Contents::Player);
    let imported = import(&new, file.clone()).unwrap();
    assert_eq!(
        (best(&imported.saved), imported.solves, imported.dropped),
        (Some(5), 6, 0)
    );
    // The solves say which puzzles were played, even where the records don't.
    let was_played = |seed| {
        imported
            .saved
            .records
            .was_played(Fingerprint::of(&win(seed, 1).puzzle.start))
    };
    assert!((1..=6).all(was_played));
    assert_eq!(import(&new, file.clone()).unwrap().solves, 0);
    new.relaunch();
    assert_eq!(import(&new, file).unwrap().solves, 0);
    assert_eq!(new.summary(TILES_3, 0), old.summary(TILES_3, 0));
}

#[test]
fn imported_solves_take_their_place_in_time_and_only_the_first_win_counts() {
    let (old, mut new) = (Rig::new(), Rig::new());
    old.record(win(1, 9000));
    new.record(Solve {
        finished_ms: win(2, 0).finished_ms,
        ..win(1, 3000)
    });
    import(&new, export(&old, Contents::Player)).unwrap();
    let summary = new.summary(TILES_3, 0);
    let solves = summary
        .solves
        .iter()
        .map(|solve| (solve.time_ms, solve.repeat));
    assert_eq!(Vec::from_iter(solves), [(3000, true), (9000, false)]);
    new.relaunch();
    assert_eq!(new.summary(TILES_3, 0), summary);
}

#[test]
fn the_time_of_each_move_travels_with_an_export() {
    let (old, new) = (Rig::new(), Rig::new());
    old.record(timed_win(1));
    import(&new, export(&old, Contents::Player)).unwrap();
    assert_eq!(new.summary(TILES_3, 0).solves, [timed_win(1)]);
}

#[test]
fn a_plain_save_gives_its_records_and_games() {
    let imported = import(&Rig::new(), format!("\u{feff}{SAVE_V1}")).unwrap();
    assert_eq!(
        imported
            .saved
            .records
            .bests
            .get(BestKind::Endless)
            .unwrap()
            .value,
        6
    );
    assert_eq!((imported.solves, imported.dropped), (0, 0));
    assert!(imported.saved.games.jam.is_some());
}

#[test]
fn damaged_entries_are_counted_and_left_out() {
    let mut file: Value = serde_json::from_slice(&fixture_export()).unwrap();
    file["history"][0]["moves"] = json!([]);
    file["history"][1] = json!(7);
    file["records"]["bests"]["challenge"] = json!({ "value": 0 });
    let imported = import(&Rig::new(), file.to_string()).unwrap();
    assert_eq!((imported.solves, imported.dropped), (2, 3));
    assert_eq!(best(&imported.saved), Some(5));
}

#[test]
fn a_wrong_file_names_its_cause_and_changes_nothing() {
    let rig = Rig::new();
    rig.record(win(1, 1000));
    let (before, good) = (rig.files(), fixture_export());
    let csv = export(&rig, Contents::Spreadsheet);
    let wrong: [&[u8]; 8] = [
        b" \n",
        &good[..good.len() - 9],
        b"{\n\"version\": 1,,",
        &csv,
        b"\x89PNG\r\n",
        b"[1, {}, []]",
        br#"{"version": 1, "name": "another app"}"#,
        br#"{"version": 4, "records": {}}"#,
    ];
    let told = wrong.map(|file| match import(&rig, file) {
        Err(Fault::Invalid(why)) => why.to_string(),
        other => panic!("{other:?}"),
    });
    insta::assert_snapshot!(told.join("\n"));
    assert_eq!(rig.files(), before);
}

#[test]
fn a_history_that_cannot_be_read_is_named_and_the_rest_is_exported() {
    let rig = Rig::new();
    rig.save_best(5).unwrap();
    std::fs::create_dir(rig.folder.join("history.jsonl")).unwrap();
    let (contents, unsaved) = (Contents::Player, Vec::new());
    let shortfall = rig.ask(Export { contents, unsaved }).unwrap().shortfall;
    assert_fault!(
        shortfall.map_or(Ok(()), Err),
        System,
        "engine-cant-read-history"
    );
    let file = rig.platform().exported.1.clone();
    assert_eq!(best(&import(&Rig::new(), file).unwrap().saved), Some(5));
}

#[test]
fn backing_out_is_no_fault() {
    let rig = Rig::new();
    rig.platform().backs_out = true;
    let (contents, unsaved) = (Contents::Spreadsheet, Vec::new());
    assert!(!rig.ask(Export { contents, unsaved }).unwrap().is_saved);
    assert!(rig.ask(Import).unwrap().is_none());
}

#[test]
fn the_spreadsheet_has_a_row_per_solve_and_runs_no_formula() {
    let rig = Rig::new();
    let mut solve: Solve = serde_json::from_str(HISTORY_V1.lines().last().unwrap()).unwrap();
    rig.record(solve.clone());
    solve.utc_offset_minutes = -210;
    solve.time_ms = 1;
    let mut noted = json!(solve);
    noted["puzzle"]["note"] = json!("=1+1");
    import(
        &rig,
        json!({ "version": 2, "history": [noted] }).to_string(),
    )
    .unwrap();
    let puzzle = "\"sidle://tiles?board=1,2,3/4,5,6/0,7,8\",1 2 3/4 5 6/0 7 8,L2";
    let expected = format!(
        "finished,game,size,level,seconds,cells,slides,cells_per_second,fewest,assisted,repeat,\
         link,board,moves,note\r\n\
         2026-12-25T01:03:00+01:00,tiles,3x3,,0.900,2,1,2.22,,yes,no,{puzzle},\r\n\
         2026-12-24T20:33:00-03:30,tiles,3x3,,0.001,2,1,2000.00,,yes,yes,{puzzle},\r\n"
    );
    assert_eq!(
        String::from_utf8(export(&rig, Contents::Spreadsheet)).unwrap(),
        expected
    );
    assert_eq!(rig.platform().exported.0, "sidle-history.csv");
}

#[test]
fn extreme_numbers_in_a_solve_break_no_figure() {
    let rig = Rig::new();
    for seed in 0..6 {
        let (finished_ms, utc_offset_minutes) =
            [(253_402_200_000_000, 1439), (-62_135_500_000_000, -1439)][seed % 2];
        rig.record(Solve {
            finished_ms,
            utc_offset_minutes,
            ..win(seed as u64, u32::MAX)
        });
    }
    assert_eq!(
        rig.summary(TILES_3, 0).of_5.unwrap().best_ms,
        u32::MAX / 10 * 10
    );
    assert_eq!(
        export(&rig, Contents::Spreadsheet)
            .split(|&byte| byte == b'\n')
            .count(),
        8
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn one_wrong_byte_is_refused_or_costs_a_little(at: prop::sample::Index, byte in 0..128_u8) {
        let (rig, mut file) = (Rig::new(), fixture_export());
        *at.get_mut(&mut file) = byte;
        match import(&rig, file) {
            Ok(imported) => {
                let categories = rig.summary(TILES_3, 0).categories;
                let stored: u32 = categories.iter().map(|category| category.1).sum();
                prop_assert_eq!(stored, imported.solves);
                prop_assert!(imported.dropped <= 1);
            }
            Err(fault) => prop_assert!(matches!(fault, Fault::Invalid(_)) && rig.files().is_empty()),
        }
    }
}

#[test]
fn nothing_is_imported_behind_an_erase_that_would_be_made_again() {
    let mut rig = Rig::new();
    rig.platform().disk = crate::rig::Disk::Full;
    rig.erase();
    let cause = "the disk is full";
    let answer = import(&rig, fixture_export());
    assert_fault!(answer, System, "engine-cant-add-solves", cause);
    rig.platform().disk = crate::rig::Disk::Sound;
    import(&rig, fixture_export()).unwrap();
    rig.relaunch();
    assert_eq!(rig.summary(TILES_3, 0).solves.len(), 2);
}
