//! A backend on a folder of its own, with a host that the test controls.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard};

use serde_json::{Map, Value};
use sidle_engine::{Backend, Fill, Host, Puzzles, Upload};
use sidle_protocol::commands::{Launch, Launched, MakePuzzle, Save, Saved, Summarise};
use sidle_protocol::rules::{Metric, Position};
use sidle_protocol::saved::{Best, BestKind, Change, Edit, Records, State};
use sidle_protocol::{
    Call, Category, Command, Deal, Fault, Lane, Link, Method, Solve, Summary, Ticket, Update,
};

use tempfile::TempDir;

pub(crate) const TILES_3: Category = Category::Dealt(Deal::square(3));
pub(crate) const SAVE_V1: &str = include_str!("../fixtures/v1/state.json");
pub(crate) const HISTORY_V1: &str = include_str!("../fixtures/v1/history.jsonl");

#[derive(Clone, Copy, Default)]
pub(crate) enum Disk {
    #[default]
    Sound,
    Full,
    /// Writes half of the file and reports success.
    Lying,
    Panicking,
}

#[derive(Default)]
pub(crate) struct Platform {
    pub(crate) disk: Disk,
    pub(crate) link: Option<String>,
    pub(crate) web_address: Option<String>,
    pub(crate) clipboard: String,
    pub(crate) backs_out: bool,
    pub(crate) exported: (String, Vec<u8>),
    pub(crate) to_import: Option<Box<dyn Upload + Send>>,
    pub(crate) has_left: bool,
}

#[derive(Default)]
pub(crate) struct PlainHost(Arc<Mutex<Platform>>);

impl Host for PlainHost {
    /// Truncates and writes in place, as the store plugin does.
    fn write_store(&self, path: &Path, entries: Map<String, Value>) -> Result<(), String> {
        let text = Value::Object(entries).to_string();
        let disk = self.0.lock().unwrap().disk;
        let length = match disk {
            Disk::Sound => text.len(),
            Disk::Lying => text.len() / 2,
            Disk::Full => return Err("the disk is full".into()),
            Disk::Panicking => panic!("a bug in the host"),
        };
        fs::write(path, &text[..length]).map_err(|cause| cause.to_string())
    }

    fn launch_link(&self) -> Option<String> {
        self.0.lock().unwrap().link.clone()
    }

    fn web_address(&self) -> Option<String> {
        self.0.lock().unwrap().web_address.clone()
    }

    fn copy_text(&self, text: &str) -> Result<(), String> {
        self.0.lock().unwrap().clipboard = text.into();
        Ok(())
    }

    fn export_file(&self, suggested_name: &str, fill: Fill) -> Result<bool, String> {
        let mut contents = Vec::new();
        fill(&mut contents).unwrap();
        let mut platform = self.0.lock().unwrap();
        if matches!(platform.disk, Disk::Full) {
            return Err("the disk is full".into());
        }
        platform.exported = (suggested_name.into(), contents);
        Ok(!platform.backs_out)
    }

    fn import_file(&self) -> Result<Option<Box<dyn Upload>>, String> {
        let file = self.0.lock().unwrap().to_import.take();
        Ok(file.map(|file| file as Box<dyn Upload>))
    }

    fn leave(&self) {
        self.0.lock().unwrap().has_left = true;
    }
}

pub(crate) struct Rig {
    pub(crate) backend: Backend,
    pub(crate) folder: PathBuf,
    platform: Arc<Mutex<Platform>>,
    temporary: Option<TempDir>,
}

impl Rig {
    pub(crate) fn new() -> Self {
        let temporary = TempDir::new().unwrap();
        let mut rig = Self::in_folder(temporary.path());
        rig.temporary = Some(temporary);
        rig
    }

    pub(crate) fn in_folder(folder: &Path) -> Self {
        let platform = Arc::<Mutex<Platform>>::default();
        Self {
            backend: Backend::new(folder.into(), PlainHost(Arc::clone(&platform))),
            folder: folder.into(),
            platform,
            temporary: None,
        }
    }

