//! From a solve to its wasted moves.

use sidle_protocol::rules::tiles::{Board, Push};
use sidle_protocol::rules::{Metric, Move, Position};
use sidle_protocol::{Analysis, Bounds, Detour, Fault, invalid};
use sidle_search::tiles;

use super::{Puzzles, as_moves, check_solvable, jam_fault, jam_review, tiles_fault};
use crate::jobs::Job;

impl Puzzles {
    pub(crate) fn review_for(
        &self,
        job: &Job,
        start: &Position,
        moves: &[Move],
        metric: Metric,
    ) -> Result<Analysis, Fault> {
        let trail = trail(start, moves)?;
        if let Position::Tiles(board) = start {
            return self.review_tiles(board, &pushes(moves), metric, job);
        }
        let lots = trail.into_iter().filter_map(|position| match position {
            Position::Jam(lot) => Some(lot),
            Position::Tiles(_) => None,
        });
        jam_review::review(&lots.collect::<Vec<_>>(), moves, metric, job).map_err(jam_fault)
    }

    fn review_tiles(
        &self,
        start: &Board,
        pushes: &[Push],
        metric: Metric,
        job: &Job,
    ) -> Result<Analysis, Fault> {
        check_solvable(start)?;
        let mut send = |so_far: &tiles::Review| {
            if job.is_watched() {
                job.send_analysis(analysis(so_far));
            }
        };
        let review = self.tiles.review(start, pushes, metric, job, &mut send);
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

/// The start and the position after each move. The error names the first bad move.
pub(super) fn trail(start: &Position, moves: &[Move]) -> Result<Vec<Position>, Fault> {
    let trail: Vec<Position> = start.trail(moves).collect();
    let won = trail.iter().position(Position::is_won);
    let number = won.map_or(trail.len(), |won| won + 1);
    match moves.get(number - 1) {
        None => Ok(trail),
        Some(&step) if won.is_some() => Err(invalid!("rules-too-late", number, step)),
        Some(&step) => Err(invalid!("engine-illegal", number, step)),
    }
}

pub(super) fn analysis(review: &tiles::Review) -> Analysis {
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
