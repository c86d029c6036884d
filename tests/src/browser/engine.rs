//! What the engine's workers are seen to do.

use serde::Deserialize;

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
    /// Waits until the newest search for a route is as wanted.
    #[track_caller]
    pub fn wait_for_search(&self, what: &str, holds: impl Fn(&Search) -> bool) -> Search {
        wait::until(&format!("a search {what}"), || {
            let newest: Option<Search> = self.script("return searches.at(-1)", &[]);
            newest.filter(&holds).ok_or(format!("it is {newest:?}"))
        })
    }
}
