//! `state.json`: claiming it, opening it and replacing it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::PathBuf;

use serde_json::{Map, Value};
use sidle_protocol::Fault;
use sidle_protocol::commands::Opened;
use sidle_protocol::saved::State;

use super::disk;
use super::recovery::{CURRENT, PREVIOUS, Survey};
use crate::{Host, failed};

const SCRATCH: &str = "state.scratch.json";
const LOCK: &str = "sidle.lock";

pub(super) struct SaveFile {
    folder: PathBuf,
    /// Held until the process ends, however it ends.
    claim: Option<File>,
    /// `None` until the save is opened. An error tells the player why nothing is written.
    access: Option<Result<(), String>>,
    /// The next previous copy. It is kept in memory so that damage to the file can't spread.
    last_good: Option<Vec<u8>>,
}

impl SaveFile {
    pub(super) fn new(folder: PathBuf) -> Self {
        Self {
            folder,
            claim: None,
            access: None,
            last_good: None,
        }
    }

    pub(super) fn open(&mut self) -> Opened {
        let claimed = self.claim();
        let survey = Survey::of(&self.folder);
        let mended = claimed.and_then(|()| match &survey {
            Err(cause) => Err(format!("Sidle could not read your save: {cause}.")),
            Ok(survey) if survey.is_newer() => Err(
                "Your save is from a newer version of Sidle, and is left untouched. \
                 Update Sidle to use it."
                    .into(),
            ),
            Ok(survey) => survey.mend(&self.folder).map_err(|cause| {
                format!("Your save is damaged, and Sidle could not set it aside: {cause}.")
            }),
        });
        let mended = mended.map_err(|why| format!("{why} What you play here is not saved."));
        let good = survey.as_ref().ok().and_then(Survey::good);
        self.last_good = good.map(|good| good.bytes.clone());
        self.access = Some(mended.clone().map(drop));
        let mut opened = Opened::default();
        opened.saved = (good.map(|good| good.loaded.state.clone())).unwrap_or_default();
        opened.can_save = mended.is_ok();
        opened.notices = mended.unwrap_or_else(|why| vec![why]);
        opened
    }

    pub(super) fn check_writable(&mut self) -> Result<(), Fault> {
        if self.access.is_none() {
            self.open();
        }
        match &self.access {
            Some(Err(why)) => Err(Fault::System(why.clone())),
            _ => Ok(()),
        }
    }

    pub(super) fn commit(&mut self, state: &State, host: &dyn Host) -> Result<(), Fault> {
        self.check_writable()?;
        let written = self.write(state.to_entries(), host);
        written.map_err(|cause| failed("save your game", cause))
    }

    pub(super) fn erase_previous(&mut self) -> io::Result<()> {
        // Otherwise the next save would keep the erased records as its previous copy.
        self.last_good = None;
        disk::remove(&self.folder.join(PREVIOUS))
    }

    /// Only renames touch the two copies, so both are whole at every moment.
    fn write(&mut self, entries: Map<String, Value>, host: &dyn Host) -> io::Result<()> {
        let scratch = self.folder.join(SCRATCH);
        fs::create_dir_all(&self.folder)?;
        host.write_store(&scratch, entries.clone())
            .map_err(io::Error::other)?;
        let bytes = fs::read(&scratch)?;
        if serde_json::from_slice(&bytes).ok() != Some(entries) {
            return Err(io::Error::other("the file was not written in full"));
        }
        if let Some(last_good) = &self.last_good {
            disk::replace(&self.folder.join(PREVIOUS), last_good)?;
        }
        disk::move_into_place(&scratch, &self.folder.join(CURRENT))?;
        self.last_good = Some(bytes);
        Ok(())
    }

    fn claim(&mut self) -> Result<(), String> {
        if self.claim.is_some() {
            return Ok(());
        }
        let file = fs::create_dir_all(&self.folder)
            .and_then(|()| File::create(self.folder.join(LOCK)))
            .map_err(|cause| format!("Sidle could not write to its data folder: {cause}."))?;
        // A system without file locks gives another error, and is better off saving without one.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err("Another Sidle is running and has the save.".into());
        }
        self.claim = Some(file);
        Ok(())
    }
}
