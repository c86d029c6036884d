//! The hand that shows each move of a journey's first level, for someone who can't read.

use sidle_protocol::commands::FindRoute;
use sidle_protocol::rules::{Move, Position};
use sidle_protocol::{Lane, Method};

use crate::board::{BoardView, MarkKind};
use crate::context::Context;
use crate::event::Event;
use crate::game::Attempt;
use crate::outbox::Job;
use crate::seam::Seam;

pub(super) struct Tutor {
    search: Job<FindRoute>,
    next: Option<Move>,
}

impl Tutor {
    /// Such a small board is solved afresh after each move, so the hand never leads the long way.
    pub(super) fn at(attempt: &Attempt, cx: &mut Context) -> Self {
        let request = FindRoute {
            position: attempt.position().clone(),
            method: Method::Best,
            metric: attempt.game().usual_metric(),
        };
        Self {
            search: cx.outbox.call(Lane::Fewest, &request),
            next: None,
        }
    }

    pub(super) fn hear(&mut self, event: &Event) {
        if let Some(Ok(route)) = self.search.answer(event) {
            self.next = route.moves().first().copied();
        }
    }

    pub(super) fn draw(&self, position: &Position, board: &mut BoardView) {
        let is_in_hand = board.pieces.iter().any(|it| it.drag.is_some());
        let stroke = self.next.and_then(|step| position.layout().stroke(step));
        if let Some(stroke) = stroke.filter(|_| !is_in_hand) {
            board.mark(MarkKind::Hand, &stroke);
        }
    }
}
