//! `state.json`: claiming it, opening it and replacing it.

use std::io;
use std::sync::Arc;

use serde_json::{Map, Value};
use sidle_protocol::Fault;
use sidle_protocol::commands::{Opened, SaveClock};
use sidle_protocol::saved::State;

use super::bytes::read_limited;
use super::recovery::{CURRENT, Good, PREVIOUS, Survey};
use super::{clock_file, copies};
use crate::{Files, failed};

const SCRATCH: &str = "state.scratch.json";
const PLACE: &str = if cfg!(target_family = "wasm") {
    "this browser's storage"
} else {
    "its data folder"
};

pub(super) struct SaveFile {
    files: Arc<dyn Files>,
    /// `None` until the save is opened. An error tells the player why nothing is written.
    access: Option<Result<(), String>>,
    /// The next previous copy. It is kept in memory so that damage to the file can't spread.
    last_good: Option<Vec<u8>>,
}

impl SaveFile {
    pub(super) fn new(files: Arc<dyn Files>) -> Self {
        Self {
            files,
            access: None,
            last_good: None,
        }
    }

    /// Also says whether the save is of version 1.
    pub(super) fn open(&mut self) -> (Opened, bool) {
        let claimed = self.claim();
        let survey = Survey::of(&*self.files);
        let prepared = claimed.and_then(|()| match &survey {
            Err(cause) => Err(format!("Sidle could not read your save: {cause}.")),
            Ok(survey) => self.prepare(survey),
        });
        let prepared = prepared.map_err(|why| format!("{why} What you play here is not saved."));
        let good = survey.as_ref().ok().and_then(Survey::good);
        self.last_good = good.map(|good| good.bytes.clone());
        self.access = Some(prepared.clone().map(drop));
        let mut opened = Opened::default();
        opened.saved = (good.map(|good| good.loaded.state.clone())).unwrap_or_default();
        if let Some(good) = good {
            clock_file::apply(&*self.files, &good.bytes, &mut opened.saved.games);
        }
        opened.can_save = prepared.is_ok();
        opened.notices = prepared.unwrap_or_else(|why| vec![why]);
        (opened, good.is_some_and(Good::is_version_1))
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

    pub(super) fn commit(&mut self, state: &State) -> Result<(), Fault> {
        self.check_writable()?;
        let written = self.write(state.to_entries());
        written.map_err(|cause| failed("save your game", cause))
    }

    pub(super) fn commit_clock(&mut self, clock: SaveClock) -> Result<(), Fault> {
        self.check_writable()?;
        let save = self.last_good.as_deref().unwrap_or_default();
        let written = clock_file::write(&*self.files, save, clock);
        written.map_err(|cause| failed("save your game", cause))
    }

    pub(super) fn erase_copies(&mut self) -> io::Result<()> {
        // Otherwise the next save would keep the erased records as its previous copy.
        self.last_good = None;
        self.files.remove(PREVIOUS)?;
        copies::erase_version_1(&*self.files)
    }

    /// Puts by whatever the next save must not destroy, and gives the notices for the player.
    fn prepare(&self, survey: &Survey) -> Result<Vec<String>, String> {
        if survey.is_newer() {
            return Err(
                "Your save is from a newer version of Sidle, and is left untouched. \
                        Update Sidle to use it."
                    .into(),
            );
        }
        if let Some(old) = survey.good().filter(|good| good.is_version_1()) {
            copies::keep_version_1(&*self.files, &old.bytes).map_err(|cause| {
                let fault = failed("keep a copy of your older save", cause);
                format!("{fault} It is left untouched.")
            })?;
        }
        survey.mend(&*self.files).map_err(|cause| {
            format!("Your save is damaged, and Sidle could not set it aside: {cause}.")
        })
    }

    /// Each of the two copies is whole at every moment.
    fn write(&mut self, entries: Map<String, Value>) -> io::Result<()> {
        self.files.write_store(SCRATCH, entries.clone())?;
        let bytes = read_limited(self.files.read(SCRATCH, 0)?)?.unwrap_or_default();
        if serde_json::from_slice(&bytes).ok() != Some(entries) {
            return Err(io::Error::other("the file was not written in full"));
        }
        if let Some(last_good) = &self.last_good {
            self.files.write(PREVIOUS, last_good)?;
        }
        self.files.rename(SCRATCH, CURRENT)?;
        self.last_good = Some(bytes);
        Ok(())
    }

    fn claim(&self) -> Result<(), String> {
        match self.files.claim() {
            Ok(true) => Ok(()),
            Ok(false) => Err("Another Sidle is running and has the save.".into()),
            Err(cause) => Err(format!("Sidle could not write to {PLACE}: {cause}.")),
        }
    }
}
