//! Hints and the counter of moves still needed, and the searches behind them.

use sidle_protocol::commands::FindRoute;
use sidle_protocol::rules::{Metric, Move};
use sidle_protocol::saved::Mode;
use sidle_protocol::{Fault, Game, Method, Route};

use super::dealing::PATIENCE_MS;
use super::playback::Playback;
use super::{App, Screen};
use crate::game::{Guide, Quality};
use crate::outbox::{Purpose, Timer};

#[derive(Default)]
pub(crate) struct Help {
    /// The route that hints and playback follow. It always starts at the present position.
    pub(crate) guide: Option<Guide>,
    pub(crate) hint: Option<Reveal>,
    pub(crate) playback: Option<Playback>,
    /// What the search under way is for.
    pub(crate) wish: Option<(Wish, Method)>,
    pub(crate) is_slow: bool,
    pub(crate) positions: u64,
    /// The route whose length the counter shows.
    pub(crate) counter: Option<Guide>,
    counter_failed: bool,
    /// The proven fewest for the tile board just won.
    pub(crate) fewest: Option<u32>,
    pub(super) has_sought_fewest: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wish {
    Hint,
    Playback,
}

/// How much of a hint is shown. It always shows the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reveal {
    pub(crate) reason: bool,
    pub(crate) the_move: bool,
}

impl App {
    /// The count that is shown as Moves.
    pub(crate) fn metric(&self) -> Metric {
        match self.run() {
            Some(_) => Metric::Cells,
            None => self.free_play_metric(self.game()),
        }
    }

    pub(super) fn free_play_metric(&self, game: Game) -> Metric {
        match game {
            Game::Tiles => self.settings.tile_metric,
            Game::Jam => Metric::Slides,
        }
    }

    pub(crate) fn guide(&self) -> Option<&Guide> {
        match &self.screen {
            Screen::Lesson(session) => Some(&session.guide),
            _ => self.help.guide.as_ref(),
        }
    }

    pub(super) fn hint(&mut self) {
        if !self.allows_help() {
            return;
        }
        self.end_playback();
        if let Some(shown) = &mut self.help.hint {
            shown.the_move |= shown.reason;
            shown.reason |= !shown.the_move;
            self.say_hint();
        } else if matches!(self.screen, Screen::Lesson(_)) {
            self.take_back_spare_slides();
            self.help.hint = Some(Reveal {
                reason: false,
                the_move: true,
            });
            self.say_hint();
        } else {
            self.wish_for(Wish::Hint, self.settings.hint_method);
        }
    }

    pub(super) fn explain_hint(&mut self) {
        if let Some(shown) = self
            .help
            .hint
            .as_mut()
            .filter(|_| matches!(self.screen, Screen::Play))
        {
            shown.reason = true;
            self.say_hint();
        }
    }

    fn say_hint(&mut self) {
        if let Some((title, text)) = self.hint_words() {
            self.say(format!("Hint: {title} {text}"));
        }
    }

    /// Grants the wish from the route that is kept, or searches for one.
    pub(super) fn wish_for(&mut self, wish: Wish, method: Method) {
        let method = if self.game() == Game::Jam {
            Method::Best
        } else {
            method
        };
        let (metric, Some(position)) = (self.metric(), self.position().cloned()) else {
            return;
        };
        if self.help.wish == Some((wish, method)) {
            return;
        }
        self.cancel_search();
        self.help
            .guide
            .take_if(|guide| !guide.is_for(method, metric));
        if self.help.guide.as_ref().is_some_and(Guide::is_settled) {
            return self.grant(wish);
        }
        self.help.wish = Some((wish, method));
        self.outbox.call(
            Purpose::Route,
            &FindRoute {
                position,
                method,
                metric,
            },
        );
        self.outbox.set(Timer::SlowRoute, PATIENCE_MS);
    }

    fn grant(&mut self, wish: Wish) {
        match wish {
            Wish::Playback => self.start_playback(),
            Wish::Hint => {
                self.mark_assisted();
                self.help.hint.get_or_insert(Reveal {
                    reason: false,
                    the_move: !self.settings.gentle_hints,
                });
                self.say_hint();
            }
        }
    }

    pub(super) fn route_so_far(&mut self, route: &Route) {
        self.keep_route(route, Quality::Quick);
        if self.help.is_slow {
            self.admit_slow_route();
        }
    }

