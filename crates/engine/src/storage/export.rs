//! Writing out a player, or their history, one win at a time.

use std::collections::HashSet;
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use sidle_protocol::commands::{Contents, Export, Exported};
use sidle_protocol::saved::{HistoryChore, State, Writers};
use sidle_protocol::{Fault, Solve};

use super::Storage;
use crate::Host;
use crate::history::{Gist, Spreadsheet};

pub(crate) fn export(
    storage: &Storage,
    request: Export,
    host: &dyn Host,
) -> Result<Exported, Fault> {
    let mut state = storage.state_after(request.unsaved);
    let mut wins = Wins::take_from(&mut state, storage);
    let mut photo = None;
    if request.contents == Contents::PlayerAndPhoto {
        photo = storage.read_photo()?;
    }
    let written = match request.contents {
        Contents::Spreadsheet => host.export_file("sidle-history.csv", &mut |file| {
            let mut sheet = Spreadsheet::begin(file, host.web_address())?;
            wins.each(&mut |win| sheet.add(win))?;
            sheet.finish()
        }),
        Contents::Player | Contents::PlayerAndPhoto => {
            (state.erased, state.writers) = (None, Writers::default());
            host.export_file("sidle-records.json", &mut |file| {
                write_player(file, &state, photo.as_deref(), &mut wins)
            })
        }
    };
    Ok(Exported {
        is_saved: written.map_err(failed!("engine-cant-write"))?,
        shortfall: wins.shortfall,
    })
}

/// The entries of `state.json`, then the photo and the history.
fn write_player(
    file: &mut dyn Write,
    state: &State,
    photo: Option<&[u8]>,
    wins: &mut Wins,
) -> io::Result<()> {
    let mut entries = state.to_entries();
    entries.extend(photo.map(|it| ("photo".to_owned(), BASE64_STANDARD.encode(it).into())));
    file.write_all(b"{")?;
    for (name, value) in entries {
        writeln!(file, "\"{name}\":{value},")?;
    }
    file.write_all(b"\"history\":[")?;
    let mut separator = "\n";
    wins.each(&mut |win| {
        file.write_all(std::mem::replace(&mut separator, ",\n").as_bytes())?;
        Ok(serde_json::to_writer(&mut *file, win)?)
    })?;
    file.write_all(b"]}\n")
}

/// The history, and then the wins that have not reached it.
struct Wins<'a> {
    /// `None` if its history is erased, though the file is still there.
    storage: Option<&'a Storage>,
    unrecorded: Vec<Solve>,
    shortfall: Option<Fault>,
}

impl<'a> Wins<'a> {
    fn take_from(state: &mut State, storage: &'a Storage) -> Self {
        let mut chores = std::mem::take(&mut state.history_chores).into_iter();
        let last_move = chores.rfind(|&chore| chore != HistoryChore::Destroy);
        Self {
            storage: (last_move != Some(HistoryChore::SetAside)).then_some(storage),
            unrecorded: std::mem::take(&mut state.unrecorded),
            shortfall: None,
        }
    }

    /// A history that can't be read must not keep the player from rescuing the rest.
    fn each(&mut self, write: &mut dyn FnMut(&Solve) -> io::Result<()>) -> io::Result<()> {
        // Reading starts again if the file turns out to have been edited.
        let mut written = HashSet::new();
        let mut once = |win: &Solve| match written.insert(Gist::of(win).identity()) {
            true => write(win),
            false => Ok(()),
        };
        let read = self.storage.map(|storage| {
            storage.with_history(|history| {
                for place in 0..history.entries().len() {
                    if let refused @ Err(_) = once(&history.win(place)?) {
                        return Ok(refused);
                    }
                }
                Ok(Ok(()))
            })
        });
        match read {
            Some(Ok(written)) => written?,
            Some(Err(fault)) => self.shortfall = Some(fault),
            None => {}
        }
        self.unrecorded.iter().try_for_each(once)
    }
}
