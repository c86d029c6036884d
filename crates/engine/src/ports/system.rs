//! The operating system's clock and randomness.

use std::io;
use std::sync::LazyLock;
use std::time::Instant;

use rand::TryRng;
use rand::rngs::SysRng;

use super::{Entropy, Scheduler};

pub(crate) struct System;

impl Scheduler for System {
    fn steady_ms(&self) -> u64 {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        START.elapsed().as_millis() as u64
    }
}

impl Entropy for System {
    fn draw(&self) -> io::Result<u64> {
        (SysRng.try_next_u64()).map_err(|cause| io::Error::other(cause.to_string()))
    }
}
