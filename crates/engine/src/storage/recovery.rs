//! Finding the newest good save, and keeping what is damaged.

use std::io;

use sidle_protocol::saved::{LoadedState, SAVE_VERSION, State, Unreadable};
use sidle_words::{Text, text};

use super::bytes::{read_limited, without_mark};
use super::copies::{keep_damaged, move_damaged};
use super::genuine::drop_misdealt;
use crate::Files;

pub(super) const CURRENT: &str = "state.json";
/// The same as the current save. In versions 1 and 2 it was the one before.
pub(super) const SPARE: &str = "state.previous.json";

pub(super) struct Good {
    pub(super) loaded: LoadedState,
    pub(super) bytes: Vec<u8>,
}

impl Good {
    pub(super) fn is_old(&self) -> bool {
        self.loaded.version < SAVE_VERSION
    }
}

enum Found {
    Good(Box<Good>),
    Missing,
    Damaged,
    Newer,
}

/// What the folder holds. Taking a survey changes nothing.
pub(super) struct Survey {
    current: Found,
    /// Read only when the current save is of no use.
    spare: Option<Found>,
}

impl Survey {
    pub(super) fn of(files: &dyn Files) -> io::Result<Self> {
        let current = inspect(files, CURRENT)?;
        let spare = matches!(current, Found::Missing | Found::Damaged)
            .then(|| inspect(files, SPARE))
            .transpose()?;
        Ok(Self { current, spare })
    }

    pub(super) fn is_newer(&self) -> bool {
        matches!(self.last_read(), Found::Newer)
    }

    pub(super) fn good(&self) -> Option<&Good> {
        match self.last_read() {
            Found::Good(good) => Some(good),
            _ => None,
        }
    }

    /// Sets damaged files aside, so that no save overwrites them, and says what happened.
    pub(super) fn mend(&self, files: &dyn Files) -> io::Result<Vec<Text>> {
        let mut notices = Vec::new();
        if matches!(self.current, Found::Damaged) {
            let name = move_damaged(files, CURRENT)?;
            notices.push(text!("engine-damaged", name));
        }
        match (&self.current, &self.spare) {
            (current, Some(Found::Good(good))) => {
                files.write(CURRENT, &good.bytes)?;
                notices.push(match current {
                    Found::Missing => {
                        text!("engine-missing")
                    }
                    _ => text!("engine-spare"),
                });
            }
            (_, Some(Found::Damaged)) => {
                let name = move_damaged(files, SPARE)?;
                notices.push(text!("engine-damaged-spare", name));
            }
            (Found::Damaged, _) => {
                notices.push(text!("engine-no-spare"));
            }
            _ => {}
        }
        if let Some(good) = self.good().filter(|good| good.loaded.dropped > 0) {
            let name = keep_damaged(files, &good.bytes)?;
            notices.push(text!("engine-dropped", count = good.loaded.dropped, name));
        }
        Ok(notices)
    }

    fn last_read(&self) -> &Found {
        self.spare.as_ref().unwrap_or(&self.current)
    }
}

fn inspect(files: &dyn Files, name: &str) -> io::Result<Found> {
    if files.length(name)?.is_none() {
        return Ok(Found::Missing);
    }
    let bytes = read_limited(files.read(name, 0)?)?.unwrap_or_default();
    let stored = serde_json::from_slice(without_mark(&bytes)).unwrap_or_default();
    Ok(match State::load(&stored) {
        Ok(mut loaded) => {
            drop_misdealt(&mut loaded);
            Found::Good(Box::new(Good { loaded, bytes }))
        }
        Err(Unreadable::NotASave) => Found::Damaged,
        Err(Unreadable::Newer) => Found::Newer,
    })
}
