//! What a review shows at the move that it has reached.

use sidle_protocol::Detour;

use super::Review;
use super::findings::{Findings, window};
use crate::context::Context;
use crate::event::Event;
use crate::game::{Terms, mover};
use crate::outcome::Source;
use crate::pacer::Pacer;
use crate::screens::screen::Screen;
use crate::view::{Action, BoardView, Cue, ReviewView};
use crate::words::{self, Message, button};

const STAGES_LISTED: usize = 5;

impl Review {
    /// About the next move.
    pub(super) fn commentary(&self) -> Message {
        let (position, findings) = (self.position(), self.findings.as_ref());
        let Some(&step) = self.moves().get(self.shown) else {
            return match self.recording.source {
                Source::Model(part) => words::review::model_ending(part, self.count()),
                _ => words::review::ending(position.is_won(), self.count()),
            };
        };
        match findings.and_then(|it| it.detour_at(self.shown)) {
            Some(detour) => words::review::mistake(position, step, self.numbers(detour), detour),
            None => {
                let needed = findings.and_then(|it| it.needed_at(self.shown));
                let numbers = self.counts[self.shown]..self.counts[self.shown + 1];
                words::review::step(position, step, numbers, self.count(), needed)
            }
        }
    }

    pub(super) fn draw_board(&self, cx: &Context) -> BoardView {
        let attempt = &self.recording.attempt;
        let terms = match self.stage() {
            Some(_) => Terms::on_budget(attempt),
            None => Terms::free_play(attempt, cx.profile.settings),
        };
        let mut board = BoardView::plain(self.position(), terms.star_colour);
        board.number = self.number;
        self.explorer.draw(&mut board);
        if let Some(detour) = self
            .findings
            .as_ref()
            .and_then(|it| it.detour_at(self.shown))
        {
            let played = self.moves().get(self.shown);
            if let Some((piece, direction)) = played.and_then(|&it| mover(self.position(), it)) {
                board.cue(piece, Cue::Mistake(direction));
            }
            if let Some(&better) = detour.better.first() {
                board.point_at(better, true);
            }
        }
        board
    }

    pub(super) fn chart(&self, cx: &Context) -> ReviewView {
        let findings = self.findings.as_ref();
        let analysis = findings.and_then(Findings::analysis);
        let stages = match &self.recording.source {
            Source::Stage(run, _) => run.stage(),
            Source::Game | Source::History(_) | Source::Solution(_) | Source::Model(_) => 0,
        };
        let stage = |stage: usize| {
            Action::new(button::stage(stage), Event::ReviewStage(stage))
                .chosen(self.stage() == Some(stage))
        };
        let mistake = |detour: &Detour| {
            let from = detour.from as usize;
            Action::new(
                words::review::verdict(self.numbers(detour), detour),
                Event::Seek(from),
            )
            .chosen(from == self.shown)
        };
        ReviewView {
            shown: self.shown,
            moves: self.moves().len(),
            needed: analysis.map(|it| it.needed.clone()).unwrap_or_default(),
            detours: analysis.map(|it| it.detours.clone()).unwrap_or_default(),
            summary: self.standing(cx),
            reading: words::review::reading(
                self.counts[self.shown],
                findings.and_then(|it| it.needed_at(self.shown)),
            ),
            mistakes: findings
                .map_or(&[][..], |it| it.around(self.shown))
                .iter()
                .map(mistake)
                .collect(),
            stages: window(stages, self.stage().unwrap_or(0), STAGES_LISTED)
                .map(stage)
                .collect(),
            is_searching: findings.is_some_and(Findings::is_searching),
        }
    }

    pub(super) fn toolbar(&self, cx: &Context) -> Vec<Action> {
        let mut actions = vec![
            Action::new(button::BACK, Event::Walk(-1)).when(self.shown > 0),
            self.pacer.play_button(),
            Action::new(button::FORWARD, Event::Walk(1)).when(self.shown < self.moves().len()),
        ];
        match &self.findings {
            Some(findings) => actions.extend([
                Action::new(button::NEXT_MISTAKE, Event::NextMistake)
                    .when(findings.next_mistake(0).is_some()),
                Action::new(button::RETRY, Event::Retry)
                    .when(self.can_retry())
                    .primary(),
            ]),
            None if self.is_solution() => actions.push(Pacer::speed_button(cx)),
            None => actions.extend([
                Pacer::speed_button(cx),
                Action::new(button::REVIEW, Event::Review).primary(),
            ]),
        }
        actions
    }
}
