//! `history.index`: a short listing for each win, so that a long history opens without being read.
//!
//! It holds nothing of its own, so whenever it is in doubt it is deleted and made again.

use std::io::{self, BufRead, BufReader, Read};

use super::history_line::{HISTORY, Line, Listing};
use crate::Files;

const NAME: &str = "history.index";
const LONGEST_LISTING: u64 = 512;

/// `None` if it is missing or damaged, if its last listing does not match the history, or if a line
/// that it passed over can now be read.
pub(super) fn load(files: &dyn Files) -> Option<Vec<Listing>> {
    let text = read_from(files, 0)
        .ok()
        .filter(|text| text.ends_with(b"\n"))?;
    let listings = serde_json::Deserializer::from_slice(&text).into_iter();
    let listings: Vec<Listing> = listings.collect::<Result<_, _>>().ok()?;
    listings.last()?.read(files).ok()?;
    let ends = std::iter::once(0).chain(listings.iter().map(|it| it.end));
    for (from, next) in ends.zip(&listings).filter(|(from, it)| *from < it.start) {
        let passed_over = files.read(HISTORY, from).ok()?.take(next.start - from);
        for text in BufReader::new(passed_over).split(b'\n') {
            if Line::parse(&text.ok()?).is_some() {
                return None;
            }
        }
    }
    Some(listings)
}

/// Adds those of `listings` that it lacks, unless that would leave a hole. They are all that the
/// history has from the byte `from` on.
pub(super) fn extend(files: &dyn Files, from: u64, listings: &[Listing]) -> io::Result<()> {
    let end = end(files)?;
    let mut text = Vec::new();
    for listing in listings.iter().filter(|it| from <= end && end <= it.start) {
        serde_json::to_writer(&mut text, listing)?;
        text.push(b'\n');
    }
    if text.is_empty() {
        return Ok(());
    }
    files.append(NAME, &text)
}

pub(super) fn remove(files: &dyn Files) -> io::Result<()> {
    files.remove(NAME)
}

/// How much of the history it covers.
fn end(files: &dyn Files) -> io::Result<u64> {
    let Some(length) = files.length(NAME)? else {
        return Ok(0);
    };
    let tail = read_from(files, length.saturating_sub(LONGEST_LISTING))?;
    let whole = tail.strip_suffix(b"\n").unwrap_or_default();
    let last = whole.rsplit(|&byte| byte == b'\n').next();
    Ok(serde_json::from_slice::<Listing>(last.unwrap_or_default())?.end)
}

fn read_from(files: &dyn Files, from: u64) -> io::Result<Vec<u8>> {
    let mut text = Vec::new();
    files.read(NAME, from)?.read_to_end(&mut text)?;
    Ok(text)
}
