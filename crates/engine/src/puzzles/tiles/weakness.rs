//! The stage that costs a player most.

use std::collections::BTreeMap;
use std::io;

use sidle_protocol::coaching::{MethodReview, NEAR_PAR_CELLS, Part, Weakness};
use sidle_protocol::{Category, Deal, Fault, Method, Solve};

use crate::history::History;

const SOLVES_JUDGED: usize = 12;
/// Bounds the work for a player who follows no method.
const SOLVES_TRIED: usize = 60;

/// Newest first, as copies, so that the history is not locked while they are reviewed.
pub(crate) fn latest_unassisted(history: &dyn History, size: u8) -> io::Result<Vec<Solve>> {
    let newest_first = history.entries().iter().enumerate().rev();
    newest_first
        .filter(|(_, entry)| {
            entry.category == Category::Dealt(Deal::square(size)) && !entry.assisted
        })
        .take(SOLVES_TRIED)
        .map(|(place, _)| history.win(place))
        .collect()
}

/// `reviews` are newest first.
pub(crate) fn weakness(
    reviews: impl Iterator<Item = Result<MethodReview, Fault>>,
) -> Result<Option<Weakness>, Fault> {
    let reviews: Vec<_> = reviews.take(SOLVES_JUDGED).collect::<Result<_, _>>()?;
    // A row is one skill in either method, so it goes by the method that it was last played in.
    let mut parts: BTreeMap<Part, (Method, Vec<u32>)> = BTreeMap::new();
    for stage in reviews.iter().flat_map(|review| &review.stages) {
        let exercise = &stage.exercise;
        let (_, losses) = parts
            .entry(exercise.part)
            .or_insert((exercise.method, Vec::new()));
        losses.push(stage.cells.saturating_sub(exercise.par));
    }
    let typical = parts.into_iter().map(|(part, (method, mut losses))| {
        losses.sort_unstable();
        let over_par = (losses[(losses.len() - 1) / 2] + losses[losses.len() / 2]) / 2;
        let solves = reviews.len() as u32;
        // A stage that was played once, by way of a change, has not cost much in all.
        (
            over_par * losses.len() as u32,
            Weakness {
                method,
                part,
                over_par,
                solves,
            },
        )
    });
    let weak = typical.filter(|(_, it)| it.over_par > NEAR_PAR_CELLS);
    let costliest = weak.rev().max_by_key(|&(cost, _)| cost);
    Ok(costliest.map(|(_, weakness)| weakness))
}
