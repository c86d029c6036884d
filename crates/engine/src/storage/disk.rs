//! File operations that survive a kill or a power cut.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::Path;

/// Room for an export of some 100,000 solves.
pub(super) const LARGEST_FILE_MIB: usize = 128;

/// The bytes without a text editor's byte-order mark, or `None` if there are too many.
pub(super) fn read_limited(source: impl Read) -> io::Result<Option<Vec<u8>>> {
    const LIMIT: usize = LARGEST_FILE_MIB << 20;
    let mut bytes = Vec::new();
    source.take(LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > LIMIT {
        return Ok(None);
    }
    bytes.drain(..bytes.len() - without_mark(&bytes).len());
    Ok(Some(bytes))
}

pub(super) fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// Turns a missing file into `None`.
pub(super) fn if_present<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    if_present(fs::remove_file(path)).map(drop)
}

/// Gives `path` these contents, whole or not at all.
pub(super) fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let draft = path.with_extension("draft");
    fs::write(&draft, contents)?;
    move_into_place(&draft, path)
}

pub(super) fn move_into_place(draft: &Path, path: &Path) -> io::Result<()> {
    // Windows syncs only a file that is open for writing.
    File::options().write(true).open(draft)?.sync_all()?;
    fs::rename(draft, path)?;
    sync_folder_of(path);
    Ok(())
}

/// Makes a new name last. Not every system can sync a folder, and the contents are safe already.
pub(super) fn sync_folder_of(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        let _ = folder.sync_all();
    }
}
