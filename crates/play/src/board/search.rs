//! A search for a route that the player is waiting for.

use sidle_protocol::commands::{FindRoute, Teach};
use sidle_protocol::rules::{Metric, Position};
use sidle_protocol::{Lane, Method, Update};

use crate::context::Context;
use crate::event::Event;
use crate::game::{Guide, Help, Quality, Terms};
use crate::notices::Subject;
use crate::outbox::{News, Wait};

pub(super) struct Search {
    call: Call,
    pub(super) method: Method,
    pub(super) metric: Metric,
}

enum Call {
    Solver(Wait<FindRoute>),
    Teacher(Wait<Teach>),
}

#[derive(PartialEq, Eq)]
pub(super) enum Finding {
    /// It has just become slow.
    Slow,
    Progress,
    Final,
    Failed,
}

impl Search {
    pub(super) fn start(
        from: &Position,
        method: Method,
        is_taught: bool,
        terms: Terms,
        cx: &mut Context,
    ) -> Self {
        let (position, metric, outbox) = (from.clone(), terms.metric, &mut cx.outbox);
        let tiles = match terms.help {
            Help::Stage(_, bits) => (0..128).filter(|tile| bits >> tile & 1 == 1).collect(),
            Help::None | Help::Model | Help::Solver => Vec::new(),
        };
        let call = match is_taught {
            true => Call::Teacher(outbox.wait_for(
                Lane::Route,
                &Teach {
                    position,
                    method,
                    tiles,
                },
            )),
            false => Call::Solver(outbox.wait_for(
                Lane::Route,
                &FindRoute {
                    position,
                    method,
                    metric,
                },
            )),
        };
        Self {
            call,
            method,
            metric,
        }
    }

    pub(super) fn progress(&self) -> Option<u64> {
        match &self.call {
            Call::Solver(wait) => wait.progress(),
            Call::Teacher(wait) => wait.progress(),
        }
    }

    /// Leaves the better of each route that it hears of and the one in `kept`.
    pub(super) fn hear(
        &mut self,
        event: &Event,
        kept: &mut Option<Guide>,
        cx: &mut Context,
    ) -> Option<Finding> {
        let (method, metric) = (self.method, self.metric);
        let news = match &mut self.call {
            Call::Solver(wait) => wait
                .hear(event)?
                .map(|it| Guide::new(&it, method, metric, Quality::Final)),
            Call::Teacher(wait) => wait
                .hear(event)?
                .map(|it| Guide::taught(&it, method, metric)),
        };
        let (guide, finding) = match news {
            News::Slow => return Some(Finding::Slow),
            News::Update(Update::Route(route)) => (
                Guide::new(&route, method, metric, Quality::Quick),
                Finding::Progress,
            ),
            News::Update(_) => return Some(Finding::Progress),
            News::Answer(Ok(guide)) => (guide, Finding::Final),
            News::Answer(Err(fault)) => {
                cx.warn(fault, Subject::Board);
                return Some(Finding::Failed);
            }
        };
        Guide::keep_better(kept, guide);
        Some(finding)
    }
}
