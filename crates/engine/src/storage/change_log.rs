//! `state.log`: the changes since `state.json` was written, so that a move costs one short line.
//!
//! Its first line names that save, by which a Sidle sees that another has written a new one. Each
//! later line begins with its line break, so one that a power cut tore can't swallow the next.

use std::io::{self, Read};

use sidle_protocol::saved::Change;

use super::bytes::read_limited;
use crate::Files;

pub(super) const NAME: &str = "state.log";
const HEAD_BYTES: u64 = 8;

/// How far it has been read.
#[derive(Default)]
pub(super) struct ChangeLog {
    head: Vec<u8>,
    pub(super) length: u64,
}

#[derive(Default)]
pub(super) struct Lines {
    pub(super) changes: Vec<Change>,
    /// The last line can't be read. It was cut off as it was written, and so never confirmed.
    pub(super) is_torn: bool,
    /// All that was read, if an earlier line can't be.
    pub(super) damaged: Option<Vec<u8>>,
}

impl ChangeLog {
    /// Empties the log, whose changes are all in this save.
    pub(super) fn begin(files: &dyn Files, save: &[u8]) -> io::Result<Self> {
        let head = format!("{:08x}", crc32fast::hash(save)).into_bytes();
        files.write(NAME, &head)?;
        let length = HEAD_BYTES;
        Ok(Self { head, length })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.length <= HEAD_BYTES
    }

    /// Whether the file is still the one that was read, perhaps with more lines.
    pub(super) fn goes_on(&self, files: &dyn Files) -> io::Result<bool> {
        Ok(files.length(NAME)?.unwrap_or(0) >= self.length && head(files)? == self.head)
    }

    pub(super) fn read_on(&mut self, files: &dyn Files) -> io::Result<Lines> {
        let mut lines = Lines::default();
        if files.length(NAME)?.unwrap_or(0) <= self.length {
            return Ok(lines);
        }
        let text = read_limited(files.read(NAME, self.length)?)?;
        let text = text.ok_or(io::ErrorKind::FileTooLarge)?;
        for line in text.split(|&byte| byte == b'\n').skip(1) {
            if std::mem::take(&mut lines.is_torn) {
                lines.damaged.get_or_insert_with(|| text.clone());
            }
            match serde_json::from_slice::<Vec<Change>>(line) {
                Ok(changes) => lines.changes.extend(changes),
                Err(_) => lines.is_torn = true,
            }
        }
        (self.head, self.length) = (head(files)?, self.length + text.len() as u64);
        Ok(lines)
    }

    pub(super) fn append(&mut self, files: &dyn Files, changes: &[Change]) -> io::Result<()> {
        let mut line = vec![b'\n'];
        serde_json::to_writer(&mut line, changes)?;
        let mut edits = changes.iter().flat_map(|change| &change.edits);
        // Thinking must not keep the disk busy, and its time matters less than a move.
        if edits.all(|(_, edit)| edit.is_clock()) {
            files.append_lazily(NAME, &line)?;
        } else {
            files.append(NAME, &line)?;
        }
        self.length += line.len() as u64;
        Ok(())
    }
}

fn head(files: &dyn Files) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    if files.length(NAME)?.is_some() {
        let mut start = files.read(NAME, 0)?.take(HEAD_BYTES);
        start.read_to_end(&mut head)?;
    }
    // A log that was begun before any save has none.
    Ok(head.into_iter().take_while(|&it| it != b'\n').collect())
}