    pub(crate) fn platform(&self) -> MutexGuard<'_, Platform> {
        self.platform.lock().unwrap()
    }

    pub(crate) fn ask<C: Command>(&self, request: C) -> Result<C::Reply, Fault> {
        self.follow(ticket(Lane::Chore, 1), request, &drop)
    }

    pub(crate) fn follow<C: Command>(
        &self,
        ticket: Ticket,
        request: C,
        send: &(dyn Fn(Update) + Sync),
    ) -> Result<C::Reply, Fault> {
        serde_json::from_str(&self.backend.answer(&Call::new(ticket, &request), send)).unwrap()
    }

    /// Ends the app and starts it again.
    pub(crate) fn relaunch(&mut self) -> Launched {
        self.backend = Backend::new(self.folder.clone(), PlainHost(Arc::clone(&self.platform)));
        self.ask(Launch).unwrap()
    }

    pub(crate) fn edit(&self, edit: Edit) -> Result<Saved, Fault> {
        static LAST_NUMBER: AtomicU32 = AtomicU32::new(0);
        let (writer, edits) = (1, vec![(LAST_NUMBER.fetch_add(1, Relaxed) + 1, edit)]);
        let changes = vec![Change {
            writer,
            seen: 0,
            edits,
        }];
        self.ask(Save {
            writer,
            seen: Some(0),
            changes,
        })
    }

    /// Saves are told apart by their endless best.
    pub(crate) fn save_best(&self, value: u32) -> Result<(), Fault> {
        let (mut records, fewest) = (Records::default(), None);
        assert!(
            records
                .bests
                .offer(BestKind::Endless, Best { value, fewest })
        );
        self.edit(Edit::Records(Box::new(records))).map(drop)
    }

    pub(crate) fn record(&self, solve: Solve) {
        assert_eq!(self.edit(Edit::Win(Box::new(solve))).unwrap().notices, []);
    }

    /// Erases the records, and lets the minute for undoing that pass.
    pub(crate) fn erase(&self) {
        for edit in [Edit::Erase(1), Edit::Forget(1)] {
            self.edit(edit).unwrap();
        }
    }

    pub(crate) fn summary(&self, category: Category, page: u32) -> Summary {
        self.ask(Summarise { category, page }).unwrap()
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.folder.join(name), contents).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.folder.join(name)).unwrap()
    }

    /// Every file but the lock, by name.
    pub(crate) fn files(&self) -> BTreeMap<String, Vec<u8>> {
        let entries = fs::read_dir(&self.folder).unwrap();
        entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .filter(|name| name != "sidle.lock")
            .map(|name| (name.clone(), self.read(&name)))
            .collect()
    }
}

pub(crate) fn ticket(lane: Lane, number: u32) -> Ticket {
    Ticket { lane, number }
}

pub(crate) fn fresh(deal: Deal) -> MakePuzzle {
    let recent = Vec::new();
    MakePuzzle::Fresh { deal, recent }
}

pub(crate) fn position(text: &str) -> Position {
    text.parse().unwrap()
}

pub(crate) fn best(saved: &State) -> Option<u32> {
    saved
        .records
        .bests
        .get(BestKind::Endless)
        .map(|it| it.value)
}

/// A 3x3 win of puzzle `seed`, that many minutes into 25 December 2026.
pub(crate) fn win(seed: u64, time_ms: u32) -> Solve {
    static PUZZLES: std::sync::LazyLock<Puzzles> = std::sync::LazyLock::new(Puzzles::default);
    let puzzle = PUZZLES.deal(&Link::Dealt(Deal::square(3), seed)).unwrap();
    let route = PUZZLES.route(&puzzle.start, Method::Best, Metric::Cells);
    Solve {
        finished_ms: 1_798_156_800_000 + seed as i64 * 60_000,
        utc_offset_minutes: 0,
        puzzle,
        moves: route.unwrap().moves(),
        time_ms,
        assisted: false,
        repeat: false,
        times_ms: Vec::new(),
    }
}

/// A win with a move every tenth of a second.
pub(crate) fn timed_win(seed: u64) -> Solve {
    let solve = win(seed, 60_000);
    let times_ms = (0..).step_by(100).take(solve.moves.len()).collect();
    Solve { times_ms, ..solve }
}

/// Checks that the answer is a fault of this kind, with this message and these of its values.
macro_rules! assert_fault {
    ($answer:expr, $kind:ident, $($message:tt)*) => {{
        let (fault, wanted) = ($answer.err(), sidle_words::like!($($message)*));
        let is_it = matches!(&fault, Some(sidle_protocol::Fault::$kind(why)) if why.has(&wanted));
        assert!(is_it, "{fault:?}");
    }};
}
pub(crate) use assert_fault;
