//! A daily's solve as a row of squares, good or wasteful, which gives no move away.

use sidle_protocol::Lane;
use sidle_protocol::commands::{Review, ReviewByMethod};
use sidle_protocol::rules::Metric;

use crate::context::Context;
use crate::event::Event;
use crate::game::Attempt;
use crate::outbox::Job;
use crate::seam::Seam;

/// More would not fit on two lines of a message.
const MOST_SQUARES: usize = 24;

#[derive(Default)]
pub(super) struct Squares {
    by_move: Job<Review>,
    by_stage: Job<ReviewByMethod>,
    /// For a solve that turns out to have followed no method.
    fallback: Option<Review>,
    pub(super) row: Vec<bool>,
}

impl Squares {
    pub(super) fn seek(won: &Attempt, metric: Metric, cx: &mut Context) -> Self {
        let (start, moves) = (won.puzzle().start.clone(), won.moves().to_vec());
        let mut squares = Self::default();
        let by_move = Review {
            start: start.clone(),
            moves: moves.clone(),
            metric,
        };
        if start.layout().needs_method() {
            squares.by_stage = cx
                .outbox
                .call(Lane::Review, &ReviewByMethod { start, moves });
            squares.fallback = Some(by_move);
        } else {
            squares.by_move = cx.outbox.call(Lane::Review, &by_move);
        }
        squares
    }

    pub(super) fn hear(&mut self, event: &Event, cx: &mut Context) {
        match (self.by_stage.answer(event), &self.fallback) {
            (Some(Ok(Some(review))), _) => {
                self.row = review.stages.iter().map(|it| !it.is_wasteful()).collect()
            }
            (Some(Ok(None)), Some(request)) => self.by_move = cx.outbox.call(Lane::Review, request),
            _ => {}
        }
        if let Some(Ok(analysis)) = self.by_move.answer(event) {
            let steps = analysis.needed.windows(2);
            self.row = shortened(&Vec::from_iter(
                steps.map(|it| it[1].at_most < it[0].at_most),
            ));
        }
    }
}

/// In a long solve, a square is for several moves, and good if most of them were.
fn shortened(moves: &[bool]) -> Vec<bool> {
    let runs = moves.chunks(moves.len().div_ceil(MOST_SQUARES).max(1));
    runs.map(|run| 2 * run.iter().filter(|&&is_good| is_good).count() > run.len())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_solve_still_fits_a_message() {
        assert_eq!(shortened(&[true, false, true]), [true, false, true]);
        let long = shortened(&[[true; 48], [false; 48]].concat());
        assert_eq!(long, [[true; 12], [false; 12]].concat());
    }
}
