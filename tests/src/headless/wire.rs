//! Carries a call to the backend, and its replies back as events.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};

use sidle_engine::Backend;
use sidle_play::{Event, System};
use sidle_protocol::commands::{
    DealDrill, FindRoute, Launch, Launched, MakePuzzle, Review, ReviewByMethod, Teach,
};
use sidle_protocol::saved::State;
use sidle_protocol::{Call, Command, Fault, Lane, Link, Ticket, Update};
use tempfile::TempDir;

use super::device::{Device, SharedDevice};
use super::disk::Disk;
use super::seeded::{Fixed, seeded_backend};

/// All tests send their searches here, so that tables are built once. It never opens a save.
static SEARCHER: LazyLock<Backend> =
    LazyLock::new(|| Backend::new(PathBuf::new(), SharedDevice::default()));

pub(super) struct Wire {
    backend: Backend,
    device: SharedDevice,
    folder: Rc<TempDir>,
    last_seed: u64,
}

impl Wire {
    pub(super) fn new() -> Self {
        // Every save is synced, which a folder in memory makes quick.
        let folder = TempDir::new_in("/dev/shm")
            .or_else(|_| TempDir::new())
            .unwrap();
        Self::on(Rc::new(folder), 1000)
    }

    /// Another Sidle on the same data folder, which deals other boards.
    pub(super) fn beside(&self) -> Self {
        Self::on(Rc::clone(&self.folder), self.last_seed + 1000)
    }

    fn on(folder: Rc<TempDir>, last_seed: u64) -> Self {
        let device = SharedDevice::default();
        Self {
            backend: backend(&folder, &device),
            device,
            folder,
            last_seed,
        }
    }

    pub(super) fn device(&self) -> MutexGuard<'_, Device> {
        self.device.lock()
    }

    pub(super) fn restart(&mut self) {
        self.device().has_left = false;
        self.backend = backend(&self.folder, &self.device);
    }

    pub(super) fn data_folder(&self) -> &std::path::Path {
        self.folder.path()
    }

    pub(super) fn stored(&self) -> State {
        let reader = Backend::new(self.folder.path().into(), SharedDevice::default());
        let (lane, number) = (Lane::Chore, 1);
        let answer = reader.answer(&Call::new(Ticket { lane, number }, &Launch), &|_| {});
        let opened: Result<Launched, Fault> = serde_json::from_str(&answer).unwrap();
        opened.unwrap().saved
    }

    pub(super) fn run(&mut self, call: &Call) -> Vec<Event> {
        let replies = Mutex::new(Vec::new());
        let send = |update: Update| {
            // Progress is sent by the real clock, so it would make tests differ from run to run.
            if !matches!(update, Update::Progress(_)) {
                let json = serde_json::to_string(&update).unwrap();
                replies
                    .lock()
                    .unwrap()
                    .push(Event::System(System::Update(call.ticket, json)));
            }
        };
        let answer = match call.name.as_str() {
            DealDrill::NAME => {
                self.last_seed += 1;
                seeded_backend(self.last_seed).answer(call, &send)
            }
            FindRoute::NAME | Review::NAME | ReviewByMethod::NAME | Teach::NAME => {
                SEARCHER.answer(&unstoppable(call), &send)
            }
            MakePuzzle::NAME => {
                let seeded = self.seeded(call);
                self.backend.answer(&seeded, &send)
            }
            _ => self.backend.answer(call, &send),
        };
        let mut replies = replies.into_inner().unwrap();
        replies.push(Event::System(System::Answer(call.ticket, answer)));
        replies
    }

    pub(super) fn run_cancelled(&mut self, call: &Call, cancel: &Call) -> Event {
        self.backend.answer(cancel, &|_| {});
        Event::System(System::Answer(
            call.ticket,
            self.backend.answer(call, &|_| {}),
        ))
    }

    /// Counts upwards in place of drawing a fresh seed, so that a failure can be repeated.
    fn seeded(&mut self, call: &Call) -> Call {
        let seed = self.last_seed + 1;
        let link = match serde_json::from_str(&call.request).unwrap() {
            MakePuzzle::Fresh { deal, .. } => Link::Dealt(deal, seed),
            MakePuzzle::Endless => Link::Endless { seed },
            MakePuzzle::Link(_) | MakePuzzle::Stage { .. } | MakePuzzle::Depth { .. } => {
                return call.clone();
            }
        };
        self.last_seed = seed;
        Call::new(call.ticket, &MakePuzzle::Link(link))
    }
}

fn backend(folder: &TempDir, device: &SharedDevice) -> Backend {
    static LAST_WRITER: AtomicU64 = AtomicU64::new(0);
    let writer = Fixed(LAST_WRITER.fetch_add(1, Relaxed) + 1);
    let disk = Disk::new(folder.path(), device.clone());
    Backend::with_ports(Arc::new(device.clone()), disk, Fixed(0), writer)
}

/// One test's search must not overtake another's. A cancelled search therefore answers in full, as
/// it does in the app when the cancel comes too late.
fn unstoppable(call: &Call) -> Call {
    Call {
        ticket: Ticket {
            lane: Lane::Chore,
            ..call.ticket
        },
        ..call.clone()
    }
}
