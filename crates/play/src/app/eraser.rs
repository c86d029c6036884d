//! Erasing the records or a session, and the minute in which either can be undone.

use sidle_protocol::saved::{Cleared, Edit};
use sidle_words::text;

use super::saver::Saver;
use super::transfer::RecordsEvent;
use crate::context::Context;
use crate::event::Event;
use crate::notices::Offer;
use crate::outbox::Timer;

const UNDO_MS: i64 = 60_000;

#[derive(Default)]
pub(super) struct Eraser {
    records: Minute,
    session: Minute,
}

/// The offer to undo what this page or another did, by the moment at which it ends.
#[derive(Default)]
struct Minute(Option<(i64, Timer)>);

impl Eraser {
    pub(super) fn handle(&mut self, event: &Event, saver: &mut Saver, cx: &mut Context) {
        let until_ms = cx.now.unix_ms.saturating_add(UNDO_MS);
        match event {
            Event::Records(RecordsEvent::Erase) => saver.make(Edit::Erase(until_ms), cx),
            Event::Records(RecordsEvent::Unerase) if self.records.0.is_some() => {
                saver.make(Edit::Unerase, cx);
                cx.mention(text!("notice-unerased"));
            }
            Event::Records(RecordsEvent::NewSession) => clear_session(until_ms, cx),
            Event::Records(RecordsEvent::RestoreSession) if self.session.0.is_some() => {
                let cleared = std::mem::take(&mut cx.profile.cleared);
                cx.profile.sessions.restore(cleared.solves);
                cx.mention(text!("session-restored"));
            }
            _ => {}
        }
        let erased = cx.profile.erased_until_ms();
        if let Some(ended_ms) = self.records.follow(erased, Offer::Unerase, event, cx) {
            saver.make(Edit::Forget(ended_ms), cx);
        }
        let cleared = &cx.profile.cleared;
        let cleared = (!cleared.solves.is_empty()).then_some(cleared.until_ms);
        if (self.session.follow(cleared, Offer::Session, event, cx)).is_some() {
            cx.profile.cleared = Cleared::default();
        }
    }
}

fn clear_session(until_ms: i64, cx: &mut Context) {
    let profile = &mut cx.profile;
    let shown = profile.games.of(profile.games.mode());
    if let Some(kind) = shown.and_then(|game| game.attempt().link().tile_kind()) {
        profile.cleared.until_ms = until_ms;
        (profile.cleared.solves).extend(profile.sessions.clear(kind));
    }
}

impl Minute {
    /// Keeps up with the profile's `until_ms`, and gives that back once it has passed.
    fn follow(
        &mut self,
        until_ms: Option<i64>,
        offer: Offer,
        event: &Event,
        cx: &mut Context,
    ) -> Option<i64> {
        let has_rung = self.0.as_mut().is_some_and(|it| it.1.rings(event));
        let is_known = until_ms == self.0.as_ref().map(|it| it.0);
        if is_known && !has_rung {
            return None;
        }
        self.0 = None;
        cx.notices.end_offer(offer);
        // A clock that has been set back must not keep what was erased.
        let left_ms = until_ms?.saturating_sub(cx.now.unix_ms).min(UNDO_MS);
        if is_known || left_ms <= 0 {
            return until_ms;
        }
        self.0 = Some((until_ms?, cx.outbox.timer(left_ms as u32)));
        cx.offer(offer);
        None
    }
}
