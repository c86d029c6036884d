//! Files that each release wrote as it was played, opened by today's backend.
//!
//! Of version 1, `rich` has every mode, a shelf, dailies, bests and a lesson. `wrong-clock` was played in 1601,
//! 1969, 1970 and 2099. `version-2` was played in a browser, whose stored pieces it also has.
//! Never make these again: a later build would not be the released one.

use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::sync::{Arc, Mutex};

use serde_json::Value;
use sidle_engine::{Backend, Fill, Host, Upload};
use sidle_protocol::commands::{Contents, Export, Import, Launch};
use sidle_protocol::saved::{Change, Edit};
use sidle_protocol::{Call, Command, Fingerprint, Lane, Solve, Ticket};
use tempfile::TempDir;

const PLAYERS: [&str; 3] = ["rich", "wrong-clock", "version-2"];

/// Holds the file that an export writes and an import reads.
#[derive(Clone, Default)]
struct Chooser(Arc<Mutex<Vec<u8>>>);

impl Host for Chooser {
    fn launch_link(&self) -> Option<String> {
        None
    }

    fn copy_text(&self, _: &str) -> Result<(), String> {
        Ok(())
    }

    fn export_file(&self, _: &str, fill: Fill) -> Result<bool, String> {
        let mut file = self.0.lock().unwrap();
        file.clear();
        fill(&mut *file).unwrap();
        Ok(true)
    }

    fn import_file(&self) -> Result<Option<Box<dyn Upload>>, String> {
        Ok(Some(Box::new(Cursor::new(self.0.lock().unwrap().clone()))))
    }

    fn leave(&self) {}
}

struct Device {
    backend: Backend,
    chooser: Chooser,
    folder: TempDir,
}

impl Device {
    fn empty() -> Self {
        let (folder, chooser) = (TempDir::new().unwrap(), Chooser::default());
        Self {
            backend: Backend::new(folder.path().into(), chooser.clone()),
            chooser,
            folder,
        }
    }

    fn of(player: &str) -> Self {
        let device = Self::empty();
        for name in ["state.json", "history.jsonl"] {
            fs::write(device.folder.path().join(name), released(player, name)).unwrap();
        }
        device
    }

    fn ask<C: Command>(&self, request: C) -> C::Reply {
        let (lane, number) = (Lane::Chore, 1);
        let call = Call::new(Ticket { lane, number }, &request);
        let answer = self.backend.answer(&call, &drop);
        serde_json::from_str::<Result<_, Value>>(&answer)
            .unwrap()
            .unwrap()
    }

    fn export(&self, contents: Contents, edit: Option<Edit>) -> String {
        let edits = Vec::from_iter((1..).zip(edit));
        let unsaved = vec![Change {
            edits,
            ..Change::default()
        }];
        self.ask(Export { contents, unsaved });
        String::from_utf8(self.chooser.0.lock().unwrap().clone()).unwrap()
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }
}

fn released(player: &str, name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("released");
    fs::read_to_string(folder.join(player).join(name)).unwrap()
}

/// Checks that `new` has all that the file `old` has but its version, its numbers for its games, and
/// the levels last looked at, which nothing uses now.
fn assert_holds(new: &str, old: &str) {
    fn compare(new: &Value, old: &Value, place: &str) {
        match (new, old) {
            (_, Value::Object(old)) => {
                for (name, old) in old
                    .iter()
                    .filter(|(name, _)| !["version", "id", "last_levels"].contains(&name.as_str()))
                {
                    match name.as_str() {
                        "preferences" => compare(&new["settings"], old, name),
                        "tile_size" => assert_eq!(new["tile_kind"], old.to_string()),
                        _ => compare(&new[name], old, &format!("{place}/{name}")),
                    }
                }
            }
            (Value::Array(new), Value::Array(old)) if new.len() == old.len() => {
                (new.iter().zip(old)).for_each(|(new, old)| compare(new, old, place));
            }
            _ => assert_eq!(new, old, "{place}"),
        }
    }
    let [new, old] = [new, old].map(|text| serde_json::from_str(text).unwrap());
    compare(&new, &old, "");
}

/// Later columns may be added.
fn assert_same_spreadsheet(device: &Device, player: &str) {
    let (new, old) = (
        device.export(Contents::Spreadsheet, None),
        released(player, "history.csv"),
    );
    assert_eq!(new.lines().count(), old.lines().count());
    for (new, old) in new.lines().zip(old.lines()) {
        assert!(format!("{new},").starts_with(&format!("{old},")), "{new}");
    }
}

#[test]
fn a_save_opens_whole_and_loses_nothing_in_the_upgrade() {
    for player in PLAYERS {
        let (device, original) = (Device::of(player), released(player, "state.json"));
        let version = &serde_json::from_str::<Value>(&original).unwrap()["version"];
        let opened = device.ask(Launch);
        assert_eq!((opened.notices, opened.refusal), (vec![], None));
        assert_holds(&device.file("state.json"), &original);
        assert_eq!(device.file(&format!("state.v{version}.json")), original);
        assert_eq!(device.ask(Launch).saved, opened.saved);
        for line in released(player, "history.jsonl").lines() {
            let start = serde_json::from_str::<Solve>(line).unwrap().puzzle.start;
            assert!(opened.saved.records.was_played(Fingerprint::of(&start)));
        }
    }
}

#[test]
fn a_history_exports_as_it_did() {
    for player in PLAYERS {
        let device = Device::of(player);
        let export = device.export(Contents::Player, None);
        assert_holds(&export, &released(player, "export.json"));
        assert_same_spreadsheet(&device, player);
    }
}

#[test]
fn an_export_imports_whole() {
    for player in PLAYERS {
        let (device, export) = (Device::empty(), released(player, "export.json"));
        *device.chooser.0.lock().unwrap() = export.clone().into();
        let imported = device.ask(Import).unwrap();
        assert_eq!(imported.dropped, 0);
        let taken_in = Some(Edit::Import(imported.saved));
        assert_holds(&device.export(Contents::Player, taken_in), &export);
        assert_same_spreadsheet(&device, player);
    }
}

#[test]
fn the_clock_of_version_2_has_the_time_from_its_own_file() {
    let (device, clock) = (Device::of("version-2"), released("version-2", "clock.json"));
    fs::write(device.folder.path().join("clock.json"), clock).unwrap();
    for _ in 0..2 {
        let game = device.ask(Launch).saved.games.tiles.unwrap();
        assert_eq!(game.elapsed_ms, Some(32_083));
    }
}
