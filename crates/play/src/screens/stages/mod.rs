//! A solve of tiles, judged stage by stage against the method that it followed.

use std::cmp::Reverse;

use sidle_protocol::coaching::{Cause, MethodReview, PlayedStage};
use sidle_protocol::commands::ReviewByMethod;
use sidle_protocol::rules::{Direction, Position};
use sidle_protocol::{Lane, Link};

use super::screen::Screen;
use crate::context::Context;
use crate::event::{Event, Focus, Key};
use crate::explorer::Explorer;
use crate::game::{Attempt, mover};
use crate::jam::Colour;
use crate::lessons::lesson_for;
use crate::notices::Subject;
use crate::outbox::Job;
use crate::outcome::{Destination, Lens, Outcome, Practice, Recording, Source};
use crate::view::{Action, BoardView, Cue, Dock, StageRow, StagesView, Tone, View};
use crate::words::method::is_tidy;
use crate::words::refusal::Situation;
use crate::words::{self, Message, button};

pub(super) struct Stages {
    recording: Recording,
    number: u32,
    search: Job<ReviewByMethod>,
    review: Option<MethodReview>,
    /// By its place in the solve.
    chosen: usize,
    /// Where the chosen stage went wrong, or else where it began.
    position: Position,
    explorer: Explorer,
}

impl Stages {
    pub(super) fn open(recording: Recording, cx: &mut Context) -> Self {
        let attempt = &recording.attempt;
        let (start, moves) = (attempt.puzzle().start.clone(), attempt.moves().to_vec());
        cx.profile.note_help(attempt);
        cx.focus(Focus::Board);
        cx.say(words::method::LOOKING);
        Self {
            number: cx.put_up_board(),
            position: start.clone(),
            search: cx
                .outbox
                .call(Lane::Review, &ReviewByMethod { start, moves }),
            review: None,
            chosen: 0,
            explorer: Explorer::default(),
            recording,
        }
    }

    fn attempt(&self) -> &Attempt {
        &self.recording.attempt
    }

    fn stages(&self) -> &[PlayedStage] {
        self.review.as_ref().map_or(&[], |review| &review.stages)
    }

    /// The wasteful stages come first and the tidy ones last, in order. Elsewhere the costliest leads.
    fn ranking(&self) -> Vec<usize> {
        let cost = |stage: &PlayedStage| {
            let over_par = stage.cells.saturating_sub(stage.exercise.par);
            (!is_tidy(stage)).then_some((stage.is_wasteful(), over_par))
        };
        let mut places: Vec<usize> = (0..self.stages().len()).collect();
        places.sort_by_key(|&place| Reverse(cost(&self.stages()[place])));
        places
    }

    fn choose(&mut self, place: usize, cx: &mut Context) -> Option<Outcome> {
        let stage = self.stages().get(place)?;
        let moves = self.attempt().moves().get(..turning_point(stage))?;
        (self.position, self.chosen) = (self.attempt().puzzle().start.after_all(moves)?, place);
        cx.say(self.message()?.to_string());
        Some(Outcome::Done)
    }

    fn hear(&mut self, review: Option<MethodReview>, cx: &mut Context) -> Outcome {
        self.review = review.filter(|review| !review.stages.is_empty());
        let Some(&costliest) = self.ranking().first() else {
            cx.say(words::method::NO_METHOD);
            return self
                .recording
                .through(Lens::Shortest { has_method: false })
                .show();
        };
        cx.say(self.summary());
        let left_at = match self.recording.lens {
            Lens::Method(place) => place,
            Lens::Replay(_) | Lens::Shortest { .. } => None,
        };
        self.choose(left_at.unwrap_or(costliest), cx)
            .unwrap_or(Outcome::Done)
    }

    fn act(&mut self, event: &Event, cx: &mut Context) -> Option<Outcome> {
        let stage = self.stages().get(self.chosen)?;
        let here = || {
            Some(Box::new(
                self.recording.through(Lens::Method(Some(self.chosen))),
            ))
        };
        let beside = |by: usize| {
            let ranking = self.ranking();
            let rank = ranking.iter().position(|&place| place == self.chosen)?;
            Some(ranking[(rank + by) % ranking.len()])
        };
        Some(match *event {
            Event::ShowStage(place) => self.choose(place, cx)?,
            Event::Key(Key::Arrow(Direction::Left | Direction::Up)) => {
                self.choose(beside(self.stages().len() - 1)?, cx)?
            }
            Event::Key(Key::Arrow(_) | Key::Act) => self.choose(beside(1)?, cx)?,
            Event::Play | Event::Pause => {
                let replay = self.recording.through(Lens::Replay(turning_point(stage)));
                Recording {
                    back: here(),
                    ..replay
                }
                .show()
            }
            Event::ShowModel | Event::Hint => Recording {
                attempt: Attempt::on_board(stage.exercise.start.clone(), &stage.model),
                metric: self.recording.metric,
                source: Source::Model(stage.exercise.part),
                lens: Lens::Replay(0),
                back: here(),
            }
            .show(),
            Event::Learn(lesson) => Outcome::Go(Destination::Lesson(lesson, here())),
            Event::Retry => Outcome::Go(Destination::Drill(Practice::Retry(
                Box::new(stage.exercise.clone()),
                here(),
            ))),
            Event::Drill(..) if *event == Event::drill_like(&stage.exercise) => Outcome::Go(
                Destination::Drill(Practice::Like(Box::new(stage.exercise.clone()), here())),
            ),
            _ => return None,
        })
    }

