//! A review by method, in the form of a review against the shortest route.

use std::sync::OnceLock;

use sidle_protocol::coaching::{MethodReview, PlayedStage};
use sidle_protocol::rules::{Counts, Metric, Move, Position};
use sidle_protocol::{Analysis, Detour, Fault, Method};
use sidle_search::{Watch, tiles};

use super::review::{analysis, pushes};
use super::{Puzzles, tiles_fault};

/// Stops a review once it has given its first bounds. Proofs take seconds and change no par.
#[derive(Default)]
struct FirstSnapshot(OnceLock<tiles::Review>);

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
        let mut keep = |found: &tiles::Review| {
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

fn detour(stage: &PlayedStage, moves: &[Move], metric: Metric) -> Option<Detour> {
    let played = Counts::of(&moves[stage.from as usize..stage.until as usize]);
    let wasted = (played.get(metric)).saturating_sub(Counts::of(&stage.model).get(metric));
    (stage.is_wasteful() && wasted > 0).then(|| Detour {
        from: stage.from,
        until: stage.until,
        wasted,
        better: stage.model.clone(),
    })
}
