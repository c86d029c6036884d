//! Today's two puzzles.

use sidle_protocol::Game;
use sidle_protocol::rules::Position;

use super::pane::Pane;
use crate::context::Context;
use crate::event::Event;
use crate::outbox::Timer;
use crate::outcome::Outcome;
use crate::view::{DialogView, GameRow};
use crate::words;

/// Timers stand still while a device sleeps, so midnight is also looked for this often.
const LONGEST_WAIT_MS: u32 = 60_000;

pub(super) struct Dailies {
    /// Its ringing is enough to have the new day drawn.
    midnight: Timer,
}

impl Dailies {
    pub(super) fn open(cx: &mut Context) -> Self {
        let midnight = cx
            .outbox
            .timer(cx.now.until_midnight_ms().min(LONGEST_WAIT_MS));
        Self { midnight }
    }
}

impl Pane for Dailies {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        if self.midnight.rings(event) {
            *self = Self::open(cx);
        }
        Outcome::Ignored
    }

    fn view(&self, _: Option<&Position>, cx: &Context) -> DialogView {
        let (today, records) = (cx.now.today(), cx.profile.records());
        let row = |game: Game| {
            let is_won = records.won_daily(game, today);
            let (title, text) =
                words::names::daily(game, today, is_won, records.streak(game, today));
            GameRow {
                event: Event::Daily(game),
                title,
                text,
                is_won,
                remove: None,
            }
        };
        DialogView::Daily([Game::Tiles, Game::Jam].map(row).into())
    }
}
