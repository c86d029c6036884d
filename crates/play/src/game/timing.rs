//! What the time of each move says about a solve.

use std::ops::Range;

/// A wait is a pause if it is this long, and this many times the solve's usual wait.
const LONG_MS: u32 = 2000;
const LONG_FACTOR: u32 = 4;

/// The clock's reading at each move; empty for a solve from before these were kept.
#[derive(Clone, Copy)]
pub(crate) struct Timing<'a>(pub(super) &'a [u32]);

#[derive(Clone, Copy)]
pub(crate) struct Pause {
    /// The move that ended it, from 0.
    pub(crate) before: usize,
    pub(crate) length_ms: u32,
}

impl Timing<'_> {
    pub(crate) fn is_known(self) -> bool {
        !self.0.is_empty()
    }

    /// From the move before these to the last of them.
    pub(crate) fn split_ms(self, moves: Range<usize>) -> Option<u32> {
        let after = |count: usize| {
            count
                .checked_sub(1)
                .map_or(Some(0), |it| self.0.get(it).copied())
        };
        // Each reading is cut to a hundredth first, so that splits add up to their total.
        let split = (after(moves.end)? / 10).saturating_sub(after(moves.start)? / 10) * 10;
        self.is_known().then_some(split)
    }

    /// The longest pause before any of these moves.
    pub(crate) fn long_pause(self, moves: Range<usize>) -> Option<Pause> {
        let wait = |before: usize| {
            Some(Pause {
                before,
                length_ms: self.split_ms(before..before + 1)?,
            })
        };
        let mut waits: Vec<u32> = (1..self.0.len())
            .filter_map(wait)
            .map(|it| it.length_ms)
            .collect();
        let middle = waits.len().checked_sub(1)? / 2;
        let usual = *waits.select_nth_unstable(middle).1;
        let longest = moves.filter_map(wait).max_by_key(|pause| pause.length_ms)?;
        (longest.length_ms >= LONG_MS.max(usual.saturating_mul(LONG_FACTOR))).then_some(longest)
    }
}
