//! The reducer: it gives each event to its owner, and carries out what that owner asks for.

mod dealing;
mod keyboard;
mod navigator;
mod photo;
mod saver;
mod sharing;
mod transfer;

use sidle_protocol::commands::{LoadState, Opened};
use sidle_protocol::{Fault, Lane, Signal};

use self::navigator::Navigator;
use self::photo::Photo;
use self::saver::Saver;
use self::transfer::Transfer;
use crate::context::Context;
use crate::event::{Effect, Event, Now};
use crate::keystroke::Keystroke;
use crate::notices::Subject;
use crate::outbox::Job;
use crate::profile::Profile;
use crate::view::View;

#[derive(Default)]
pub struct App {
    cx: Context,
    launch: Job<LoadState>,
    /// A link that came before the save was read.
    early_link: Option<String>,
    /// `None` until the save has been read.
    running: Option<Running>,
    was_routine: bool,
}

struct Running {
    navigator: Navigator,
    saver: Saver,
    transfer: Transfer,
    photo: Photo,
}

impl App {
    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        let cx = &mut self.cx;
        cx.now = now;
        note_attention(&event, cx);
        self.was_routine = self
            .running
            .as_ref()
            .is_some_and(|it| it.is_routine(&event, cx));
        match (&mut self.running, &event) {
            (Some(running), _) if self.was_routine => running.save(&event, cx),
            (Some(running), _) => running.handle(&event, cx),
            (None, Event::Start) => self.launch = cx.outbox.call(Lane::Chore, &LoadState),
            (None, Event::Signal(Signal::Link(text))) => self.early_link = Some(text.clone()),
            (None, _) => {
                let start = |answer| Running::start(answer, self.early_link.take(), cx);
                self.running = self.launch.answer(&event).map(start);
            }
        }
        cx.announcer.finish_line();
        cx.outbox.finish(&event)
    }

    /// Whether the last event left the view as it was: a routine save, or unseen progress.
    pub fn was_routine(&self) -> bool {
        self.was_routine
    }

    /// Whether [`Event::Keystroke`] has a use for this key, so that the page must not act on it too.
    pub fn takes(&self, stroke: &Keystroke) -> bool {
        (self.running.as_ref()).is_some_and(|it| it.navigator.takes(stroke, &self.cx))
    }

    /// `None` until the save has been read.
    pub fn view(&self) -> Option<View> {
        let running = self.running.as_ref()?;
        let mut view = running.navigator.view(&self.cx);
        view.photo.clone_from(&running.photo.jpeg);
        Some(view)
    }
}

impl Running {
    fn start(answer: Result<Opened, Fault>, early_link: Option<String>, cx: &mut Context) -> Self {
        let opened = cx.check(answer, Subject::Launch).unwrap_or_default();
        cx.profile = Profile::from_state(opened.saved);
        let mut saver = Saver::new(opened.can_save, cx);
        if !opened.notices.is_empty() {
            cx.warn(opened.notices.join(" "), Subject::Launch);
        }
        let navigator = Navigator::start(early_link.or(opened.link), cx);
        let mut photo = Photo::default();
        photo.handle(&Event::Start, cx);
        saver.settle(false, cx);
        Self {
            navigator,
            saver,
            transfer: Transfer::default(),
            photo,
        }
    }

    fn is_routine(&self, event: &Event, cx: &Context) -> bool {
        self.transfer.is_idle()
            && (self.saver.is_routine(event) || cx.outbox.is_unwatched_progress(event))
    }

    fn save(&mut self, event: &Event, cx: &mut Context) {
        self.saver.hear(event, cx);
        self.saver.settle(false, cx);
    }

    fn handle(&mut self, event: &Event, cx: &mut Context) {
        self.saver.hear(event, cx);
        if self.transfer.handle(event, cx) == transfer::Done::Erased {
            self.navigator.leave_erase_dialog(cx);
        }
        self.photo.handle(event, cx);
        self.navigator.handle(event, cx);
        self.saver.settle(self.transfer.is_changing_records(), cx);
        if let Some(is_saved) = self.saver.is_saved(cx) {
            self.transfer.report(is_saved, cx);
        }
    }
}

fn note_attention(event: &Event, cx: &mut Context) {
    let is_hidden = &mut cx.attention.is_hidden;
    match event {
        Event::Signal(Signal::Hidden | Signal::Closing) => {
            (*is_hidden, cx.is_save_urgent) = (true, true);
        }
        Event::Signal(Signal::Shown) => *is_hidden = false,
        Event::Focused(_) | Event::DragLost => {}
        // Some systems never report that a window is back, but input proves it.
        _ => *is_hidden &= !event.is_input(),
    }
}
