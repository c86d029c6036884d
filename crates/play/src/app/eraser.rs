//! Erasing the records, and the minute in which that can be undone.

use sidle_protocol::saved::Edit;

use super::saver::Saver;
use crate::context::Context;
use crate::event::Event;
use crate::notices::{Offer, UNDO_MS};
use crate::outbox::Timer;
use crate::words::notice;

/// The erase that can be undone, which this page or another made, by the end of its minute.
#[derive(Default)]
pub(super) struct Eraser(Option<(i64, Timer)>);

impl Eraser {
    pub(super) fn handle(&mut self, event: &Event, saver: &mut Saver, cx: &mut Context) {
        if *event == Event::Erase {
            let until_ms = cx.now.unix_ms.saturating_add(UNDO_MS.into());
            saver.make(Edit::Erase(until_ms), cx);
        } else if *event == Event::Unerase && self.0.is_some() {
            saver.make(Edit::Unerase, cx);
            cx.mention(notice::UNERASED);
        } else if let Some((until_ms, timer)) = &mut self.0
            && timer.rings(event)
        {
            saver.make(Edit::Forget(*until_ms), cx);
        }

        let until_ms = cx.profile.erased_until_ms();
        if until_ms == self.0.as_ref().map(|it| it.0) {
            return;
        }
        self.0 = None;
        cx.notices.end_offer(&Offer::Unerase);
        let Some(until_ms) = until_ms else { return };
        // A clock that has been set back must not keep what was erased.
        match until_ms.saturating_sub(cx.now.unix_ms).min(UNDO_MS.into()) {
            ..=0 => saver.make(Edit::Forget(until_ms), cx),
            left_ms => {
                self.0 = Some((until_ms, cx.outbox.timer(left_ms as u32)));
                cx.offer(Offer::Unerase);
            }
        }
    }
}
