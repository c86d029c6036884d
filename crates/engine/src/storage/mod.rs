//! The player's files: the save, the history, and the turns that several Sidles take at them.

mod bytes;
mod change_log;
mod copies;
pub(crate) mod export;
mod genuine;
mod history_file;
mod history_index;
mod history_line;
pub(crate) mod import;
mod ledger;
mod photo;
mod recovery;
mod save_file;
mod upgrade;

use std::collections::HashSet;
use std::io;
use std::mem::take;
use std::sync::{Arc, Mutex};

use sidle_protocol::commands::{Launched, Save, Saved};
use sidle_protocol::saved::{Change, State};
use sidle_protocol::{Fault, Solve};

use crate::history::History;
use crate::{Files, lock};
use history_file::HistoryFile;
use save_file::SaveFile;

/// The save and the history are locked apart, so that reading a long history never holds up a save.
pub(crate) struct Storage {
    save: Mutex<SaveFile>,
    history: Arc<HistoryFile>,
    files: Arc<dyn Files>,
}

/// Ends this Sidle's turn even if its work panics.
struct Turn<'a>(&'a dyn Files);

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.0.release();
    }
}

impl Storage {
    pub(crate) fn new(files: Arc<dyn Files>) -> Self {
        let history = Arc::new(HistoryFile::new(Arc::clone(&files)));
        Self {
            save: Mutex::new(SaveFile::new(Arc::clone(&files), Arc::clone(&history))),
            history,
            files,
        }
    }

    pub(crate) fn open(&self) -> Launched {
        lock(&self.save).forget();
        let refusal = self.in_turn(|_| Ok(())).err();
        let mut save = lock(&self.save);
        Launched {
            saved: save.state().clone(),
            notices: take(&mut save.notices),
            refusal,
            ..Launched::default()
        }
    }

    pub(crate) fn save(&self, request: Save) -> Result<Saved, Fault> {
        self.in_turn(|save| {
            save.commit(request.changes)?;
            let (state, writer) = (save.state(), request.writer);
            let has_news = (request.seen).is_none_or(|it| state.writers.have_news_for(writer, it));
            Ok(Saved {
                revision: state.writers.revision(),
                news: has_news.then(|| Box::new(state.clone())),
                notices: take(&mut save.notices),
            })
        })
    }

    /// The save as it would be with these changes, whether or not it can be written.
    fn state_after(&self, changes: Vec<Change>) -> State {
        let _ = self.in_turn(|_| Ok(()));
        let mut state = lock(&self.save).state().clone();
        changes.into_iter().for_each(|change| state.apply(change));
        state
    }

    pub(crate) fn check_writable(&self) -> Result<(), Fault> {
        self.in_turn(|_| Ok(()))
    }

    /// What tells each win in the history from every other.
    fn known_wins(&self) -> Result<HashSet<crate::history::Identity>, Fault> {
        self.with_history(|history| Ok(history.entries().iter().map(|it| it.identity()).collect()))
    }

    fn add_imported(&self, wins: Vec<Solve>) -> Result<(), Fault> {
        self.in_turn(|save| {
            let added = (save.forget_erasures()).and_then(|()| self.history.append(wins, false));
            added.map_err(failed!("engine-cant-add-solves"))
        })
    }

    pub(crate) fn with_history<T>(
        &self,
        look: impl FnMut(&dyn History) -> io::Result<T>,
    ) -> Result<T, Fault> {
        let seen = self.history.look(self.check_writable().is_ok(), look);
        seen.map_err(failed!("engine-cant-read-history"))
    }

    pub(crate) fn keep_photo(&self, jpeg: Option<&[u8]>) -> Result<(), Fault> {
        self.in_turn(|_| {
            let kept = photo::keep(&*self.files, jpeg);
            kept.map_err(failed!("engine-cant-keep-photo"))
        })
    }

    pub(crate) fn read_photo(&self) -> Result<Option<Vec<u8>>, Fault> {
        photo::read(&*self.files).map_err(failed!("engine-cant-read-photo"))
    }

    /// Waits for any write that is under way, and leaves a `state.json` that is whole on its own.
    pub(crate) fn close(&self) {
        let _ = self.in_turn(|save| {
            save.fold_log();
            Ok(())
        });
        self.history.finish_writing();
    }

    /// Runs `work` on a save that is up to date, while no other Sidle can change it.
    fn in_turn<T>(&self, work: impl FnOnce(&mut SaveFile) -> Result<T, Fault>) -> Result<T, Fault> {
        let mut save = lock(&self.save);
        if let Err(cause) = self.files.claim() {
            save.read_only();
            return Err(match cfg!(target_family = "wasm") {
                true => failed!("host-cant-store")(cause),
                false => failed!("engine-cant-claim")(cause),
            });
        }
        let _turn = Turn(&*self.files);
        save.catch_up()?;
        work(&mut save)
    }
}
