//! From a solve of tiles to its wasted moves.

use sidle_protocol::rules::tiles::{Board, Push};
use sidle_protocol::rules::{Metric, Move};
use sidle_protocol::{Analysis, Bounds, Detour, Fault};
use sidle_search::tiles;

use super::{check_solvable, tiles_fault};
use crate::jobs::Job;
use crate::puzzles::{Puzzles, as_moves};

impl Puzzles {
    pub(crate) fn review_tiles(
        &self,
        start: &Board,
        moves: &[Move],
        metric: Metric,
        job: &Job,
    ) -> Result<Analysis, Fault> {
        check_solvable(start)?;
        let mut send = |so_far: &tiles::Assessment| {
            if job.is_watched() {
                job.send_analysis(analysis(so_far));
            }
        };
        let review = self
            .tiles
            .review(start, &pushes(moves), metric, job, &mut send);
        Ok(analysis(&review.map_err(tiles_fault)?))
    }
}

pub(super) fn pushes(moves: &[Move]) -> Vec<Push> {
    let pushes = moves.iter().filter_map(|&step| match step {
        Move::Push(push) => Some(push),
        Move::Slide(_) => None,
    });
    pushes.collect()
}

pub(super) fn analysis(review: &tiles::Assessment) -> Analysis {
    let needed = review.needed.iter().map(|range| Bounds {
        at_least: *range.start(),
        at_most: *range.end(),
    });
    let detours = review.detours.iter().map(|detour| Detour {
        from: detour.played.start as u32,
        until: detour.played.end as u32,
        wasted: detour.wasted,
        better: as_moves(&detour.better),
    });
    Analysis {
        needed: needed.collect(),
        detours: detours.collect(),
    }
}
