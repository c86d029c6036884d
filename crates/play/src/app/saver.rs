//! Keeps the save less than a second old, and brings each win to the history.

use sidle_protocol::commands::{Leave, RecordWin, SaveClock, SaveState};
use sidle_protocol::{Fault, Lane, Signal, Win};

use crate::context::Context;
use crate::event::Event;
use crate::notices::Subject;
use crate::outbox::{Job, Timer};
use crate::profile::Profile;

/// Moves are saved together this long after the first, so no move waits for the disk.
const GATHER_MS: u32 = 300;
const CLOCK_SAVE_MS: u32 = 800;
const RETRY_MS: u32 = 30_000;

#[derive(Default)]
pub(super) struct Saver {
    can_save: bool,
    /// What the disk was last given.
    sent: Profile,
    /// Only one of these two is on its way at a time, because calls can overtake each other.
    saving: Job<SaveState>,
    saving_clock: Job<SaveClock>,
    has_failed: bool,
    /// The clock's own file has refused a write, so the clock goes with whole saves.
    has_clock_failed: bool,
    gathering: Timer,
    /// Saves though nothing has changed: the clock is running, or the last write failed.
    again: Timer,
    /// The win last sent to the history. One that fails is tried again after the next good save.
    recording: Option<(Win, Job<RecordWin>)>,
    /// When the history last refused a win, and how many times in a row it has.
    refusals: (u64, u32),
    is_closing: bool,
}

impl Saver {
    pub(super) fn new(can_save: bool, cx: &Context) -> Self {
        let sent = cx.profile.clone();
        Self {
            can_save,
            sent,
            ..Self::default()
        }
    }

    /// `None` while a save that was not to wait is still under way.
    pub(super) fn is_saved(&self, cx: &Context) -> Option<bool> {
        let is_done = !self.is_saving() && !cx.is_save_urgent;
        is_done.then_some(self.can_save && !self.has_failed)
    }

    /// Whether this is one of its own alarms, or one more good save in a row.
    pub(super) fn is_routine(&self, event: &Event) -> bool {
        let is_saved = self.saving.succeeds(event) || self.saving_clock.succeeds(event);
        self.gathering.awaits(event) || self.again.awaits(event) || is_saved && !self.has_failed
    }

    pub(super) fn hear(&mut self, event: &Event, cx: &mut Context) {
        self.is_closing |= *event == Event::Signal(Signal::Closing);
        cx.is_save_urgent |= self.gathering.rings(event) || self.again.rings(event);
        if let Some(Err(_)) = self.saving_clock.answer(event) {
            (self.has_clock_failed, cx.is_save_urgent) = (true, true);
        }
        if let Some(answer) = self.saving.answer(event) {
            let had_failed = std::mem::replace(&mut self.has_failed, answer.is_err());
            if !self.has_failed {
                let (last_ms, count) = self.refusals;
                let is_due = count < 2 || cx.now.steady_ms >= last_ms + u64::from(RETRY_MS);
                self.recording
                    .take_if(|(_, job)| is_due && !job.is_running());
            } else if !self.again.is_set() {
                self.again = cx.outbox.timer(RETRY_MS);
            }
            // One spell of failures is told once.
            if !(had_failed && self.has_failed) {
                cx.check(answer, Subject::Saving);
            }
        }
        if let Some((win, job)) = &mut self.recording
            && let Some(answer) = job.answer(event)
        {
            // A win that is refused as unsound would be refused for ever, and hold up the rest.
            let is_refused = matches!(answer, Err(Fault::Invalid(_)));
            let (is_recorded, failures) = (answer.is_ok(), self.refusals.1);
            if is_recorded || failures == 0 {
                cx.check(answer, Subject::History);
            }
            self.refusals = (cx.now.steady_ms, if is_recorded { 0 } else { failures + 1 });
            if is_recorded || is_refused {
                cx.profile.note_recorded(win);
                self.recording = None;
            }
        }
    }

    /// `must_stay` holds off a close, for work that will change the profile.
    pub(super) fn settle(&mut self, must_stay: bool, cx: &mut Context) {
        if let (None, Some(win)) = (&self.recording, cx.profile.unrecorded().first()) {
            let job = cx.outbox.call(Lane::Chore, &RecordWin(win.clone()));
            self.recording = Some((win.clone(), job));
        }
        if self.is_saving() {
            return;
        }
        let is_urgent = std::mem::take(&mut cx.is_save_urgent);
        if self.can_save && (is_urgent || self.is_closing || !self.gathering.is_set()) {
            let has_changed = self.sent != cx.profile;
            if is_urgent && self.has_failed || has_changed && (is_urgent || self.is_closing) {
                self.save(cx);
            } else if has_changed {
                self.gathering = cx.outbox.timer(GATHER_MS);
            } else if is_urgent && let Some(clock) = cx.profile.games.running_clock(cx.now) {
                self.save_clock(&clock, cx);
            }
        }
        let is_recording = self.recording.as_ref().is_some_and(|it| it.1.is_running());
        if self.is_closing && !self.is_saving() && !is_recording && !must_stay {
            self.is_closing = false;
            cx.outbox.call(Lane::Chore, &Leave);
        }
    }

    fn save(&mut self, cx: &mut Context) {
        self.sent.clone_from(&cx.profile);
        let state = Box::new(cx.profile.to_state(cx.now));
        self.saving = cx.outbox.call(Lane::Chore, &SaveState(state));
        (self.gathering, self.again) = Default::default();
        if cx.profile.games.running_clock(cx.now).is_some() {
            self.again = cx.outbox.timer(CLOCK_SAVE_MS);
        }
    }

    fn save_clock(&mut self, clock: &SaveClock, cx: &mut Context) {
        if self.has_clock_failed {
            return self.save(cx);
        }
        self.saving_clock = cx.outbox.call(Lane::Chore, clock);
        self.again = cx.outbox.timer(CLOCK_SAVE_MS);
    }

    fn is_saving(&self) -> bool {
        self.saving.is_running() || self.saving_clock.is_running()
    }
}
