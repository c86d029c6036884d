//! The text of a list of moves, which is held in memory only once it may be good.

use std::ffi::OsStr;
use std::io::{self, Read, Seek};
use std::path::Path;

use sidle_protocol::{Fault, invalid};
use sidle_reading::{LONGEST_MOVES, Refusal, decode};

use crate::files::{DASH, looks_like_path, missing, open_file, unreadable};
use crate::progress::StandardInput;

/// A list that is longer than this is tried by its start first.
const HEAD: usize = 256 << 10;

/// The text of an argument that is moves, a file's path or a dash. `fault_of` tries a part of it.
pub(crate) fn text(
    argument: &OsStr,
    is_moves: bool,
    fault_of: impl Fn(&str) -> Option<Refusal>,
) -> Result<String, Fault> {
    let (text, path) = (argument.to_string_lossy(), Path::new(argument));
    match () {
        _ if argument == DASH => spooled(StandardInput, fault_of),
        _ if is_moves => Ok(text.into_owned()),
        _ if path.is_file() => whole(open_file(path)?, fault_of),
        _ if path.exists() => spooled(open_file(path)?, fault_of),
        _ if looks_like_path(&text) => Err(missing(path)),
        _ => Ok(text.into_owned()),
    }
}

/// A pipe does not tell its length, so a long one waits in a nameless temporary file.
fn spooled(source: impl Read, fault_of: impl Fn(&str) -> Option<Refusal>) -> Result<String, Fault> {
    const IN_MEMORY: usize = 16 << 20;
    let mut spool = tempfile::spooled_tempfile(IN_MEMORY);
    let mut source = io::BufReader::with_capacity(HEAD, source.take(LONGEST_MOVES as u64 + 1));
    io::copy(&mut source, &mut spool).map_err(unreadable)?;
    whole(spool, fault_of)
}

fn whole(
    mut source: impl Read + Seek,
    fault_of: impl Fn(&str) -> Option<Refusal>,
) -> Result<String, Fault> {
    let length = source.seek(io::SeekFrom::End(0)).map_err(unreadable)?;
    if length > LONGEST_MOVES as u64 {
        return Err(invalid!("reading-long-moves"));
    }
    let mut start = |length: usize| {
        let mut bytes = Vec::new();
        source.rewind()?;
        source
            .by_ref()
            .take(length as u64)
            .read_to_end(&mut bytes)?;
        Ok(decode(&bytes))
    };
    // A cut may spoil the last move, so only a fault that two cuts share is the list's own.
    // It spoils JSON altogether.
    if length > HEAD as u64
        && let half = start(HEAD / 2).map_err(unreadable)?
        && !half.trim_start().starts_with('{')
        && let Some(fault) = fault_of(&half)
        && fault != Refusal::NoMoves
        && fault_of(&start(HEAD).map_err(unreadable)?).as_ref() == Some(&fault)
    {
        return Err(fault.into());
    }
    start(LONGEST_MOVES).map_err(unreadable)
}
