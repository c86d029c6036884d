//! Copying links, boards and results.

use sidle_protocol::Lane;
use sidle_protocol::commands::CopyText;

use crate::context::Context;
use crate::event::Event;
use crate::notices::Subject;
use crate::outbox::Job;
use crate::words::notice::{Copied, copied};

#[derive(Default)]
pub(super) struct Clipboard(Option<(Copied, Job<CopyText>)>);

impl Clipboard {
    pub(super) fn copy(&mut self, what: Copied, text: String, cx: &mut Context) {
        self.0 = Some((what, cx.outbox.call(Lane::Chore, &CopyText(text))));
    }

    pub(super) fn hear(&mut self, event: &Event, cx: &mut Context) {
        if let Some((what, job)) = &mut self.0
            && let Some(answer) = job.answer(event)
            && cx.check(answer, Subject::Clipboard).is_some()
        {
            cx.mention(copied(*what));
        }
    }
}
