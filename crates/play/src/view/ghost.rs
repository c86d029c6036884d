//! The bar that shows how far a rival had come.

use std::rc::Rc;

use sidle_words::Text;

use crate::game::Clock;

/// The page moves it on its own, so that a step redraws nothing else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GhostView {
    /// Whose it is, and the result to beat.
    pub label: Text,
    pub clock: Clock,
    /// The clock's reading at each of its equal steps. Empty for a solve that had no clock.
    pub steps_ms: Rc<[u32]>,
}

impl GhostView {
    pub fn steps_at(&self, steady_ms: u64) -> usize {
        let passed = |elapsed_ms| self.steps_ms.partition_point(|&it| it <= elapsed_ms);
        self.clock.elapsed_ms(steady_ms).map_or(0, passed)
    }

    /// `None` while the clock is at rest, and after the last step.
    pub fn next_step_ms(&self, steady_ms: u64) -> Option<u32> {
        Some(self.steps_ms.get(self.steps_at(steady_ms))? - self.clock.running_ms(steady_ms)?)
    }
}
