//! The engine in its workers, reached through the page's own host.

use serde::Deserialize;
use sidle_protocol::{Call, Command, Fault, Lane, Ticket};

use super::Phone;
use crate::wait;

/// A search for a route, as its worker saw it. The page gives one up before the worker does.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Search {
    pub updates: u32,
    pub ending: Option<Ending>,
    /// On the page's `performance` clock.
    pub ended_ms: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Ending {
    Answered,
    Stopped,
    /// It would not stop, and lost its worker.
    Terminated,
}

impl Phone {
    /// Makes a call as the page would, and gives its reply and how many milliseconds that took.
    #[track_caller]
    pub fn call<C: Command>(&self, lane: Lane, request: &C) -> (C::Reply, f64) {
        let body = "const host = await import(new URL('host.js', document.querySelector('script[src]').src));
            const start = performance.now();
            return [await host.call(arguments[0]), performance.now() - start]";
        // Above any number of the page's own, whose calls would otherwise stop this one.
        let number = u32::MAX;
        let call = Call::new(Ticket { lane, number }, request);
        let call = serde_json::to_string(&call).expect("plain data");
        let (answer, ms): (String, f64) = self.script(body, &[call.into()]);
        let answer: Result<C::Reply, Fault> = serde_json::from_str(&answer).expect("an answer");
        (answer.expect("the call should succeed"), ms)
    }

    /// Waits until the newest search for a route is as wanted.
    #[track_caller]
    pub fn wait_for_search(&self, what: &str, holds: impl Fn(&Search) -> bool) -> Search {
        wait::until(&format!("a search {what}"), || {
            let newest: Option<Search> = self.script("return searches.at(-1)", &[]);
            newest.filter(&holds).ok_or(format!("it is {newest:?}"))
        })
    }
}
