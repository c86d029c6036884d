//! Finding the newest good save, and keeping what is damaged.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use sidle_protocol::saved::{LoadedState, State, Unreadable};

use super::disk;

pub(super) const CURRENT: &str = "state.json";
pub(super) const PREVIOUS: &str = "state.previous.json";

pub(super) struct Good {
    pub(super) loaded: LoadedState,
    pub(super) bytes: Vec<u8>,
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
    previous: Option<Found>,
}

impl Survey {
    pub(super) fn of(folder: &Path) -> io::Result<Self> {
        let current = inspect(&folder.join(CURRENT))?;
        let previous = matches!(current, Found::Missing | Found::Damaged)
            .then(|| inspect(&folder.join(PREVIOUS)))
            .transpose()?;
        Ok(Self { current, previous })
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
    pub(super) fn mend(&self, folder: &Path) -> io::Result<Vec<String>> {
        let mut notices = Vec::new();
        if matches!(self.current, Found::Damaged) {
            let name = move_aside(folder, CURRENT)?;
            notices.push(format!(
                "Your save was damaged, and is set aside as {name}."
            ));
        }
        match (&self.current, &self.previous) {
            (current, Some(Found::Good(good))) => {
                disk::replace(&folder.join(CURRENT), &good.bytes)?;
                notices.push(match current {
                    Found::Missing => {
                        "Your save was missing, so the last good copy is in use.".into()
                    }
                    _ => "The last good copy is in use.".into(),
                });
            }
            (_, Some(Found::Damaged)) => {
                let name = move_aside(folder, PREVIOUS)?;
                notices.push(format!(
                    "The spare copy of your save was damaged, and is set aside as {name}. \
                     Sidle has started afresh."
                ));
            }
            (Found::Damaged, _) => {
                notices.push("There was no spare copy, so Sidle has started afresh.".into());
            }
            _ => {}
        }
        if let Some(good) = self.good().filter(|good| good.loaded.dropped > 0) {
            let name = copy_aside(folder, &good.bytes)?;
            let entries = match good.loaded.dropped {
                1 => "One damaged entry in your save was".to_owned(),
                count => format!("{count} damaged entries in your save were"),
            };
            notices.push(format!(
                "{entries} left out. The original is kept as {name}."
            ));
        }
        Ok(notices)
    }

    fn last_read(&self) -> &Found {
        self.previous.as_ref().unwrap_or(&self.current)
    }
}

fn inspect(path: &Path) -> io::Result<Found> {
    let Some(file) = disk::if_present(File::open(path))? else {
        return Ok(Found::Missing);
    };
    let bytes = disk::read_limited(file)?.unwrap_or_default();
    let stored = serde_json::from_slice(&bytes).unwrap_or_default();
    Ok(match State::load(&stored) {
        Ok(loaded) => Found::Good(Box::new(Good { loaded, bytes })),
        Err(Unreadable::NotASave) => Found::Damaged,
        Err(Unreadable::Newer) => Found::Newer,
    })
}

fn move_aside(folder: &Path, name: &str) -> io::Result<String> {
    let (aside, path) = place_aside(folder, |_| false)?;
    fs::rename(folder.join(name), path)?;
    Ok(aside)
}

/// Launching again before the next save finds the same damage, which needs no second copy.
fn copy_aside(folder: &Path, bytes: &[u8]) -> io::Result<String> {
    let (aside, path) = place_aside(folder, |path| fs::read(path).is_ok_and(|old| old == bytes))?;
    disk::replace(&path, bytes)?;
    Ok(aside)
}

/// The first name for a damaged file that is free or `reusable`, with its path.
fn place_aside(folder: &Path, reusable: impl Fn(&Path) -> bool) -> io::Result<(String, PathBuf)> {
    let mut number = 1_u64;
    loop {
        let name = format!("state.damaged-{number}.json");
        let path = folder.join(&name);
        if !path.try_exists()? || reusable(&path) {
            return Ok((name, path));
        }
        number += 1;
    }
}
