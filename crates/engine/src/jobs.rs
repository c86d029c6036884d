//! Which calls are still wanted, and the news that they send while they run.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use sidle_protocol::{Analysis, Fault, Lane, Ticket, Update};
use sidle_search::Watch;

use crate::lock;

/// The channel to the page has no back-pressure, so news is rationed here.
const NEWS_INTERVAL: Duration = Duration::from_millis(125);

/// For each lane, the lowest ticket number that is still wanted.
#[derive(Default)]
pub(crate) struct Lanes(Mutex<HashMap<Lane, Arc<AtomicU64>>>);

impl Lanes {
    /// Starts a job, and stops the older ones in its lane.
    pub(crate) fn start<'a>(&self, ticket: Ticket, send: &'a (dyn Fn(Update) + Sync)) -> Job<'a> {
        let number = ticket.number.into();
        Job::new(number, self.want_from(ticket.lane, number), Some(send))
    }

    pub(crate) fn cancel(&self, ticket: Ticket) {
        self.want_from(ticket.lane, u64::from(ticket.number) + 1);
    }

    /// Stops every job, and lets numbering start again.
    pub(crate) fn reset(&self) {
        for (_, lowest_wanted) in lock(&self.0).drain() {
            lowest_wanted.store(u64::MAX, Relaxed);
        }
    }

    fn want_from(&self, lane: Lane, number: u64) -> Arc<AtomicU64> {
        if lane == Lane::Chore {
            return Arc::default();
        }
        let lowest_wanted = Arc::clone(lock(&self.0).entry(lane).or_default());
        lowest_wanted.fetch_max(number, Relaxed);
        lowest_wanted
    }
}

/// One running call.
pub(crate) struct Job<'a> {
    number: u64,
    lowest_wanted: Arc<AtomicU64>,
    send: Option<&'a (dyn Fn(Update) + Sync)>,
    news: Mutex<News>,
}

struct News {
    positions: u64,
    last_sent: Instant,
    has_sent_analysis: bool,
    waiting_analysis: Option<Analysis>,
}

impl<'a> Job<'a> {
    /// A job that nobody follows or stops.
    pub(crate) fn unwatched() -> Self {
        Self::new(0, Arc::default(), None)
    }

    fn new(
        number: u64,
        lowest_wanted: Arc<AtomicU64>,
        send: Option<&'a (dyn Fn(Update) + Sync)>,
    ) -> Self {
        let news = Mutex::new(News {
            positions: 0,
            last_sent: Instant::now(),
            has_sent_analysis: false,
            waiting_analysis: None,
        });
        Self {
            number,
            lowest_wanted,
            send,
            news,
        }
    }

    pub(crate) fn is_watched(&self) -> bool {
        self.send.is_some()
    }

    pub(crate) fn check_wanted(&self) -> Result<(), Fault> {
        self.is_wanted().then_some(()).ok_or(Fault::Cancelled)
    }

    pub(crate) fn send(&self, update: Update) {
        if let Some(send) = self.send.filter(|_| self.is_wanted()) {
            send(update);
        }
    }

    /// The first analysis goes at once. Of later ones, the newest goes with the next progress.
    pub(crate) fn send_analysis(&self, analysis: Analysis) {
        let mut news = lock(&self.news);
        if std::mem::replace(&mut news.has_sent_analysis, true) {
            news.waiting_analysis = Some(analysis);
        } else {
            self.send(Update::Analysis(analysis));
        }
    }

    fn is_wanted(&self) -> bool {
        self.number >= self.lowest_wanted.load(Relaxed)
    }
}

impl Watch for Job<'_> {
    fn carry_on(&self, positions: u64) -> bool {
        if self.is_watched() {
            let mut news = lock(&self.news);
            news.positions = news.positions.saturating_add(positions);
            if news.last_sent.elapsed() >= NEWS_INTERVAL {
                news.last_sent = Instant::now();
                self.send(Update::Progress(news.positions));
                if let Some(analysis) = news.waiting_analysis.take() {
                    self.send(Update::Analysis(analysis));
                }
            }
        }
        self.is_wanted()
    }
}
