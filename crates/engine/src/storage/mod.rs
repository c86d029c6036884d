//! The player's files: the save, the history, and who may write to them.

mod bytes;
mod clock_file;
mod copies;
mod genuine;
mod history_file;
mod history_index;
mod history_line;
mod ledger;
mod photo;
mod recovery;
mod save_file;
pub(crate) mod transfer;

use std::io;
use std::sync::{Arc, Mutex};

use sidle_protocol::commands::{Opened, SaveClock};
use sidle_protocol::saved::State;
use sidle_protocol::{Fault, Win};

use crate::history::{History, note_played};
use crate::{Files, failed, lock};
use history_file::HistoryFile;
use save_file::SaveFile;

/// The save and the history are locked apart, so that reading a long history never holds up a save.
pub(crate) struct Storage {
    save: Mutex<SaveFile>,
    history: HistoryFile,
    files: Arc<dyn Files>,
}

impl Storage {
    pub(crate) fn new(files: Arc<dyn Files>) -> Self {
        Self {
            history: HistoryFile::new(Arc::clone(&files)),
            save: Mutex::new(SaveFile::new(Arc::clone(&files))),
            files,
        }
    }

    /// Claims the files and reads the save.
    pub(crate) fn open(&self) -> Opened {
        let (mut opened, is_version_1) = lock(&self.save).open();
        // Another Sidle may have erased the history since an earlier page read it.
        self.history.forget();
        if is_version_1 {
            // A history that can't be read is reported when the player asks for it.
            let entries = self.with_history(|history| Ok(history.entries().to_vec()));
            note_played(&mut opened.saved.records, &entries.unwrap_or_default());
        }
        opened
    }

    pub(crate) fn check_writable(&self) -> Result<(), Fault> {
        lock(&self.save).check_writable()
    }

    pub(crate) fn save(&self, state: &State) -> Result<(), Fault> {
        lock(&self.save).commit(state)
    }

    pub(crate) fn save_clock(&self, clock: SaveClock) -> Result<(), Fault> {
        lock(&self.save).commit_clock(clock)
    }

    pub(crate) fn record(&self, win: Win) -> Result<(), Fault> {
        if !genuine::is_genuine(&win) {
            return Err(Fault::Invalid(
                "This is not a win that could have been played.".into(),
            ));
        }
        self.check_writable()?;
        let recorded = self.history.record(win);
        recorded.map_err(|cause| failed("add this solve to your history", cause))
    }

    /// Adds the wins that the history lacks, and says how many that was.
    pub(crate) fn merge(&self, wins: Vec<Win>) -> Result<u32, Fault> {
        self.check_writable()?;
        let merged = self.history.merge(wins);
        merged.map_err(|cause| failed("add these solves to your history", cause))
    }

    pub(crate) fn with_history<T>(
        &self,
        look: impl Fn(&dyn History) -> io::Result<T>,
    ) -> Result<T, Fault> {
        let seen = self.history.look(self.check_writable().is_ok(), look);
        seen.map_err(|cause| failed("read your history", cause))
    }

    pub(crate) fn erase(&self) -> Result<(), Fault> {
        self.check_writable()?;
        (self.history.erase())
            .and_then(|()| lock(&self.save).erase_copies())
            .map_err(|cause| failed("erase your records", cause))
    }

    pub(crate) fn keep_photo(&self, jpeg: Option<&[u8]>) -> Result<(), Fault> {
        self.check_writable()?;
        photo::keep(&*self.files, jpeg)
            .map_err(|cause| failed("save the change to your photo", cause))
    }

    pub(crate) fn read_photo(&self) -> Result<Option<Vec<u8>>, Fault> {
        photo::read(&*self.files).map_err(|cause| failed("read your photo", cause))
    }

    /// Waits for any write that is under way.
    pub(crate) fn finish_writing(&self) {
        drop(lock(&self.save));
        self.history.finish_writing();
    }
}
