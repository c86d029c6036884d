//! Sends each change to the save as it happens, and takes in what other pages have changed.

use sidle_protocol::commands::{Launched, Leave, Save, Saved};
use sidle_protocol::saved::{Change, Edit, State};
use sidle_protocol::{Fault, Lane, Signal};
use sidle_words::{Text, text};

use super::backlog::{Backlog, Receipt};
use crate::context::Context;
use crate::effect::Effect;
use crate::event::{Event, Recalled, System};
use crate::notices::Subject;
use crate::outbox::{Job, Timer};
use crate::profile::{Profile, adopt, bookmark, take_edits};

const CLOCK_SAVE_MS: u32 = 800;
const RETRY_MS: u32 = 30_000;

#[derive(Default)]
pub(super) struct Saver {
    /// The profile as the save and the backlog have it.
    known: Profile,
    backlog: Backlog,
    /// The revision of the save that the profile was built on.
    seen: Option<u64>,
    /// One at a time, because calls can overtake each other.
    saving: Option<(Job<Save>, Receipt)>,
    /// There is something to send, or to ask.
    is_due: bool,
    ticking: Timer,
    retrying: Timer,
    bookmark: String,
    is_closing: bool,
}

impl Saver {
    /// Builds the profile from the save and from what closed pages left unsaved.
    pub(super) fn start(launched: Launched, recalled: &Recalled, cx: &mut Context) -> Self {
        let (mut state, writer) = (launched.saved, launched.writer);
        let revision = state.writers.revision();
        let mut saver = Self {
            backlog: Backlog::new(writer, revision),
            seen: launched.refusal.is_none().then_some(revision),
            ..Self::default()
        };
        saver.backlog.take_up(&recalled.notes, &mut cx.outbox);
        saver.is_due = !saver.backlog.is_empty();
        saver.replay_on(&mut state);
        cx.profile = Profile::from_state(state);
        cx.profile.games.number_for(writer);
        saver.known.clone_from(&cx.profile);
        if let Some(fault) = launched.refusal {
            saver.fail(&fault, cx);
        }
        tell(launched.notices, cx);
        saver
    }

    /// `None` while a save is under way.
    pub(super) fn is_saved(&self, cx: &Context) -> Option<bool> {
        self.saving.is_none().then_some(!cx.profile.is_unsaved)
    }

    pub(super) fn unsaved(&self) -> Vec<Change> {
        self.backlog.changes()
    }

    /// Whether this is one of its own alarms, or one more good save that brings no news.
    pub(super) fn is_routine(&self, event: &Event, cx: &Context) -> bool {
        let answer = self.saving.as_ref().and_then(|(job, _)| job.peek(event));
        let is_plain = |saved: Saved| saved.news.is_none() && saved.notices.is_empty();
        self.ticking.awaits(event)
            || self.retrying.awaits(event)
            || answer.is_some_and(|answer| answer.is_ok_and(is_plain))
                && !cx.profile.is_unsaved
                && !self.backlog.bears_on_history()
    }

    pub(super) fn hear(&mut self, event: &Event, cx: &mut Context) {
        self.is_due |= self.retrying.rings(event);
        match event {
            Event::System(System::Signal(Signal::Shown)) => self.is_due = true,
            Event::System(System::Signal(Signal::Closing)) => {
                self.is_closing = true;
                self.is_due |= !self.backlog.is_empty();
            }
            Event::System(System::Recall(recalled)) => {
                self.backlog.take_up(&recalled.notes, &mut cx.outbox)
            }
            _ => {}
        }
        if self.ticking.rings(event) {
            let clock = cx.profile.games.running_clock(cx.now);
            self.add(Vec::from_iter(clock), cx);
        }
        if let Some(answer) = self.saving.as_mut().and_then(|(job, _)| job.answer(event))
            && let Some((_, receipt)) = self.saving.take()
        {
            match answer {
                Ok(saved) => self.succeed(saved, receipt, cx),
                Err(fault) => self.fail(&fault, cx),
            }
        }
    }

    /// For an edit that the save's own rules carry out, on the profile as on the save.
    pub(super) fn make(&mut self, edit: Edit, cx: &mut Context) {
        self.follow_profile(cx);
        self.add(vec![edit.clone()], cx);
        let mut state = cx.profile.to_state(cx.now);
        state.apply(Change {
            edits: vec![(1, edit)],
            ..Change::default()
        });
        self.adopt(state, cx);
    }

    pub(super) fn settle(&mut self, cx: &mut Context) {
        self.follow_profile(cx);
        if cx.profile.games.running_clock(cx.now).is_none() {
            self.ticking = Timer::default();
        } else if !self.ticking.is_set() {
            self.ticking = cx.outbox.timer(CLOCK_SAVE_MS);
        }
        if self.saving.is_some() {
            return;
        }
        if std::mem::take(&mut self.is_due) {
            let request = Save {
                writer: self.backlog.writer(),
                seen: self.seen,
                changes: self.backlog.changes(),
            };
            let job = cx.outbox.call(Lane::Chore, &request);
            self.saving = Some((job, self.backlog.receipt()));
        } else if std::mem::take(&mut self.is_closing) {
            cx.outbox.call(Lane::Chore, &Leave);
        }
    }

    fn follow_profile(&mut self, cx: &mut Context) {
        let edits = take_edits(&mut cx.profile, &mut self.known, cx.now);
        if edits.is_empty() && !self.bookmark.is_empty() {
            return;
        }
        self.add(edits, cx);
        let bookmark = bookmark(&cx.profile);
        if bookmark != self.bookmark {
            self.bookmark.clone_from(&bookmark);
            cx.outbox.push(Effect::Bookmark(bookmark));
        }
    }

    fn add(&mut self, edits: Vec<Edit>, cx: &mut Context) {
        self.is_due |= !edits.is_empty();
        self.backlog.add(edits, &mut cx.outbox);
    }

    fn succeed(&mut self, saved: Saved, receipt: Receipt, cx: &mut Context) {
        cx.history_edition += u32::from(self.backlog.bears_on_history() || saved.news.is_some());
        self.backlog
            .confirm(receipt, saved.revision, &mut cx.outbox);
        (self.seen, self.retrying) = (Some(saved.revision), Timer::default());
        if std::mem::take(&mut cx.profile.is_unsaved) {
            cx.notices.withdraw(Subject::Saving);
            cx.say(text!("notice-saved-again"));
        }
        if let Some(mut state) = saved.news {
            self.replay_on(&mut state);
            self.adopt(*state, cx);
        }
        tell(saved.notices, cx);
    }

    /// One spell of failures is told once.
    fn fail(&mut self, fault: &Fault, cx: &mut Context) {
        if !std::mem::replace(&mut cx.profile.is_unsaved, true) {
            cx.warn(
                Text::from(fault).then(text!("notice-not-saved")),
                Subject::Saving,
            );
        }
        if !self.retrying.is_set() {
            self.retrying = cx.outbox.timer(RETRY_MS);
        }
    }

    fn replay_on(&self, state: &mut State) {
        (self.backlog.changes().into_iter()).for_each(|change| state.apply(change));
    }

    fn adopt(&mut self, state: State, cx: &mut Context) {
        cx.is_screen_stale |= adopt(&mut cx.profile, state);
        self.known.clone_from(&cx.profile);
    }
}

fn tell(notices: Vec<Text>, cx: &mut Context) {
    if !notices.is_empty() {
        cx.warn(Text::from_iter(notices), Subject::Launch);
    }
}
