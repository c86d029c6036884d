//! A hard step's model, played before the player is asked for it.

use sidle_protocol::rules::{Move, Position};

use super::judge::Judge;
use crate::context::Context;
use crate::event::Event;
use crate::outbox::Timer;

/// Time to read the task before anything moves, and to see how it ended.
const REST_MS: u32 = 2000;
const MOVE_MS: u32 = 750;

pub(super) struct Demo {
    /// How many of the model's moves have been made.
    made: usize,
    next: Timer,
}

impl Demo {
    pub(super) fn start(cx: &mut Context) -> Self {
        Self {
            made: 0,
            next: cx.outbox.timer(REST_MS),
        }
    }

    pub(super) fn has_begun(&self) -> bool {
        self.made > 0
    }

    /// Says whether it is over.
    pub(super) fn hear(&mut self, event: &Event, judge: &Judge, cx: &mut Context) -> bool {
        if self.next.rings(event) {
            self.made += 1;
            self.next = cx.outbox.timer(if self.made < judge.model.len() {
                MOVE_MS
            } else {
                REST_MS
            });
        }
        self.made > judge.model.len()
    }

    /// The position that it has reached, and the moves to come.
    pub(super) fn place<'a>(&self, judge: &'a Judge) -> Option<(Position, &'a [Move])> {
        let (made, rest) = judge.model.split_at_checked(self.made)?;
        Some((judge.start.after_all(made)?, rest))
    }
}
