//! One pass of a proof, in shares that several threads take up.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::deepening::Descent;
use crate::Failure;
use crate::meter::Meter;

const MOST_THREADS: usize = 4;

/// The first find among `count` shares, with its steps left in `descent`.
///
/// The shares know nothing of each other and are summed up in order, so the answer is the one that
/// a single thread would give.
pub(super) fn first_find(
    count: usize,
    descent: &mut Descent,
    search: impl Fn(usize, &mut Descent) -> Result<Option<usize>, Failure> + Sync,
) -> Result<Option<usize>, Failure> {
    let (watch, allowed) = (descent.meter.watch, descent.positions_left());
    let (next, spent, is_over) = (
        AtomicUsize::new(0),
        AtomicU64::new(0),
        AtomicBool::new(false),
    );
    let work = || {
        let mut done = Vec::new();
        while !is_over.load(Relaxed) && spent.load(Relaxed) <= allowed {
            let share = next.fetch_add(1, Relaxed);
            if share >= count {
                break;
            }
            let mut meter = Meter::new(watch);
            let mut own = Descent::new(&mut meter, allowed);
            let (found, steps) = (search(share, &mut own), own.backwards);
            is_over.fetch_or(found != Ok(None), Relaxed);
            spent.fetch_add(meter.seen(), Relaxed);
            done.push((share, meter.seen(), found, steps));
        }
        done
    };
    let threads = thread::available_parallelism().map_or(1, |it| it.get().min(MOST_THREADS));
    let mut done = thread::scope(|scope| {
        let helper = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let helpers = Vec::from_iter((1..threads).filter_map(helper));
        let mut done = work();
        for helper in helpers {
            done.extend(
                helper
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            );
        }
        done
    });
    done.sort_by_key(|&(share, ..)| share);
    for (_, seen, found, steps) in done {
        descent.meter.add_reported(seen);
        if let Some(find) = found? {
            descent.backwards = steps;
            return Ok(Some(find));
        }
        descent.count(0)?;
    }
    Ok(None)
}
