//! The data folder: the save, the history, and who may write to them.

mod disk;
mod history_file;
mod recovery;
mod save_file;
pub(crate) mod transfer;

use std::path::PathBuf;
use std::sync::Mutex;

use sidle_protocol::commands::Opened;
use sidle_protocol::saved::State;
use sidle_protocol::{Fault, Win};

use crate::{Host, failed, lock};
use history_file::HistoryFile;
use save_file::SaveFile;

/// The two files have a lock each, so that reading a long history never holds up a save.
pub(crate) struct Storage {
    save: Mutex<SaveFile>,
    history: Mutex<HistoryFile>,
}

impl Storage {
    pub(crate) fn new(folder: PathBuf) -> Self {
        Self {
            history: Mutex::new(HistoryFile::new(&folder)),
            save: Mutex::new(SaveFile::new(folder)),
        }
    }

    /// Claims the folder and reads the save.
    pub(crate) fn open(&self) -> Opened {
        let launched = lock(&self.save).open();
        // Another Sidle may have added to the history since an earlier page read it.
        lock(&self.history).forget();
        launched
    }

    pub(crate) fn check_writable(&self) -> Result<(), Fault> {
        lock(&self.save).check_writable()
    }

    pub(crate) fn save(&self, state: &State, host: &dyn Host) -> Result<(), Fault> {
        lock(&self.save).commit(state, host)
    }

    pub(crate) fn record(&self, win: Win) -> Result<(), Fault> {
        if !win.is_sound() {
            return Err(Fault::Invalid(
                "This is not a win that could have been played.".into(),
            ));
        }
        self.check_writable()?;
        let recorded = lock(&self.history).record(win);
        recorded.map_err(|cause| failed("add this solve to your history", cause))
    }

    /// Adds the solves that the history lacks, and says how many that was.
    pub(crate) fn merge(&self, solves: Vec<Win>) -> Result<u32, Fault> {
        self.check_writable()?;
        let merged = lock(&self.history).merge(solves);
        merged.map_err(|cause| failed("add these solves to your history", cause))
    }

    /// Looks at the history, oldest first.
    pub(crate) fn with_solves<T>(&self, look: impl FnOnce(&[Win]) -> T) -> Result<T, Fault> {
        let mut history = lock(&self.history);
        let solves = history.solves();
        Ok(look(
            solves.map_err(|cause| failed("read your history", cause))?,
        ))
    }

    pub(crate) fn erase(&self) -> Result<(), Fault> {
        self.check_writable()?;
        let erased = lock(&self.history).erase();
        erased
            .and_then(|()| lock(&self.save).erase_previous())
            .map_err(|cause| failed("erase your records", cause))
    }

    /// Waits for any write that is under way.
    pub(crate) fn finish_writing(&self) {
        drop(lock(&self.save));
        drop(lock(&self.history));
    }
}
