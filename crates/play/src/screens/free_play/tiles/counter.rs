//! The count of moves still needed.

use sidle_protocol::commands::FindRoute;
use sidle_protocol::rules::{Metric, Move, Position};
use sidle_protocol::{Lane, Method, Update};
use sidle_words::text;

use crate::context::Context;
use crate::event::Event;
use crate::game::{Guide, Quality};
use crate::outbox::Job;
use crate::view::Stat;

pub(crate) struct Counter {
    metric: Metric,
    /// The route whose length is shown.
    guide: Option<Guide>,
    search: Job<FindRoute>,
    /// It is not tried again from the same position.
    has_failed: bool,
}

impl Counter {
    pub(crate) fn new(metric: Metric) -> Self {
        Self {
            metric,
            guide: None,
            search: Job::default(),
            has_failed: false,
        }
    }

    pub(crate) fn metric(&self) -> Metric {
        self.metric
    }

    pub(crate) fn refresh(&mut self, position: &Position, cx: &mut Context) {
        let is_fresh = self.guide.as_ref().is_some_and(Guide::is_settled);
        if !is_fresh && !self.has_failed && !self.search.is_running() {
            let (position, method, metric) = (position.clone(), Method::Best, self.metric);
            self.search = cx.outbox.call(
                Lane::Fewest,
                &FindRoute {
                    position,
                    method,
                    metric,
                },
            );
        }
    }

    /// While a hint seeks the same route, its search serves both.
    pub(crate) fn rest(&mut self) {
        self.search = Job::default();
    }

    pub(crate) fn adopt(&mut self, other: Option<&Guide>) {
        let is_news = |other: &&Guide| {
            other.is_for(Method::Best, self.metric)
                && other.quality != Quality::Strayed
                && !self.guide.as_ref().is_some_and(Guide::is_settled)
        };
        if let Some(other) = other.filter(is_news) {
            Guide::keep_better(&mut self.guide, other.clone());
        }
    }

    pub(crate) fn guide(&self) -> Option<&Guide> {
        self.guide.as_ref()
    }

    /// Says whether it now shows a new figure.
    pub(crate) fn hear(&mut self, event: &Event) -> bool {
        let (route, unproven) = match (self.search.update(event), self.search.answer(event)) {
            (Some(Update::Route(route)), _) => (route, Quality::Quick),
            (_, Some(Ok(route))) => (route, Quality::Final),
            (_, answer) => {
                self.has_failed |= answer.is_some();
                return false;
            }
        };
        let found = Guide::new(&route, Method::Best, self.metric, unproven);
        Guide::keep_better(&mut self.guide, found);
        true
    }

    /// `other` is a route that hints or the solver hold from the position after these moves.
    pub(crate) fn follow(&mut self, moves: &[Move], other: Option<&Guide>) {
        if moves.is_empty() {
            return;
        }
        (self.search, self.has_failed) = (Job::default(), false);
        let Some(guide) = &mut self.guide else { return };
        for &step in moves {
            guide.follow(step);
        }
        if let Some(other) = other {
            guide.borrow_if_shorter(other);
        }
    }

    pub(crate) fn stat(&self) -> Stat {
        let guide = self.guide.as_ref();
        let exact = guide.map(|guide| guide.quality == Quality::Shortest);
        let certainty = exact.map(|exact| text!("detail-certainty", exact));
        Stat::new(text!("figure-to-go"), guide.map(Guide::length)).with(certainty)
    }
}
