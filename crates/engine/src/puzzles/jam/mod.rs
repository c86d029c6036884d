//! The searches that only jams have.

mod review;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use sidle_protocol::rules::jam::Lot;
use sidle_protocol::rules::{Counts, Metric};
use sidle_protocol::{Fault, Route, Stage};
use sidle_search::{Failure, Watch, jam};
use sidle_words::text;

use super::{Effort, as_moves};
use crate::jobs::Job;
pub(super) use review::review;

pub(super) fn jam_fault(failure: Failure) -> Fault {
    const { assert!(jam::POSITION_LIMIT == 5_000_000, "a message names it") };
    match failure {
        Failure::Unsolvable => Fault::Unsolvable(text!("engine-jam-unsolvable")),
        Failure::GaveUp => Fault::GaveUp(text!("engine-jam-gave-up")),
        Failure::Stopped => Fault::Cancelled,
    }
}

struct Counting<'a>(&'a dyn Watch, AtomicU64);

impl Watch for Counting<'_> {
    fn carry_on(&self, positions: u64) -> bool {
        self.1.fetch_add(positions, Relaxed);
        self.0.carry_on(positions)
    }
}

pub(super) fn route(lot: &Lot, metric: Metric, job: &Job) -> Result<(Route, Effort), Fault> {
    let counting = Counting(job, AtomicU64::new(0));
    let slides = jam::solve(lot, metric, &counting).map_err(jam_fault)?;
    let route = Route {
        stages: vec![Stage {
            name: text!("route-jam"),
            moves: as_moves(&slides),
        }],
        shortest: true,
    };
    let (at_least, positions) = (Counts::of(&slides).get(metric), counting.1.into_inner());
    Ok((
        route,
        Effort {
            at_least,
            positions,
        },
    ))
}
