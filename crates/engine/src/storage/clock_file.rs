//! `clock.json`: how far the clock has run since the save, so that thinking rewrites no save.

use std::io;

use serde::{Deserialize, Serialize};
use sidle_protocol::commands::SaveClock;
use sidle_protocol::saved::{KeptGames, Mode};

use super::bytes::read_limited;
use crate::Files;

const NAME: &str = "clock.json";
/// Every note is padded to this, so that it covers the whole of the last.
const LENGTH: usize = 80;

#[derive(Serialize, Deserialize)]
struct Note {
    /// The CRC-32 of the save that it belongs to.
    save: u32,
    mode: Mode,
    elapsed_ms: u32,
}

pub(super) fn write(files: &dyn Files, save: &[u8], clock: SaveClock) -> io::Result<()> {
    let (save, SaveClock { mode, elapsed_ms }) = (crc32fast::hash(save), clock);
    let note = serde_json::to_string(&Note {
        save,
        mode,
        elapsed_ms,
    })?;
    files.jot(NAME, format!("{note:LENGTH$}").as_bytes())
}

/// Moves a clock on. A note that is damaged, or of another save, is passed over.
pub(super) fn apply(files: &dyn Files, save: &[u8], games: &mut KeptGames) -> Option<()> {
    let text = files.read(NAME, 0).and_then(read_limited).ok()??;
    let note: Note = serde_json::from_slice(&text).ok()?;
    let kept = match note.mode {
        _ if note.save != crc32fast::hash(save) => return None,
        Mode::Tiles => games.tiles.as_mut()?,
        Mode::Jam => games.jam.as_mut()?,
        Mode::Challenge => &mut games.challenge.as_mut()?.current,
    };
    let elapsed_ms = kept.game.elapsed_ms.as_mut()?;
    *elapsed_ms = note.elapsed_ms.max(*elapsed_ms);
    Some(())
}