    /// A hint does not wait for a slow proof: it answers from the best route so far.
    pub(super) fn admit_slow_route(&mut self) {
        let was_slow = std::mem::replace(&mut self.help.is_slow, true);
        if self.has_route_so_far() && matches!(self.help.wish, Some((Wish::Hint, _))) {
            self.grant(Wish::Hint);
        } else if !was_slow {
            self.say("Searching. Escape stops it.");
        }
    }

    pub(crate) fn has_route_so_far(&self) -> bool {
        self.help
            .guide
            .as_ref()
            .is_some_and(|guide| guide.quality == Quality::Quick)
    }

    pub(super) fn route_found(&mut self, answer: Result<Route, Fault>) -> Result<(), Fault> {
        let wish = self.help.wish;
        let found = answer.map(|route| self.keep_route(&route, Quality::Final));
        self.cancel_search();
        found?;
        if let Some((wish, _)) = wish {
            self.grant(wish);
        }
        Ok(())
    }

    fn keep_route(&mut self, route: &Route, unproven: Quality) {
        if let Some((_, method)) = self.help.wish {
            let new = Guide::new(route, method, self.metric(), unproven);
            Guide::keep_better(&mut self.help.guide, new);
        }
    }

    pub(super) fn cancel_search(&mut self) {
        self.outbox.cancel(Purpose::Route);
        self.outbox.cancel(Purpose::Solution);
        self.outbox.clear(Timer::SlowRoute);
        (self.help.wish, self.help.is_slow, self.help.positions) = (None, false, 0);
    }

    /// The player has taken over, so whatever was on its way would be for the wrong position.
    pub(super) fn stop_helping(&mut self) {
        self.cancel_search();
        self.end_playback();
    }

    pub(super) fn forget_help(&mut self) {
        self.cancel_search();
        self.outbox.clear(Timer::Playback);
        self.outbox.cancel(Purpose::Counter);
        self.outbox.cancel(Purpose::Fewest);
        self.help = Help::default();
    }

    /// Keeps every route starting at the present position.
    pub(super) fn follow(&mut self, played: Move) {
        // A hint stays up while its move is being made a square at a time.
        let is_part_of_hint = self.guide().and_then(Guide::next_move).is_some_and(|hinted| {
            let cells = |step: Move| step.cost(Metric::Cells);
            matches!(played.reversed().joined(hinted), Some(Some(rest)) if cells(played) + cells(rest) == cells(hinted))
        });
        self.help.hint.take_if(|_| !is_part_of_hint);
        self.outbox.cancel(Purpose::Counter);
        self.help.counter_failed = false;
        let lesson_guide = match &mut self.screen {
            Screen::Lesson(session) => Some(&mut session.guide),
            _ => None,
        };
        for guide in self
            .help
            .guide
            .iter_mut()
            .chain(&mut self.help.counter)
            .chain(lesson_guide)
        {
            guide.follow(played);
        }
        if let (Some(counter), Some(guide)) = (&mut self.help.counter, &self.help.guide) {
            counter.borrow_if_shorter(guide);
        }
    }

    pub(crate) fn shows_counter(&self) -> bool {
        self.settings.counter && self.mode == Mode::Tiles && matches!(self.screen, Screen::Play)
    }

    pub(super) fn keep_counter_fresh(&mut self) {
        let is_fresh = self.help.counter.as_ref().is_some_and(Guide::is_settled);
        let is_wanted =
            self.shows_counter() && self.accepts_moves() && self.help.playback.is_none();
        if !is_wanted
            || is_fresh
            || self.help.counter_failed
            || self.outbox.awaits(Purpose::Counter)
        {
            return;
        }
        if let Some(position) = self.position().cloned() {
            let request = FindRoute {
                position,
                method: Method::Best,
                metric: self.metric(),
            };
            self.outbox.call(Purpose::Counter, &request);
        }
    }

    pub(super) fn counted(&mut self, route: Option<Route>, is_final: bool) {
        self.help.counter_failed = route.is_none();
        if let Some(route) = route {
            let unproven = if is_final {
                Quality::Final
            } else {
                Quality::Quick
            };
            let new = Guide::new(&route, Method::Best, self.metric(), unproven);
            Guide::keep_better(&mut self.help.counter, new);
            self.mark_assisted();
        }
    }
}
