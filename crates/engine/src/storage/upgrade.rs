//! What versions 1 and 2 kept outside `state.json`.

use std::io;

use serde::Deserialize;
use sidle_protocol::saved::{KeptGames, Mode, State};

use super::bytes::read_limited;
use super::change_log;
use super::history_file::HistoryFile;
use super::recovery::Good;
use crate::Files;
use crate::history::note_played;

const CLOCK: &str = "clock.json";

/// How far a clock had run since the save with this CRC-32.
#[derive(Deserialize)]
struct Clock {
    save: u32,
    mode: Mode,
    elapsed_ms: u32,
}

pub(super) fn state(files: &dyn Files, old: &Good, history: &HistoryFile) -> State {
    let mut state = old.loaded.state.clone();
    move_clock_on(files, &old.bytes, &mut state.games);
    if old.loaded.version == 1 {
        // A history that can't be read is reported when the player asks for it.
        let _ = history.look(false, |history| {
            note_played(&mut state.records, history.entries());
            Ok(())
        });
    }
    state
}

pub(super) fn replace_files<T>(
    files: &dyn Files,
    write: impl FnOnce() -> io::Result<T>,
) -> io::Result<T> {
    // A log here belongs to a later save, which the player has put this one in place of.
    files.remove(change_log::NAME)?;
    let written = write()?;
    let _ = files.remove(CLOCK);
    Ok(written)
}

fn move_clock_on(files: &dyn Files, save: &[u8], games: &mut KeptGames) -> Option<()> {
    let text = files.read(CLOCK, 0).and_then(read_limited).ok()??;
    let clock: Clock = serde_json::from_slice(&text).ok()?;
    let kept = games
        .board_mut(clock.mode)
        .filter(|_| clock.save == crc32fast::hash(save));
    let elapsed_ms = kept?.elapsed_ms.as_mut()?;
    *elapsed_ms = clock.elapsed_ms.max(*elapsed_ms);
    Some(())
}
