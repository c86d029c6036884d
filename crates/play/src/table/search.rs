//! A search for a route that the player is waiting for.

use sidle_protocol::commands::FindRoute;
use sidle_protocol::rules::{Metric, Position};
use sidle_protocol::{Lane, Method, Update};

use crate::context::Context;
use crate::event::Event;
use crate::game::{Guide, Quality};
use crate::notices::Subject;
use crate::outbox::{News, Wait};

pub(super) struct Search {
    wait: Wait<FindRoute>,
    pub(super) method: Method,
    pub(super) metric: Metric,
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
    pub(super) fn start(from: &Position, method: Method, metric: Metric, cx: &mut Context) -> Self {
        let position = from.clone();
        let request = FindRoute {
            position,
            method,
            metric,
        };
        let wait = cx.outbox.wait_for(Lane::Route, &request);
        Self {
            wait,
            method,
            metric,
        }
    }

    pub(super) fn progress(&self) -> Option<u64> {
        self.wait.progress()
    }

    /// Leaves the better of each route that it hears of and the one in `kept`.
    pub(super) fn hear(
        &mut self,
        event: &Event,
        kept: &mut Option<Guide>,
        cx: &mut Context,
    ) -> Option<Finding> {
        let (route, unproven, finding) = match self.wait.hear(event)? {
            News::Slow => return Some(Finding::Slow),
            News::Update(Update::Route(route)) => (route, Quality::Quick, Finding::Progress),
            News::Update(_) => return Some(Finding::Progress),
            News::Answer(Ok(route)) => (route, Quality::Final, Finding::Final),
            News::Answer(Err(fault)) => {
                cx.warn(fault, Subject::Board);
                return Some(Finding::Failed);
            }
        };
        Guide::keep_better(kept, Guide::new(&route, self.method, self.metric, unproven));
        Some(finding)
    }
}
