//! The backend with no disk, no clock and no randomness but what a test gives it.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, mpsc};
use std::thread;
use std::time::Duration;

use sidle_engine::{Backend, Entropy, Files, Scheduler};
use sidle_protocol::commands::{FindRoute, Launch, Leave};
use sidle_protocol::rules::Metric;
use sidle_protocol::{Deal, Fault, Lane, Method, Ticket, Update};

use crate::rig::{
    HISTORY_V1, PlainHost, Rig, SAVE_V1, TILES_3, best, fresh, position, ticket, win,
};

const HISTORY: &str = "history.jsonl";

#[derive(Clone, Default)]
struct Memory(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    files: BTreeMap<String, Vec<u8>>,
    /// Of the history and its index.
    bytes_read: usize,
    /// As if the app were killed after this many more changes.
    changes_left: Option<u32>,
    /// Runs in the middle of the next read of the history.
    during_read: Option<Box<dyn FnOnce() + Send>>,
}

impl Memory {
    fn with(name: &str, text: &str) -> Self {
        let memory = Self::default();
        memory.write(name, text.as_bytes()).unwrap();
        memory
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    fn change(&self, change: impl FnOnce(&mut BTreeMap<String, Vec<u8>>)) -> io::Result<()> {
        let mut contents = self.contents();
        if let Some(left) = &mut contents.changes_left {
            *left = left.checked_sub(1).ok_or(io::ErrorKind::BrokenPipe)?;
        }
        change(&mut contents.files);
        Ok(())
    }
}

struct Counted<'a>(Cursor<Vec<u8>>, &'a Memory);

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(buffer)?;
        self.1.contents().bytes_read += count;
        Ok(count)
    }
}

impl Files for Memory {
    fn claim(&self) -> io::Result<()> {
        Ok(())
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(self.contents().files.keys().cloned().collect())
    }

    fn length(&self, name: &str) -> io::Result<Option<u64>> {
        Ok(self
            .contents()
            .files
            .get(name)
            .map(|file| file.len() as u64))
    }

    fn read(&self, name: &str, from: u64) -> io::Result<Box<dyn Read + '_>> {
        let interruption = self.contents().during_read.take_if(|_| name == HISTORY);
        if let Some(interruption) = interruption {
            interruption();
        }
        let contents = self.contents();
        let file = contents.files.get(name).ok_or(io::ErrorKind::NotFound)?;
        let rest = file.get(from as usize..).unwrap_or_default().to_vec();
        Ok(match name.starts_with("history") {
            true => Box::new(Counted(Cursor::new(rest), self)),
            false => Box::new(Cursor::new(rest)),
        })
    }

    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.change(|files| drop(files.insert(name.into(), contents.into())))
    }

    fn append(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.change(|files| files.entry(name.into()).or_default().extend(contents))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.change(|files| {
            let file = files.remove(from).unwrap();
            files.insert(to.into(), file);
        })
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.change(|files| drop(files.remove(name)))
    }
}

/// A second passes at every look, and every call is cancelled after ten.
#[derive(Default)]
struct Impatient(AtomicU64);

impl Scheduler for Impatient {
    fn steady_ms(&self) -> u64 {
        self.0.fetch_add(1000, Relaxed)
    }

    fn is_cancelled(&self, _: Ticket) -> bool {
        self.0.load(Relaxed) > 10_000
    }
}

struct Always(u64);

impl Entropy for Always {
    fn draw(&self) -> io::Result<u64> {
        Ok(self.0)
    }
}

fn rig_on(memory: &Memory) -> Rig {
    let mut rig = Rig::new();
    let host = Arc::new(PlainHost::default());
    rig.backend = Backend::with_ports(host, memory.clone(), Impatient::default(), Always(41));
    rig
}

#[test]
fn saves_wins_and_seeds_go_through_the_ports() {
    let memory = Memory::default();
    let first = rig_on(&memory);
    first.save_best(3).unwrap();
    first.record(win(1, 1000));
    let dealt = first.ask(fresh(Deal::square(3))).unwrap();
    assert_eq!(dealt.link.seed(), Some(42));
    let second = rig_on(&memory);
    assert_eq!(best(&second.ask(Launch).unwrap().saved), Some(3));
    assert_eq!(second.summary(TILES_3, 0).solves, [win(1, 1000)]);
}

#[test]
fn a_search_learns_the_time_and_of_a_cancel_by_asking_but_a_chore_runs_on() {
    let (rig, updates) = (rig_on(&Memory::default()), Mutex::new(Vec::new()));
    let request = FindRoute {
        position: position("0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1"),
        method: Method::Best,
        metric: Metric::Cells,
    };
    let send = |update| updates.lock().unwrap().push(update);
    let answer = rig.follow(ticket(Lane::Route, 1), request, &send);
    assert_eq!(answer, Err(Fault::Cancelled));
    let updates = updates.into_inner().unwrap();
    assert!(matches!(updates.last(), Some(Update::Progress(_))));
    assert_eq!(rig.save_best(1), Ok(()));
}

#[test]
fn a_win_reads_next_to_nothing_and_a_look_only_the_index_and_its_page() {
    let memory = Memory::default();
    let read_by = |work: &dyn Fn(&Rig)| {
        let rig = rig_on(&memory);
        memory.contents().bytes_read = 0;
        work(&rig);
        memory.contents().bytes_read
    };
    for seed in 1..=500 {
        assert!(read_by(&|rig| rig.record(win(seed, 1000))) < 600);
    }
    let read = read_by(&|rig| assert_eq!(rig.summary(TILES_3, 0).categories, [(TILES_3, 500)]));
    let length = |name: &str| memory.contents().files[name].len();
    assert!(read < length("history.index") + length(HISTORY) / 20);
}

#[test]
fn neither_a_win_nor_leaving_waits_for_the_history_to_be_read() {
    let memory = Memory::with(HISTORY, HISTORY_V1);
    let rig = Arc::new(rig_on(&memory));
    let player = Arc::clone(&rig);
    memory.contents().during_read = Some(Box::new(move || {
        let (done, has_left) = mpsc::channel();
        thread::spawn(move || {
            player.record(win(1, 1000));
            done.send(player.ask(Leave))
        });
        // The limit only turns a deadlock into a failure.
        assert_eq!(has_left.recv_timeout(Duration::from_secs(120)), Ok(Ok(())));
    }));
    assert_eq!(rig.summary(TILES_3, 0).solves.len(), 2);
    assert_eq!(rig.summary(TILES_3, 0).solves.len(), 3);
}

#[test]
fn a_kill_at_any_step_of_the_migration_loses_nothing() {
    let whole = rig_on(&Memory::with("state.json", SAVE_V1)).ask(Launch);
    let whole = whole.unwrap().saved;
    for changes in 0.. {
        let memory = Memory::with("state.json", SAVE_V1);
        memory.contents().changes_left = Some(changes);
        let finished = rig_on(&memory).ask(Launch).unwrap().refusal.is_none();
        memory.contents().changes_left = None;
        let launched = rig_on(&memory).ask(Launch).unwrap();
        assert_eq!((&launched.saved, launched.notices), (&whole, vec![]));
        assert_eq!(memory.contents().files["state.v1.json"], SAVE_V1.as_bytes());
        if finished {
            break;
        }
    }
}