    fn summary(&self) -> String {
        let (Some(review), Some(costliest)) = (&self.review, self.ranking().first().copied())
        else {
            return words::method::LOOKING.to_owned();
        };
        let was_helped = self.attempt().marks.assisted;
        let summary = words::method::summary(review.method, &review.stages[costliest], was_helped);
        summary + words::review::untimed(self.attempt())
    }

    fn message(&self) -> Option<Message> {
        let stage = self.stages().get(self.chosen)?;
        let moves = stage.from as usize..stage.until as usize;
        let timing = self.attempt().timing();
        let (split, pause) = (timing.split_ms(moves.clone()), timing.long_pause(moves));
        Some(words::method::stage(
            stage,
            self.recording.metric,
            split,
            pause,
        ))
    }

    fn toolbar(&self, stage: &PlayedStage) -> Vec<Action> {
        let lesson = lesson_for(&stage.exercise, stage.cause);
        vec![
            Action::new(button::REPLAY, Event::Play),
            Action::new(button::SHOW_ME, Event::ShowModel),
            Action::new(button::RETRY_STAGE, Event::Retry),
            Action::new(button::LESSON, Event::Learn(lesson)),
            Action::new(button::DRILL, Event::drill_like(&stage.exercise)).primary(),
        ]
    }
}

impl Screen for Stages {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        if let Some(answer) = self.search.answer(event) {
            let review = cx.check(answer, Subject::Launch).flatten();
            return self.hear(review, cx);
        }
        match event {
            Event::Close => self.recording.leave(),
            Event::JudgeByMethod(false) | Event::Review => self
                .recording
                .through(Lens::Shortest { has_method: true })
                .show(),
            _ => (self.explorer.handle(event, &self.position, None, cx))
                .or_else(|| self.act(event, cx).unwrap_or(Outcome::Ignored)),
        }
    }

    fn settle(&mut self, _: &mut Context) {}

    fn draw(&self, view: &mut View, _: &Context) {
        let mut board = BoardView::plain(&self.position, Colour::Blue);
        board.number = self.number;
        self.explorer.draw(&mut board);
        view.dock = Dock::busy(words::method::LOOKING, 0);
        if let Some((stage, message)) = self.stages().get(self.chosen).zip(self.message()) {
            // No one move of a circle is the wrong one.
            let cause = stage.cause.filter(|it| !matches!(it, Cause::Circle { .. }));
            let slip = cause.and(self.attempt().moves().get(turning_point(stage)));
            if let Some((piece, direction)) = slip.and_then(|&it| mover(&self.position, it)) {
                board.cue(piece, Cue::Mistake(direction));
            }
            let tone = match (stage.is_wasteful(), is_tidy(stage)) {
                (true, _) => Tone::Bad,
                (_, true) => Tone::Good,
                _ => Tone::Plain,
            };
            view.dock = Dock::new(tone, message);
            view.toolbar = self.toolbar(stage);
        }
        let row = |place: usize| {
            let stage = &self.stages()[place];
            let name = words::capitalised(&words::method::part(stage.exercise.part));
            StageRow {
                choose: Action::new(name, Event::ShowStage(place)).chosen(place == self.chosen),
                score: words::method::against_par(stage),
                is_wasteful: stage.is_wasteful(),
                is_tidy: is_tidy(stage),
            }
        };
        let rows = self.ranking().into_iter().map(row).collect();
        view.stages = Some(StagesView {
            summary: self.summary(),
            rows,
        });
        view.lens = Some(Action::new(button::SHORTEST, Event::JudgeByMethod(false)));
        view.aside = Some(words::review::REVIEW.to_owned());
        view.board = Some(board);
    }

    fn board(&self) -> Option<(&Link, &Position)> {
        Some((self.attempt().link(), &self.position))
    }

    fn puzzle(&self) -> Option<(&Link, &Position)> {
        let puzzle = self.attempt().puzzle();
        Some((&puzzle.link, &puzzle.start))
    }

    fn escape(&self) -> Option<Event> {
        Some(if self.explorer.is_exploring() {
            Event::Escape
        } else {
            Event::Close
        })
    }

    fn standing(&self, _: &Context) -> String {
        format!("{} {}", self.summary(), self.message().unwrap_or_default())
    }

    fn situation(&self) -> Situation {
        Situation::Reviewing
    }
}

/// How many moves had been played when the stage went wrong, or else when it began.
fn turning_point(stage: &PlayedStage) -> usize {
    match stage.cause {
        Some(
            Cause::Circle { at, .. } | Cause::BrokeLine { at, .. } | Cause::HomeTooEarly { at, .. },
        ) => at as usize,
        None => stage.from as usize,
    }
}
