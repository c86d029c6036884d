//! `history.jsonl`: one win per line, only ever added to, and read only when it is asked for.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use sidle_protocol::Solve;

use super::history_index;
use super::history_line::{HISTORY, Line, Listing};
use super::ledger::Ledger;
use crate::history::{Gist, History};
use crate::{Files, lock};

/// Where an erased history waits for as long as it can be brought back.
const ASIDE: &str = "history.erased.jsonl";

/// Whoever needs both locks takes `read` first.
pub(super) struct HistoryFile {
    files: Arc<dyn Files>,
    read: Mutex<ReadSoFar>,
    /// Held only while a file changes, so that a win never waits for a long read.
    writing: Mutex<()>,
    /// What was read may no longer be so. Saying that must not wait for a long read either.
    is_stale: AtomicBool,
}

#[derive(Default)]
struct ReadSoFar {
    ledger: Ledger,
    bytes: u64,
    has_index_misled: bool,
}

struct OnDisk<'a>(&'a Ledger, &'a dyn Files);

impl History for OnDisk<'_> {
    fn entries(&self) -> &[Gist] {
        self.0.entries()
    }

    fn win(&self, place: usize) -> io::Result<Solve> {
        let mut win = self.0.listing(place).read(self.1)?;
        win.repeat = self.entries()[place].repeat;
        Ok(win)
    }
}

impl HistoryFile {
    pub(super) fn new(files: Arc<dyn Files>) -> Self {
        Self {
            files,
            read: Mutex::default(),
            writing: Mutex::default(),
            is_stale: AtomicBool::default(),
        }
    }

    pub(super) fn forget(&self) {
        self.is_stale.store(true, Relaxed);
    }

    /// The index is brought up to date too, if this Sidle `may_write`.
    pub(super) fn look<T>(
        &self,
        may_write: bool,
        mut look: impl FnMut(&dyn History) -> io::Result<T>,
    ) -> io::Result<T> {
        let mut read = lock(&self.read);
        if self.is_stale.swap(false, Relaxed) {
            *read = ReadSoFar::default();
        }
        let mut attempt = |read: &mut ReadSoFar| {
            self.catch_up(read, may_write)?;
            look(&OnDisk(&read.ledger, &*self.files))
        };
        match attempt(&mut read) {
            // Someone has edited the file.
            Err(cause) if cause.kind() == ErrorKind::InvalidData => {
                *read = ReadSoFar {
                    has_index_misled: true,
                    ..ReadSoFar::default()
                };
                attempt(&mut read)
            }
            seen => seen,
        }
    }

    pub(super) fn set_aside(&self) -> io::Result<()> {
        self.bring_back()?;
        self.rearrange(|files| match files.length(HISTORY)? {
            Some(_) => files.rename(HISTORY, ASIDE),
            None => Ok(()),
        })
    }

    /// Wins made since go to its end. After a kill some may be there twice, and are listed once.
    pub(super) fn bring_back(&self) -> io::Result<()> {
        if self.files.length(ASIDE)?.is_none() {
            return Ok(());
        }
        self.rearrange(|files| {
            if files.length(HISTORY)?.is_some() {
                let mut since = vec![b'\n'];
                files.read(HISTORY, 0)?.read_to_end(&mut since)?;
                files.append(ASIDE, &since)?;
            }
            files.rename(ASIDE, HISTORY)
        })
    }

    pub(super) fn destroy_aside(&self) -> io::Result<()> {
        self.files.remove(ASIDE)
    }

    fn rearrange(&self, change: impl FnOnce(&dyn Files) -> io::Result<()>) -> io::Result<()> {
        let mut read = lock(&self.read);
        *read = ReadSoFar::default();
        let _writing = lock(&self.writing);
        history_index::remove(&*self.files)?;
        change(&*self.files)
    }

    pub(super) fn finish_writing(&self) {
        drop(lock(&self.writing));
    }

    /// Reads what has been added since the last time.
    fn catch_up(&self, read: &mut ReadSoFar, may_write: bool) -> io::Result<()> {
        let files = &*self.files;
        // Bytes past this length may belong to a write that fails and is cut off again.
        let length = {
            let _writing = lock(&self.writing);
            files.length(HISTORY)?.unwrap_or(0)
        };
        if length < read.bytes {
            *read = ReadSoFar::default();
        }
        let mut listings = Vec::new();
        if read.bytes == 0 {
            let index = (!read.has_index_misled).then(|| history_index::load(files));
            listings = index.flatten().unwrap_or_default();
            if listings.is_empty() && may_write {
                self.change_index(history_index::remove);
            }
        }
        let from = listings.last().map_or(read.bytes, |last| last.end);
        let mut start = from;
        if from < length {
            let rest = files.read(HISTORY, from)?.take(length - from);
            for text in BufReader::new(rest).split(b'\n') {
                let text = text?;
                let end = start + text.len() as u64 + 1;
                listings.extend(Line::parse(&text).map(|line| line.listed(start, end)));
                // A last line with no end is read again, as another Sidle may be writing it.
                start = if end <= length { end } else { start };
            }
            if may_write {
                let whole = &listings[..listings.partition_point(|it| it.end <= start)];
                self.change_index(|files| history_index::extend(files, from, whole));
            }
        }
        if !listings.is_empty() {
            read.ledger.extend(&listings);
        }
        read.bytes = start;
        Ok(())
    }

    /// A failure costs only time, at the next launch.
    fn change_index(&self, change: impl FnOnce(&dyn Files) -> io::Result<()>) {
        let _writing = lock(&self.writing);
        let _ = change(&*self.files);
    }

    /// Costs the same however long the history is.
    pub(super) fn append(&self, wins: Vec<Solve>, unchecked: bool) -> io::Result<()> {
        if wins.is_empty() {
            return Ok(());
        }
        let _writing = lock(&self.writing);
        let from = self.files.length(HISTORY)?.unwrap_or(0);
        // A line torn by a power cut must not swallow the next one.
        let mut text = Vec::from_iter((!self.ends_a_line(from)?).then_some(b'\n'));
        let mut listings: Vec<Listing> = Vec::new();
        for line in wins.into_iter().map(|win| Line { win, unchecked }) {
            let start = from + text.len() as u64;
            serde_json::to_writer(&mut text, &line)?;
            text.push(b'\n');
            listings.push(line.listed(start, from + text.len() as u64));
        }
        self.files.append(HISTORY, &text)?;
        let _ = history_index::extend(&*self.files, from, &listings);
        Ok(())
    }

    fn ends_a_line(&self, length: u64) -> io::Result<bool> {
        let mut last = [b'\n'];
        if length > 0 {
            self.files
                .read(HISTORY, length - 1)?
                .read_exact(&mut last)?;
        }
        Ok(last == [b'\n'])
    }
}
