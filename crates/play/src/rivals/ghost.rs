//! A rival's progress by the player's clock. It is the share of their moves, and so gives none away.

use std::rc::Rc;

use sidle_protocol::race::Trace;
use sidle_words::{Text, text};

use super::{name, result_of};
use crate::context::Context;
use crate::event::Event;
use crate::game::{Attempt, Clock};
use crate::outbox::Timer;
use crate::view::GhostView;

const STEPS: usize = 40;
/// It is spoken of when it is half way, and when it has finished.
const SPOKEN_STEPS: [usize; 2] = [STEPS / 2, STEPS];

pub(crate) struct Ghost {
    name: Text,
    result: Text,
    /// When it had made each step. Empty for a solve that had no clock.
    steps_ms: Rc<[u32]>,
    /// How far it was when the last event came.
    steps: usize,
    waking: Timer,
}

impl Ghost {
    pub(crate) fn new(theirs: &Trace, own: &Attempt, cx: &Context) -> Self {
        let times_ms = theirs
            .replay(&own.puzzle().start)
            .unwrap_or_default()
            .times_ms;
        let at_step = |whole_ms: u32, step: usize| match times_ms.len() {
            0 => (u64::from(whole_ms) * step as u64 / STEPS as u64) as u32,
            moves => times_ms[(step * moves).div_ceil(STEPS) - 1],
        };
        let all = |whole_ms| (1..=STEPS).map(move |step| at_step(whole_ms, step));
        let name = name(theirs, &cx.profile);
        let mut ghost = Self {
            result: result_of(name.clone(), theirs.totals, own.game()),
            name,
            steps_ms: theirs.totals.time_ms().into_iter().flat_map(all).collect(),
            steps: 0,
            waking: Timer::default(),
        };
        ghost.steps = ghost.view(own.clock).steps_at(cx.now.steady_ms);
        ghost
    }

    pub(crate) fn view(&self, clock: Clock) -> GhostView {
        GhostView {
            label: self.result.clone(),
            clock,
            steps_ms: Rc::clone(&self.steps_ms),
        }
    }

    pub(crate) fn standing(&self) -> Text {
        text!("sentence", words = &self.result).then_if(self.steps > 0, self.progress(self.steps))
    }

    fn progress(&self, steps: usize) -> Text {
        text!(
            "race-progress",
            name = &self.name,
            percent = steps * 100 / STEPS
        )
    }

    pub(crate) fn hear(&mut self, event: &Event) {
        self.waking.rings(event);
    }

    pub(crate) fn follow(&mut self, clock: Clock, cx: &mut Context) {
        let (before, now) = (self.steps, cx.now.steady_ms);
        self.steps = self.view(clock).steps_at(now);
        if let Some(passed) = SPOKEN_STEPS
            .into_iter()
            .rfind(|it| (before + 1..=self.steps).contains(it))
        {
            cx.say(self.progress(passed));
        }
        let next = SPOKEN_STEPS.into_iter().find(|&it| it > self.steps);
        let due_ms = next.and_then(|it| self.steps_ms.get(it - 1));
        match due_ms.zip(clock.running_ms(now)) {
            Some(_) if self.waking.is_set() => {}
            Some((due_ms, elapsed_ms)) => {
                self.waking = cx.outbox.timer((due_ms - elapsed_ms).min(60_000))
            }
            None => self.waking = Timer::default(),
        }
    }
}
