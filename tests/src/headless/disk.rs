//! A real data folder, whose writes fail when the test says so.

use std::io;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use serde_json::{Map, Value};
use sidle_engine::{Files, Folder};

use super::device::SharedDevice;

pub(super) struct Disk {
    folder: Folder,
    device: SharedDevice,
}

impl Disk {
    pub(super) fn new(path: &Path, device: SharedDevice) -> Self {
        let folder = Folder::new(path.into(), Arc::new(device.clone()));
        Self { folder, device }
    }

    fn to_change(&self) -> io::Result<&Folder> {
        let mut device = self.device.lock();
        if device.is_disk_full || device.writes_left == Some(0) {
            return Err(io::Error::other("the disk is full"));
        }
        device.writes_left = device.writes_left.map(|left| left - 1);
        Ok(&self.folder)
    }

    fn to_write(&self, contents: &[u8]) -> io::Result<&Folder> {
        self.device.lock().bytes_written += contents.len();
        self.to_change()
    }
}

impl Files for Disk {
    fn claim(&self) -> io::Result<()> {
        self.folder.claim()
    }

    fn release(&self) {
        self.folder.release();
    }

    fn names(&self) -> io::Result<Vec<String>> {
        self.folder.names()
    }

    fn length(&self, name: &str) -> io::Result<Option<u64>> {
        self.folder.length(name)
    }

    fn read(&self, name: &str, from: u64) -> io::Result<Box<dyn Read + '_>> {
        self.folder.read(name, from)
    }

    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.to_write(contents)?.write(name, contents)
    }

    fn write_store(&self, name: &str, entries: Map<String, Value>) -> io::Result<()> {
        self.to_change()?.write_store(name, entries)
    }

    fn append(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        self.to_write(contents)?.append(name, contents)
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.to_change()?.rename(from, to)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.to_change()?.remove(name)
    }
}
