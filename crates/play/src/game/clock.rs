//! A solve's time, computed from timestamps so that late ticks can't skew it.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// Time from earlier stretches; `None` until the first move.
    banked_ms: Option<u32>,
    running_since_ms: Option<u64>,
}

impl Clock {
    pub(crate) fn stopped_at(banked_ms: Option<u32>) -> Self {
        Self {
            banked_ms,
            running_since_ms: None,
        }
    }

    pub(crate) fn start(&mut self, steady_ms: u64) {
        self.banked_ms.get_or_insert(0);
        self.running_since_ms.get_or_insert(steady_ms);
    }

    /// Pauses or resumes. A clock that was never started stays at rest.
    pub(crate) fn run(&mut self, running: bool, steady_ms: u64) {
        if !running {
            *self = Self::stopped_at(self.elapsed_ms(steady_ms));
        } else if self.banked_ms.is_some() {
            self.start(steady_ms);
        }
    }

    pub(crate) fn elapsed_ms(self, steady_ms: u64) -> Option<u32> {
        let stretch = self
            .running_since_ms
            .map_or(0, |since| steady_ms.saturating_sub(since));
        Some(
            self.banked_ms?
                .saturating_add(stretch.try_into().unwrap_or(u32::MAX)),
        )
    }

    /// `None` while the clock is at rest.
    pub fn running_ms(self, steady_ms: u64) -> Option<u32> {
        self.running_since_ms.and(self.elapsed_ms(steady_ms))
    }
}
