//! Reading a file that may be huge, or that a text editor has been at.

use std::io::{self, Read};

/// Of a save, or of one solve. A history has no limit, since it is never held whole.
pub(super) const LARGEST_MIB: usize = 128;

/// All the bytes, or `None` if there are too many.
pub(super) fn read_limited(source: impl Read) -> io::Result<Option<Vec<u8>>> {
    const LIMIT: usize = LARGEST_MIB << 20;
    let mut bytes = Vec::new();
    source.take(LIMIT as u64 + 1).read_to_end(&mut bytes)?;
    Ok(Some(bytes).filter(|bytes| bytes.len() <= LIMIT))
}

/// Drops a byte-order mark.
pub(super) fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}
