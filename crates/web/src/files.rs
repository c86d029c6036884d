//! The player's files in memory, and what has changed in them since they were last stored.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Read};
use std::sync::{Arc, Mutex};

use sidle_engine::Files;
use wasm_bindgen::prelude::*;

use crate::lock;

/// A file is stored as pieces, so that an append writes only what it adds.
#[wasm_bindgen(getter_with_clone)]
pub struct Change {
    pub name: String,
    /// The pieces from this byte on are void. No stored piece spans it.
    pub from: usize,
    /// What takes their place, or `None` if the file is gone.
    pub piece: Option<Vec<u8>>,
}

#[derive(Clone)]
pub(crate) struct Memory {
    /// Whether this tab is the writer, or why none can be.
    claim: Result<bool, String>,
    contents: Arc<Mutex<Contents>>,
}

#[derive(Default)]
struct Contents {
    files: BTreeMap<String, Vec<u8>>,
    changed_from: BTreeMap<String, usize>,
}

impl Contents {
    fn replace(&mut self, name: &str, bytes: Option<Vec<u8>>) -> Option<Vec<u8>> {
        self.changed_from.insert(name.to_owned(), 0);
        match bytes {
            Some(bytes) => self.files.insert(name.to_owned(), bytes),
            None => self.files.remove(name),
        }
    }

    /// Gives the length that the file had.
    fn extend(&mut self, name: &str, bytes: &[u8]) -> usize {
        let file = self.files.entry(name.to_owned()).or_default();
        file.extend_from_slice(bytes);
        file.len() - bytes.len()
    }
}

impl Memory {
    pub(crate) fn new(claim: Result<bool, String>) -> Self {
        let contents = Arc::default();
        Self { claim, contents }
    }

    pub(crate) fn restore(&self, name: &str, piece: &[u8]) {
        lock(&self.contents).extend(name, piece);
    }

    pub(crate) fn take_changes(&self) -> Vec<Change> {
        let mut contents = lock(&self.contents);
        let changed = std::mem::take(&mut contents.changed_from);
        let change = |(name, from): (String, usize)| {
            let piece = contents.files.get(&name).and_then(|file| file.get(from..));
            let piece = piece.map(<[u8]>::to_vec);
            Change { name, from, piece }
        };
        changed.into_iter().map(change).collect()
    }
}

/// Copies only what is asked for, which may be one line of a long history.
struct Reader<'a> {
    memory: &'a Memory,
    name: String,
    at: usize,
}

impl Read for Reader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let contents = lock(&self.memory.contents);
        let file = contents.files.get(&self.name).ok_or(ErrorKind::NotFound)?;
        let count = file.get(self.at..).unwrap_or_default().read(buffer)?;
        self.at += count;
        Ok(count)
    }
}

impl Files for Memory {
    fn claim(&self) -> io::Result<bool> {
        self.claim.clone().map_err(io::Error::other)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        Ok(lock(&self.contents).files.keys().cloned().collect())
    }

    fn length(&self, name: &str) -> io::Result<Option<u64>> {
        let contents = lock(&self.contents);
        Ok(contents.files.get(name).map(|file| file.len() as u64))
    }

    fn read(&self, name: &str, from: u64) -> io::Result<Box<dyn Read + '_>> {
        self.length(name)?.ok_or(ErrorKind::NotFound)?;
        let (name, at) = (name.to_owned(), usize::try_from(from).unwrap_or(usize::MAX));
        Ok(Box::new(Reader {
            memory: self,
            name,
            at,
        }))
    }

    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        lock(&self.contents).replace(name, Some(contents.to_vec()));
        Ok(())
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut contents = lock(&self.contents);
        let end = contents.extend(name, bytes);
        contents.changed_from.entry(name.to_owned()).or_insert(end);
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let mut contents = lock(&self.contents);
        let bytes = contents.replace(from, None).ok_or(ErrorKind::NotFound)?;
        contents.replace(to, Some(bytes));
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        lock(&self.contents).replace(name, None);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changes(files: &Memory) -> Vec<String> {
        let show = |Change { name, from, piece }| {
            let piece = piece.map_or("gone".into(), |bytes| String::from_utf8(bytes).unwrap());
            format!("{name} {from} {piece}")
        };
        files.take_changes().into_iter().map(show).collect()
    }

    #[test]
    fn an_append_stores_only_what_it_adds() {
        let files = Memory::new(Ok(true));
        files.restore("log", b"ab");
        files.restore("log", b"c");
        assert!(changes(&files).is_empty());
        files.append("log", b"d").unwrap();
        files.append("log", b"e").unwrap();
        assert_eq!(changes(&files), ["log 3 de"]);
        assert!(changes(&files).is_empty());
    }

    #[test]
    fn any_other_change_voids_every_piece() {
        let files = Memory::new(Ok(true));
        files.restore("log", b"abc");
        files.append("log", b"d").unwrap();
        files.remove("log").unwrap();
        files.append("log", b"e").unwrap();
        files.write("scratch", b"new").unwrap();
        files.rename("scratch", "save").unwrap();
        assert_eq!(changes(&files), ["log 0 e", "save 0 new", "scratch 0 gone"]);
    }
}
