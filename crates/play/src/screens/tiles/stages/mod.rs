//! A solve of tiles, judged stage by stage against the method that it followed.

mod view;

use std::cmp::Reverse;

use sidle_protocol::coaching::{Cause, MethodReview, PlayedStage};
use sidle_protocol::commands::ReviewByMethod;
use sidle_protocol::rules::{Direction, Position};
use sidle_protocol::{Lane, Link};
use sidle_words::{Text, text};

pub use self::view::{StageRow, StagesView};
use super::drill::Practice;
use crate::board::Explorer;
use crate::context::Context;
use crate::effect::Focus;
use crate::event::{Control, Event, Key};
use crate::game::Attempt;
use crate::notices::Subject;
use crate::outbox::Job;
use crate::outcome::Outcome;
use crate::screens::review::{Lens, Recording, Source};
use crate::screens::screen::Screen;
use crate::screens::{Place, ScreenView};
use crate::tiles::method;
use crate::words::refusal::Situation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StagesEvent {
    /// By its place in the solve.
    Show(usize),
    /// Play the method's own moves for the stage shown.
    ShowModel,
}

pub(crate) struct Stages {
    recording: Recording,
    number: u32,
    search: Job<ReviewByMethod>,
    review: Option<MethodReview>,
    /// By its place in the solve. Until the review has come, `None` asks for the costliest.
    chosen: Option<usize>,
    /// Where the chosen stage went wrong, or else where it began.
    position: Position,
    explorer: Explorer,
}

impl Stages {
    pub(crate) fn open(recording: Recording, chosen: Option<usize>, cx: &mut Context) -> Self {
        let attempt = &recording.attempt;
        let (start, moves) = (attempt.puzzle().start.clone(), attempt.moves().to_vec());
        cx.profile.note_help(attempt);
        cx.focus(Focus::Board);
        cx.say(text!("method-looking"));
        Self {
            number: cx.put_up_board(),
            position: start.clone(),
            search: cx
                .outbox
                .call(Lane::Review, &ReviewByMethod { start, moves }),
            review: None,
            chosen,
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
        self.position = self.attempt().puzzle().start.after_all(moves)?;
        self.chosen = Some(place);
        cx.say(self.message()?.spoken());
        Some(Outcome::Done)
    }

    fn hear(&mut self, review: Option<MethodReview>, cx: &mut Context) -> Outcome {
        self.review = review.filter(|review| !review.stages.is_empty());
        let Some(&costliest) = self.ranking().first() else {
            cx.say(text!("method-no-method"));
            return self.against_shortest(false);
        };
        cx.say(self.summary());

        self.choose(self.chosen.unwrap_or(costliest), cx)
            .unwrap_or(Outcome::Done)
    }

    fn act(&mut self, event: &Event, cx: &mut Context) -> Option<Outcome> {
        let (stage, recording) = (self.stage()?, || Box::new(self.recording.clone()));

        let beside = |by: usize| {
            let ranking = self.ranking();
            let rank = ranking.iter().position(|&it| Some(it) == self.chosen)?;
            Some(ranking[(rank + by) % ranking.len()])
        };
        let exercise = || Box::new(stage.exercise.clone());
        Some(match event {
            &Event::Stages(StagesEvent::Show(place)) => self.choose(place, cx)?,
            Event::Key(Key::Arrow(Direction::Left | Direction::Up)) => {
                self.choose(beside(self.stages().len() - 1)?, cx)?
            }
            Event::Key(Key::Arrow(_) | Key::Act) => self.choose(beside(1)?, cx)?,
            Event::Control(Control::Play | Control::Pause) => Outcome::Go(Place::Review(
                recording(),
                Lens::Excerpt(turning_point(stage)),
            )),
            Event::Stages(StagesEvent::ShowModel) | Event::Control(Control::Hint) => {
                let model = Recording {
                    attempt: Attempt::on_board(stage.exercise.start.clone(), &stage.model),
                    metric: self.recording.metric,
                    source: Source::Model(stage.exercise.part),
                };
                Outcome::Go(Place::Review(Box::new(model), Lens::Replay))
            }
            Event::Control(Control::Retry) => {
                Outcome::Go(Place::Drill(Practice::Retry(exercise())))
            }

            _ => return None,
        })
    }

    fn stage(&self) -> Option<&PlayedStage> {
        self.stages().get(self.chosen?)
    }

    fn against_shortest(&self, has_method: bool) -> Outcome {
        let recording = Box::new(self.recording.clone());
        Outcome::Replace(Place::Review(recording, Lens::Shortest { has_method }))
    }
}

impl Screen for Stages {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        if let Some(answer) = self.search.answer(event) {
            let review = cx.check(answer, Subject::Launch).flatten();
            return self.hear(review, cx);
        }
        match event {
            Event::Control(Control::Review) => self.against_shortest(true),
            _ => (self.explorer.handle(event, &self.position, None, cx))
                .or_else(|| self.act(event, cx).unwrap_or(Outcome::Ignored)),
        }
    }

    fn view(&self, _: &Context) -> ScreenView {
        ScreenView::Stages(self.draw())
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Stages(Box::new(self.recording.clone()), self.chosen))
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
            Event::Leave
        })
    }

    fn standing(&self, _: &Context) -> Text {
        (self.summary()).then(self.message().unwrap_or_default().spoken())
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

fn is_tidy(stage: &PlayedStage) -> bool {
    !stage.is_wasteful() && method::is_near_par(stage.cells, stage.exercise.par)
}
