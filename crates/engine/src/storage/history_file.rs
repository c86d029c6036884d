//! The history: one solve per line, only ever added to, and read when first needed.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use sidle_protocol::{Fingerprint, Win};

use super::disk;

pub(super) struct HistoryFile {
    path: PathBuf,
    loaded: Option<Solves>,
}

#[derive(Default)]
struct Solves {
    oldest_first: Vec<Win>,
    puzzles: HashSet<Fingerprint>,
}

impl HistoryFile {
    pub(super) fn new(folder: &Path) -> Self {
        Self {
            path: folder.join("history.jsonl"),
            loaded: None,
        }
    }

    pub(super) fn forget(&mut self) {
        self.loaded = None;
    }

    pub(super) fn solves(&mut self) -> io::Result<&[Win]> {
        Ok(&self.load()?.oldest_first)
    }

    pub(super) fn record(&mut self, mut solve: Win) -> io::Result<()> {
        if self
            .solves()?
            .iter()
            .any(|known| identity(known) == identity(&solve))
        {
            return Ok(());
        }
        let puzzle = fingerprint(&solve);
        solve.solve.repeat |= self.load()?.puzzles.contains(&puzzle);
        append(&self.path, std::slice::from_ref(&solve))?;
        let solves = self.load()?;
        let is_earlier = |other: &Win| other.solve.finished_ms <= solve.solve.finished_ms;
        let place = solves.oldest_first.partition_point(is_earlier);
        solves.oldest_first.insert(place, solve);
        solves.puzzles.insert(puzzle);
        Ok(())
    }

    pub(super) fn merge(&mut self, mut imported: Vec<Win>) -> io::Result<u32> {
        let mut known: HashSet<_> = self.solves()?.iter().map(identity).collect();
        imported.retain(|solve| known.insert(identity(solve)));
        let added = imported.len() as u32;
        if added > 0 {
            append(&self.path, &imported)?;
            imported.splice(..0, self.loaded.take().unwrap_or_default().oldest_first);
            self.loaded = Some(Solves::arrange(imported));
        }
        Ok(added)
    }

    pub(super) fn erase(&mut self) -> io::Result<()> {
        self.forget();
        disk::remove(&self.path)
    }

    fn load(&mut self) -> io::Result<&mut Solves> {
        let solves = match self.loaded.take() {
            Some(solves) => solves,
            None => Solves::arrange(read(&self.path)?),
        };
        Ok(self.loaded.insert(solves))
    }
}

impl Solves {
    /// Two devices may each have called their win of a puzzle the first. The earlier one was.
    fn arrange(mut solves: Vec<Win>) -> Self {
        solves.sort_by_key(|win| win.solve.finished_ms);
        let (mut puzzles, mut first_wins) = (HashSet::new(), HashSet::new());
        for solve in &mut solves {
            let puzzle = fingerprint(solve);
            puzzles.insert(puzzle);
            solve.solve.repeat = solve.solve.repeat || !first_wins.insert(puzzle);
        }
        Self {
            oldest_first: solves,
            puzzles,
        }
    }
}

/// A stored solve, unless it is damaged or its moves don't win.
pub(super) fn read_solve(json: &[u8]) -> Option<Win> {
    serde_json::from_slice(json).ok().filter(Win::is_sound)
}

fn identity(win: &Win) -> (i64, u32, Fingerprint) {
    (win.solve.finished_ms, win.solve.time_ms, fingerprint(win))
}

fn fingerprint(win: &Win) -> Fingerprint {
    Fingerprint::of(&win.solve.puzzle.start)
}

fn read(path: &Path) -> io::Result<Vec<Win>> {
    let mut solves = Vec::new();
    if let Some(file) = disk::if_present(File::open(path))? {
        for line in BufReader::new(file).split(b'\n') {
            solves.extend(read_solve(disk::without_mark(&line?)));
        }
    }
    Ok(solves)
}

/// Adds all of `solves` or, if the disk refuses, none.
fn append(path: &Path, solves: &[Win]) -> io::Result<()> {
    // Not append mode, in which Windows can't cut a failed write off again.
    let mut options = File::options();
    let mut file = options.read(true).write(true).create(true).open(path)?;
    let old_length = file.metadata()?.len();
    let mut last_byte = [b'\n'];
    if old_length > 0 {
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last_byte)?;
    }
    // A line torn by a power cut must not swallow the next one.
    let mut lines = if last_byte == [b'\n'] {
        vec![]
    } else {
        vec![b'\n']
    };
    for solve in solves {
        serde_json::to_writer(&mut lines, solve)?;
        lines.push(b'\n');
    }
    if let Err(cause) = file.write_all(&lines).and_then(|()| file.sync_all()) {
        let _ = file.set_len(old_length);
        return Err(cause);
    }
    if old_length == 0 {
        disk::sync_folder_of(path);
    }
    Ok(())
}
