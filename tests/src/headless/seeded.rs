//! A backend whose fresh deals can be repeated. It has no storage.

use std::io;
use std::io::{ErrorKind, Read};
use std::sync::Arc;

use sidle_engine::{Backend, Entropy, Files, Scheduler};

use super::device::SharedDevice;

pub(super) struct Fixed(pub(super) u64);

pub(super) fn seeded_backend(seed: u64) -> Backend {
    Backend::with_ports(
        Arc::new(SharedDevice::default()),
        Fixed(seed),
        Fixed(seed),
        Fixed(seed),
    )
}

impl Entropy for Fixed {
    fn draw(&self) -> io::Result<u64> {
        Ok(self.0)
    }
}

impl Scheduler for Fixed {
    fn steady_ms(&self) -> u64 {
        0
    }
}

fn no_storage<T>() -> io::Result<T> {
    Err(ErrorKind::Unsupported.into())
}

impl Files for Fixed {
    fn claim(&self) -> io::Result<()> {
        no_storage()
    }

    fn names(&self) -> io::Result<Vec<String>> {
        no_storage()
    }

    fn length(&self, _: &str) -> io::Result<Option<u64>> {
        no_storage()
    }

    fn read(&self, _: &str, _: u64) -> io::Result<Box<dyn Read + '_>> {
        no_storage()
    }

    fn write(&self, _: &str, _: &[u8]) -> io::Result<()> {
        no_storage()
    }

    fn append(&self, _: &str, _: &[u8]) -> io::Result<()> {
        no_storage()
    }

    fn rename(&self, _: &str, _: &str) -> io::Result<()> {
        no_storage()
    }

    fn remove(&self, _: &str) -> io::Result<()> {
        no_storage()
    }
}
