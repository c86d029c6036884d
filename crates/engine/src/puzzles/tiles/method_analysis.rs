//! A review by method, in the form of a review against the shortest route.

use std::sync::OnceLock;

use sidle_protocol::coaching::{Cause, MethodReview, PlayedStage};
use sidle_protocol::rules::{Counts, Metric, Move, Position};
use sidle_protocol::{Analysis, Detour, Fault, Method};
use sidle_search::{Watch, tiles};

use super::review::{analysis, pushes};
use super::tiles_fault;
use crate::puzzles::Puzzles;

/// Stops a review once it has given its first bounds. Proofs take seconds and change no par.
#[derive(Default)]
struct FirstSnapshot(OnceLock<tiles::Assessment>);

impl Watch for FirstSnapshot {
    fn carry_on(&self, _positions: u64) -> bool {
        self.0.get().is_none()
    }
}

impl Puzzles {
    /// As [`Self::review`], but each detour is a stage that is wasteful by `method`, and the bounds
    /// are the first that are found. [`Method::Best`] and jams get no stages and the usual review.
    pub fn review_against(
        &self,
        start: &Position,
        moves: &[Move],
        method: Method,
        metric: Metric,
    ) -> Result<(Analysis, Option<MethodReview>), Fault> {
        let (Position::Tiles(board), Method::Frame | Method::Strips) = (start, method) else {
            return Ok((self.review(start, moves, metric)?, None));
        };
        let review = self.review_by_method(start, moves, method)?;
        let first = FirstSnapshot::default();
        let mut keep = |found: &tiles::Assessment| {
            first.0.get_or_init(|| found.clone());
        };
        let whole = (self.tiles).review(board, &pushes(moves), metric, &first, &mut keep);
        let bounds = first
            .0
            .into_inner()
            .map_or(whole, Ok)
            .map_err(tiles_fault)?;
        let stages = review.iter().flat_map(|review| &review.stages);
        let analysis = Analysis {
            detours: stages
                .filter_map(|stage| detour(stage, moves, metric))
                .collect(),
            ..analysis(&bounds)
        };
        Ok((analysis, review))
    }
}

/// The stage beside its model; or where that is no shorter, the circle alone.
fn detour(stage: &PlayedStage, moves: &[Move], metric: Metric) -> Option<Detour> {
    let replace = |from: u32, until: u32, better: &[Move]| {
        let played = Counts::of(&moves[from as usize..until as usize]).get(metric);
        let wasted = played.saturating_sub(Counts::of(better).get(metric));
        (stage.is_wasteful() && wasted > 0).then(|| Detour {
            from,
            until,
            wasted,
            better: better.to_vec(),
        })
    };
    replace(stage.from, stage.until, &stage.model).or_else(|| {
        let Cause::Circle { at, until } = stage.cause? else {
            return None;
        };
        let after =
            |end: u32| (stage.exercise.start).after_all(&moves[stage.from as usize..end as usize]);
        replace(at, until, &[]).filter(|_| after(at) == after(until))
    })
}
