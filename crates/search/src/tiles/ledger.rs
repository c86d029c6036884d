//! What is proven so far about each position of a solve.

use std::collections::HashMap;

use sidle_rules::tiles::{Board, Push};
use sidle_rules::{Direction, Metric};

use super::route::{length, merged};
use crate::Failure;
use crate::meter::Meter;

/// Bounds on the moves still needed in one position.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub board: Board,
    pub lower: u32,
    pub upper: u32,
    /// The first push of a route of `upper` moves.
    pub first: Option<Push>,
}

impl Known {
    pub(super) fn is_exact(&self) -> bool {
        self.lower == self.upper
    }
}

/// Position `i` is the one before push `i`. A position that comes up twice has one entry.
pub(super) struct Ledger<'a> {
    pub pushes: &'a [Push],
    pub metric: Metric,
    entries: Vec<Known>,
    entry_numbers: Vec<usize>,
}

impl<'a> Ledger<'a> {
    pub(super) fn new(
        start: &Board,
        pushes: &'a [Push],
        metric: Metric,
        meter: &mut Meter,
    ) -> Result<Self, Failure> {
        let mut entries = Vec::new();
        let mut numbers = HashMap::with_capacity(pushes.len() + 1);
        let mut number_of = |board| {
            *numbers.entry(board).or_insert_with(|| {
                entries.push(Known {
                    board,
                    lower: 0,
                    upper: u32::MAX,
                    first: None,
                });
                entries.len() - 1
            })
        };
        let mut board = *start;
        let mut entry_numbers = vec![number_of(board)];
        for &push in pushes {
            meter.count(4)?;
            board = board.after(push).ok_or(Failure::Unsolvable)?;
            entry_numbers.push(number_of(board));
        }
        Ok(Self {
            pushes,
            metric,
            entries,
            entry_numbers,
        })
    }

    pub(super) fn positions(&self) -> std::ops::Range<usize> {
        0..self.entry_numbers.len()
    }

    pub(super) fn at(&self, position: usize) -> &Known {
        &self.entries[self.entry_numbers[position]]
    }

    fn at_mut(&mut self, position: usize) -> &mut Known {
        &mut self.entries[self.entry_numbers[position]]
    }

    /// Whether the positions on both sides of a push are known exactly.
    pub(super) fn is_settled(&self, push: usize) -> bool {
        self.at(push).is_exact() && self.at(push + 1).is_exact()
    }

    pub(super) fn note_at_least(&mut self, position: usize, moves: u32) {
        let entry = self.at_mut(position);
        entry.lower = entry.lower.max(moves);
    }

    pub(super) fn note_route(&mut self, position: usize, steps: &[Direction]) {
        let first = merged(steps).first().copied();
        self.note_at_most(position, length(steps, self.metric), first);
    }

    pub(super) fn note_shortest(&mut self, position: usize, steps: &[Direction]) {
        self.note_route(position, steps);
        self.note_at_least(position, length(steps, self.metric));
    }

    fn note_at_most(&mut self, position: usize, moves: u32, first: Option<Push>) {
        let entry = self.at_mut(position);
        if moves < entry.upper {
            (entry.upper, entry.first) = (moves, first);
        }
    }

    /// Shares bounds across one push: its two sides differ by no more than it costs.
    pub(super) fn share_across(&mut self, index: usize) {
        let push = self.pushes[index];
        let cost = push.cost(self.metric);
        for (here, there, first) in [
            (index, index + 1, push),
            (index + 1, index, push.reversed()),
        ] {
            let Known { lower, upper, .. } = *self.at(there);
            self.note_at_least(here, lower.saturating_sub(cost));
            self.note_at_most(here, upper.saturating_add(cost), Some(first));
        }
    }

    pub(super) fn share_all(&mut self) {
        let indices = 0..self.pushes.len();
        for index in indices.clone().rev().chain(indices) {
            self.share_across(index);
        }
    }
}
