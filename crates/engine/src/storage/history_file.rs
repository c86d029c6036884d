//! `history.jsonl`: one win per line, only ever added to, and read only when it is asked for.

use std::io::{self, BufRead, BufReader, Read};
use std::sync::{Arc, Mutex, MutexGuard};

use sidle_protocol::Win;

use super::bytes::without_mark;
use super::ledger::{Ledger, Line};
use crate::{Files, lock};

const NAME: &str = "history.jsonl";

/// Whoever needs both locks takes `read` first.
pub(super) struct HistoryFile {
    files: Arc<dyn Files>,
    read: Mutex<ReadSoFar>,
    /// Held only while the file changes, so that a win never waits for a long read.
    writing: Mutex<()>,
}

#[derive(Default)]
struct ReadSoFar {
    ledger: Ledger,
    bytes: u64,
}

impl HistoryFile {
    pub(super) fn new(files: Arc<dyn Files>) -> Self {
        Self {
            files,
            read: Mutex::default(),
            writing: Mutex::default(),
        }
    }

    pub(super) fn forget(&self) {
        *lock(&self.read) = ReadSoFar::default();
    }

    /// Looks at the wins, oldest first.
    pub(super) fn with_wins<T>(&self, look: impl FnOnce(&[Win]) -> T) -> io::Result<T> {
        Ok(look(self.catch_up()?.ledger.wins()))
    }

    /// Costs the same however long the history is.
    pub(super) fn record(&self, win: Win) -> io::Result<()> {
        self.append(&[Line::won_here(win)])
    }

    /// Adds the wins that the history lacks, and says how many that was.
    pub(super) fn merge(&self, imported: Vec<Win>) -> io::Result<u32> {
        let read = self.catch_up()?;
        let lines = read.ledger.lacking(imported);
        if !lines.is_empty() {
            self.append(&lines)?;
        }
        Ok(lines.len() as u32)
    }

    pub(super) fn erase(&self) -> io::Result<()> {
        let mut read = lock(&self.read);
        *read = ReadSoFar::default();
        let _writing = lock(&self.writing);
        self.files.remove(NAME)
    }

    pub(super) fn finish_writing(&self) {
        drop(lock(&self.writing));
    }

    /// Reads what has been added since the last time.
    fn catch_up(&self) -> io::Result<MutexGuard<'_, ReadSoFar>> {
        let mut read = lock(&self.read);
        // Bytes past this length may belong to a write that fails and is cut off again.
        let length = {
            let _writing = lock(&self.writing);
            self.files.length(NAME)?.unwrap_or(0)
        };
        if length < read.bytes {
            *read = ReadSoFar::default();
        }
        if length > read.bytes {
            let rest = self.files.read(NAME, read.bytes)?.take(length - read.bytes);
            let (mut lines, mut end) = (Vec::new(), read.bytes);
            for text in BufReader::new(rest).split(b'\n') {
                let text = text?;
                lines.extend(serde_json::from_slice(without_mark(&text)).ok());
                // A last line with no end is read again, as another Sidle may be writing it.
                end = Some(end + text.len() as u64 + 1)
                    .filter(|&next| next <= length)
                    .unwrap_or(end);
            }
            read.ledger.extend(lines);
            read.bytes = end;
        }
        Ok(read)
    }

    fn append(&self, lines: &[Line]) -> io::Result<()> {
        // A line torn by a power cut must not swallow the next one.
        let mut text = vec![b'\n'];
        for line in lines {
            serde_json::to_writer(&mut text, line)?;
            text.push(b'\n');
        }
        let _writing = lock(&self.writing);
        let start = usize::from(self.ends_a_line()?);
        self.files.append(NAME, &text[start..])
    }

    fn ends_a_line(&self) -> io::Result<bool> {
        let mut last = [b'\n'];
        if let Some(length @ 1..) = self.files.length(NAME)? {
            self.files.read(NAME, length - 1)?.read_exact(&mut last)?;
        }
        Ok(last == [b'\n'])
    }
}
