//! Reviews a jam by comparing the distance to the exit before and after each move.

use sidle_protocol::rules::jam::{Lot, Slide};
use sidle_protocol::rules::{Counts, Metric, Move, Position};
use sidle_protocol::{Analysis, Bounds, Detour};
use sidle_search::{Failure, jam};

use crate::jobs::Job;

/// What a finished search says of one position.
#[derive(Clone, Copy)]
struct Known {
    distance: u32,
    best_slide: Option<Slide>,
}

/// `trail` holds the start and the position after each move.
pub(crate) fn review(
    trail: Vec<Position>,
    moves: &[Move],
    metric: Metric,
    job: &Job,
) -> Result<Analysis, Failure> {
    let lots = Vec::from_iter(trail.into_iter().filter_map(|position| match position {
        Position::Jam(lot) => Some(lot),
        Position::Tiles(_) => None,
    }));
    let costs: Vec<u32> = moves.iter().map(|step| step.cost(metric)).collect();
    let atlas = match jam::Atlas::of(&lots[0], metric, job) {
        Err(Failure::GaveUp) => {
            let search = |index: usize| search(&lots[index], metric, job);
            return one_by_one(&costs, search, |so_far| job.send_analysis(so_far));
        }
        atlas => atlas?,
    };
    let look_up = |lot: &Lot| {
        Some(Known {
            distance: atlas.distance(lot)?,
            best_slide: atlas.best_slide(lot),
        })
    };
    let known: Vec<_> = lots.iter().map(look_up).collect();
    analysis(&known, &costs).ok_or(Failure::Unsolvable)
}

fn search(lot: &Lot, metric: Metric, job: &Job) -> Result<Known, Failure> {
    let slides = jam::solve(lot, metric, job)?;
    Ok(Known {
        distance: Counts::of(&slides).get(metric),
        best_slide: slides.first().copied(),
    })
}

/// For a lot with too many positions to list. Giving up is slow, so this works inwards from each
/// end of the solve, and stops on each side at the first search that gives up.
fn one_by_one(
    costs: &[u32],
    search: impl Fn(usize) -> Result<Known, Failure>,
    send: impl Fn(Analysis),
) -> Result<Analysis, Failure> {
    let mut known = vec![None; costs.len() + 1];
    let mut untried = 0..known.len();
    for from_the_end in [true, false] {
        while let Some(index) = match from_the_end {
            true => untried.next_back(),
            false => untried.next(),
        } {
            match search(index) {
                Err(Failure::GaveUp) => break,
                found => known[index] = Some(found?),
            }
            if let Some(so_far) = analysis(&known, costs) {
                send(so_far);
            }
        }
    }
    analysis(&known, costs).ok_or(Failure::GaveUp)
}

/// `None` until some position is known, for there is no upper bound before that.
fn analysis(known: &[Option<Known>], costs: &[u32]) -> Option<Analysis> {
    known.iter().flatten().next()?;
    let detour = |(index, &cost): (usize, &u32)| {
        let (before, after) = (known[index]?, known[index + 1]?);
        let wasted = (cost + after.distance).saturating_sub(before.distance);
        (wasted > 0).then(|| Detour {
            from: index as u32,
            until: index as u32 + 1,
            wasted,
            better: before.best_slide.into_iter().map(Move::from).collect(),
        })
    };
    Some(Analysis {
        needed: bounds(known, costs),
        detours: costs.iter().enumerate().filter_map(detour).collect(),
    })
}

/// Every move can be taken back, so it changes the distance by no more than its cost.
fn bounds(known: &[Option<Known>], costs: &[u32]) -> Vec<Bounds> {
    let alone = |known: &Option<Known>| Bounds {
        at_least: known.map_or(0, |known| known.distance),
        at_most: known.map_or(u32::MAX, |known| known.distance),
    };
    let mut needed: Vec<Bounds> = known.iter().map(alone).collect();
    let forwards = (0..costs.len()).map(|step| (step, step + 1));
    let backwards = forwards.clone().rev().map(|(from, to)| (to, from));
    for (from, to) in forwards.chain(backwards) {
        let (neighbour, cost) = (needed[from], costs[from.min(to)]);
        let own = &mut needed[to];
        own.at_least = own.at_least.max(neighbour.at_least.saturating_sub(cost));
        own.at_most = own.at_most.min(neighbour.at_most.saturating_add(cost));
    }
    needed
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reviews one-slide moves through these distances, where `None` is a search that gives up.
    fn review_of(distances: &[Option<u32>]) -> Result<Analysis, Failure> {
        let search = |index: usize| {
            Ok(Known {
                distance: distances[index].ok_or(Failure::GaveUp)?,
                best_slide: None,
            })
        };
        one_by_one(&vec![1; distances.len() - 1], search, drop)
    }

    #[test]
    fn positions_that_outlast_the_search_get_bounds_and_no_mark() {
        let distances = [Some(3), Some(4), None, None, Some(3), Some(3), Some(2)];
        let analysis = review_of(&distances).unwrap();
        let needed = analysis.needed.iter();
        let needed: Vec<_> = needed.map(|each| (each.at_least, each.at_most)).collect();
        let expected = [(3, 3), (4, 4), (3, 5), (2, 4), (3, 3), (3, 3), (2, 2)];
        assert_eq!(needed, expected);
        let marks = analysis.detours.iter();
        let marks: Vec<_> = marks.map(|detour| (detour.from, detour.wasted)).collect();
        assert_eq!(marks, [(0, 2), (4, 1)]);
    }

    #[test]
    fn nothing_is_claimed_when_both_ends_give_up() {
        assert_eq!(review_of(&[None, Some(9), None]), Err(Failure::GaveUp));
    }
}
