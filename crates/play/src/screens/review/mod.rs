//! Walking through a finished game: its replay, its mistakes, and trying again from one.

mod drawing;
mod findings;

use std::ops::Range;

use sidle_protocol::rules::{Metric, Move, Position};
use sidle_protocol::{Detour, Link};

use self::findings::Findings;
use super::screen::Screen;
use crate::context::Context;
use crate::event::{Event, Focus, Key, Piece};
use crate::explorer::Explorer;
use crate::game::{AnyGame, Run};
use crate::outcome::{Lens, Outcome, Recording, Source};
use crate::pacer::Pacer;
use crate::view::{Action, Dock, Tone, View};
use crate::words::refusal::Situation;
use crate::words::{self, button};

pub(super) struct Review {
    recording: Recording,
    number: u32,
    /// The position at the start and after each move.
    trail: Vec<Position>,
    /// The count at each of those.
    counts: Vec<u32>,
    /// How many slides have been played on the board shown.
    shown: usize,
    /// Once the player has chosen a place, no late answer moves them from it.
    has_sought: bool,
    /// `None` for a plain replay.
    findings: Option<Findings>,
    pacer: Pacer,
    explorer: Explorer,
    focused: Option<Piece>,
}

impl Review {
    pub(super) fn open(recording: Recording, cx: &mut Context) -> Self {
        let attempt = &recording.attempt;
        let mut review = Self {
            number: cx.put_up_board(),
            trail: attempt.puzzle().start.trail(attempt.moves()).collect(),
            counts: running_counts(attempt.moves(), recording.metric),
            shown: 0,
            has_sought: false,
            findings: None,
            pacer: Pacer::paused(attempt.game()),
            explorer: Explorer::default(),
            focused: None,
            recording,
        };
        cx.focus(Focus::Board);
        if let Source::Model(_) = review.recording.source {
            review.pacer.slow_down();
        }
        if let Lens::Replay(from) = review.recording.lens {
            review.shown = from.min(review.moves().len());
            review.replay(cx);
        } else {
            review.analyse(cx);
        }
        review
    }

    fn moves(&self) -> &[Move] {
        self.recording.attempt.moves()
    }

    fn count(&self) -> u32 {
        self.recording.attempt.counts().get(self.recording.metric)
    }

    /// Which moves of the solve a detour takes up, in the count that is shown.
    fn numbers(&self, detour: &Detour) -> Range<u32> {
        let count = |slides: u32| {
            self.counts
                .get(slides as usize)
                .copied()
                .unwrap_or_default()
        };
        count(detour.from)..count(detour.until)
    }

    fn position(&self) -> &Position {
        &self.trail[self.shown]
    }

    /// From 0, if the moves are of a run.
    fn stage(&self) -> Option<usize> {
        match self.recording.source {
            Source::Stage(_, stage) | Source::Solution(stage) => Some(stage),
            Source::Game | Source::History(_) | Source::Model(_) => None,
        }
    }

    fn is_solution(&self) -> bool {
        matches!(
            self.recording.source,
            Source::Solution(_) | Source::Model(_)
        )
    }

    fn has_method(&self) -> bool {
        matches!(self.recording.lens, Lens::Shortest { has_method: true })
    }

    /// Waits for the next move as long as the player did, where that is known.
    fn pace(&mut self, cx: &mut Context) {
        let timing = self.recording.attempt.timing();
        match timing
            .split_ms(self.shown..self.shown + 1)
            .filter(|_| self.shown > 0)
        {
            Some(waited_ms) => self.pacer.play_as_timed(waited_ms, cx),
            None => self.pacer.play(cx),
        }
    }

    fn can_retry(&self) -> bool {
        !self.is_solution() && self.shown < self.moves().len()
    }

    fn analyse(&mut self, cx: &mut Context) {
        cx.profile.note_help(&self.recording.attempt);
        self.pacer.pause();
        self.findings = Some(Findings::seek(&self.recording, cx));
        cx.say(words::review::REVIEWING);
    }

    fn replay(&mut self, cx: &mut Context) {
        if self.shown == self.moves().len() {
            self.shown = 0;
        }
        self.has_sought = true;
        self.pace(cx);
        cx.say(words::review::REPLAYING);
    }

    fn seek(&mut self, moves: usize, cx: &mut Context) {
        (self.shown, self.has_sought) = (moves.min(self.moves().len()), true);
        self.pacer.pause();
        cx.say(self.commentary().to_string());
    }

    fn retry(&self, cx: &mut Context) -> Outcome {
        cx.profile.note_help(&self.recording.attempt);
        let current = self.recording.attempt.retried(self.shown);
        Outcome::Begin(Box::new(match &self.recording.source {
            Source::Stage(run, stage) => {
                let cleared = run.cleared[..*stage].to_vec();
                AnyGame::Run(Run { cleared, current })
            }
            Source::Game | Source::History(_) | Source::Solution(_) | Source::Model(_) => {
                AnyGame::Free(current)
            }
        }))
    }

