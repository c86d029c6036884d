//! Which calls are still wanted, and the news that they send while they run.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use sidle_protocol::{Analysis, Fault, Lane, Ticket, Update};
use sidle_search::Watch;

use crate::{Scheduler, lock};

/// The channel to the page has no back-pressure, so news is rationed here.
const NEWS_INTERVAL_MS: u64 = 125;

pub(crate) struct Lanes {
    /// For each lane, the lowest ticket number that is still wanted.
    lowest_wanted: Mutex<HashMap<Lane, Arc<AtomicU64>>>,
    scheduler: Box<dyn Scheduler>,
}

impl Lanes {
    pub(crate) fn new(scheduler: Box<dyn Scheduler>) -> Self {
        Self {
            lowest_wanted: Mutex::default(),
            scheduler,
        }
    }

    /// Starts a job, and stops the older ones in its lane.
    pub(crate) fn start<'a>(
        &'a self,
        ticket: Ticket,
        send: &'a (dyn Fn(Update) + Sync),
    ) -> Job<'a> {
        let news = News {
            last_sent_ms: self.scheduler.steady_ms(),
            ..News::default()
        };
        Job(Some(Caller {
            ticket,
            lowest_wanted: self.want_from(ticket.lane, ticket.number.into()),
            scheduler: &*self.scheduler,
            send,
            news: Mutex::new(news),
        }))
    }

    pub(crate) fn cancel(&self, ticket: Ticket) {
        self.want_from(ticket.lane, u64::from(ticket.number) + 1);
    }

    /// Stops every job, and lets numbering start again.
    pub(crate) fn reset(&self) {
        for (_, lowest_wanted) in lock(&self.lowest_wanted).drain() {
            lowest_wanted.store(u64::MAX, Relaxed);
        }
    }

    fn want_from(&self, lane: Lane, number: u64) -> Arc<AtomicU64> {
        if lane == Lane::Chore {
            return Arc::default();
        }
        let lowest_wanted = Arc::clone(lock(&self.lowest_wanted).entry(lane).or_default());
        lowest_wanted.fetch_max(number, Relaxed);
        lowest_wanted
    }
}

/// One running call.
pub(crate) struct Job<'a>(Option<Caller<'a>>);

/// Whoever follows a job, and may stop it.
struct Caller<'a> {
    ticket: Ticket,
    lowest_wanted: Arc<AtomicU64>,
    scheduler: &'a dyn Scheduler,
    send: &'a (dyn Fn(Update) + Sync),
    news: Mutex<News>,
}

#[derive(Default)]
struct News {
    positions: u64,
    last_sent_ms: u64,
    has_sent_analysis: bool,
    waiting_analysis: Option<Analysis>,
}

impl Job<'_> {
    /// A job that nobody follows or stops.
    pub(crate) fn unwatched() -> Self {
        Self(None)
    }

    pub(crate) fn is_watched(&self) -> bool {
        self.0.is_some()
    }

    pub(crate) fn check_wanted(&self) -> Result<(), Fault> {
        self.is_wanted().then_some(()).ok_or(Fault::Cancelled)
    }

    pub(crate) fn send(&self, update: Update) {
        if let Some(caller) = self.0.as_ref().filter(|caller| caller.waits()) {
            (caller.send)(update);
        }
    }

    /// The first analysis goes at once. Of later ones, the newest goes with the next progress.
    pub(crate) fn send_analysis(&self, analysis: Analysis) {
        let Some(caller) = &self.0 else { return };
        let mut news = lock(&caller.news);
        if std::mem::replace(&mut news.has_sent_analysis, true) {
            news.waiting_analysis = Some(analysis);
        } else {
            self.send(Update::Analysis(analysis));
        }
    }

    fn is_wanted(&self) -> bool {
        self.0.as_ref().is_none_or(Caller::waits)
    }
}

impl Caller<'_> {
    fn waits(&self) -> bool {
        let ticket = self.ticket;
        ticket.lane == Lane::Chore
            || u64::from(ticket.number) >= self.lowest_wanted.load(Relaxed)
                && !self.scheduler.is_cancelled(ticket)
    }
}

impl Watch for Job<'_> {
    fn carry_on(&self, positions: u64) -> bool {
        if let Some(caller) = &self.0 {
            let mut news = lock(&caller.news);
            let now_ms = caller.scheduler.steady_ms();
            news.positions = news.positions.saturating_add(positions);
            if now_ms.saturating_sub(news.last_sent_ms) >= NEWS_INTERVAL_MS {
                news.last_sent_ms = now_ms;
                self.send(Update::Progress(news.positions));
                if let Some(analysis) = news.waiting_analysis.take() {
                    self.send(Update::Analysis(analysis));
                }
            }
        }
        self.is_wanted()
    }
}