    fn walk(&mut self, event: &Event, cx: &mut Context) -> Option<()> {
        use sidle_protocol::rules::Direction::{Left, Up};
        let next = self.shown + 1;
        match *event {
            _ if self.pacer.is_due(event) => match next < self.moves().len() {
                true => {
                    self.shown = next;
                    self.pace(cx);
                }
                false => self.seek(next, cx),
            },
            Event::Seek(moves) => self.seek(moves, cx),
            Event::Walk(slides) => self.seek(self.shown.saturating_add_signed(slides.into()), cx),
            Event::Key(Key::Arrow(Left | Up)) => self.seek(self.shown.saturating_sub(1), cx),
            Event::Key(Key::Arrow(_)) => self.seek(next, cx),
            Event::Key(Key::Act) if self.findings.is_none() => self.walk(&Event::Pause, cx)?,
            Event::NextMistake | Event::Key(Key::Act) => {
                self.seek(self.findings.as_ref()?.next_mistake(next)?, cx);
            }
            Event::Pause | Event::Play | Event::Stop if self.pacer.is_playing() => {
                self.seek(self.shown, cx);
            }
            Event::Pause | Event::Play => self.replay(cx),
            Event::ChangeSpeed => self.pacer.change_speed(cx),
            Event::Focused(piece) => self.focused = piece,
            _ => {
                self.findings.as_mut()?.hear(event, cx)?;
                cx.say(self.standing(cx));
                if !self.has_sought {
                    self.seek(self.findings.as_ref()?.next_mistake(0)?, cx);
                }
            }
        }
        Some(())
    }
}

impl Screen for Review {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        match (event, &self.recording.source) {
            (Event::Close, _) => self.recording.leave(),
            (Event::JudgeByMethod(true), _) if self.has_method() => {
                self.recording.through(Lens::Method(None)).show()
            }
            (Event::Review, source) if self.findings.is_none() && !self.is_solution() => {
                let Recording {
                    attempt,
                    metric,
                    back,
                    ..
                } = self.recording.clone();
                back.map_or_else(|| Recording::new(attempt, metric, source.clone()), |it| *it)
                    .show()
            }
            (Event::Retry, _) if self.can_retry() => self.retry(cx),
            (&Event::ReviewStage(stage), Source::Stage(run, _)) => {
                Recording::of_stage(run, stage).map_or(Outcome::Done, Recording::show)
            }
            _ => (self.explorer)
                .handle(event, &self.trail[self.shown], self.focused, cx)
                .or_else(|| {
                    self.walk(event, cx)
                        .map_or(Outcome::Ignored, |()| Outcome::Done)
                }),
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        if !cx.attention.is_on_board() {
            self.pacer.pause();
        }
    }

    fn draw(&self, view: &mut View, cx: &Context) {
        let kind = match self.findings {
            Some(_) => words::review::REVIEW,
            None if self.is_solution() => words::review::SOLUTION,
            None => words::review::REPLAY,
        };
        view.aside = Some(words::review::title(
            kind,
            self.stage(),
            self.recording.attempt.link(),
        ));
        if let Source::Model(part) = self.recording.source {
            view.aside = Some(words::review::model_title(part));
        }
        view.lens = self
            .has_method()
            .then(|| Action::new(button::BY_METHOD, Event::JudgeByMethod(true)));
        let is_mistake = self
            .findings
            .iter()
            .any(|it| it.detour_at(self.shown).is_some());
        view.dock = Dock::new(
            if is_mistake { Tone::Bad } else { Tone::Plain },
            self.commentary(),
        );
        view.board = Some(self.draw_board(cx));
        view.review = Some(self.chart(cx));
        view.toolbar = self.toolbar(cx);
    }

    fn board(&self) -> Option<(&Link, &Position)> {
        Some((self.recording.attempt.link(), self.position()))
    }

    fn puzzle(&self) -> Option<(&Link, &Position)> {
        let puzzle = self.recording.attempt.puzzle();
        Some((&puzzle.link, &puzzle.start))
    }

    fn escape(&self) -> Option<Event> {
        Some(if self.pacer.is_playing() {
            Event::Stop
        } else if self.explorer.is_exploring() {
            Event::Escape
        } else {
            Event::Close
        })
    }

    fn standing(&self, _: &Context) -> String {
        let findings = self.findings.as_ref();
        let is_searching = findings.is_some_and(Findings::is_searching);
        let mut summary = words::review::summary(
            self.count(),
            findings.and_then(Findings::analysis),
            is_searching,
        );
        let attempt = &self.recording.attempt;
        summary += words::review::untimed(attempt);
        if let Some(pause) = attempt.timing().long_pause(0..attempt.moves().len()) {
            summary += &words::review::pause(pause.length_ms, self.counts[pause.before] + 1);
        }
        summary
    }

    fn situation(&self) -> Situation {
        Situation::Reviewing
    }
}

fn running_counts(moves: &[Move], metric: Metric) -> Vec<u32> {
    let mut counts = vec![0];
    for step in moves {
        counts.push(counts[counts.len() - 1] + step.cost(metric));
    }
    counts
}
