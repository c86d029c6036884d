//! One step of a lesson, on a live board that checks its goal.

mod jam;
mod judge;
mod tiles;
mod view;

use std::collections::BTreeMap;

use sidle_protocol::commands::FindRoute;
use sidle_protocol::rules::Move;
use sidle_protocol::saved::LessonPlace;
use sidle_protocol::{Lane, Method};
use sidle_words::{Text, text};

use self::judge::{Judge, Progress};
pub use self::view::LessonView;
use super::screen::{Role, Screen};
use super::{Place, ScreenView};
use crate::board::LiveBoard;
use crate::context::Context;
use crate::dialogs::Dialog;
use crate::effect::{Focus, Sound};
use crate::event::{Control, Event, Key};
use crate::game::{Attempt, JourneyLevel, Terms};
use crate::lessons::{Script, Stray, catalogue};
use crate::outbox::Job;
use crate::outcome::Outcome;
use crate::words::refusal::Situation;

const TERMS: Terms = Terms::LESSON;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonEvent {
    NextStep,
    /// From 0.
    GoToStep(usize),
}

pub(super) struct Lesson {
    script: &'static Script,
    /// From 0.
    step: usize,
    /// The moves made in its other steps.
    other_steps: BTreeMap<usize, Vec<Move>>,
    live: LiveBoard,
    judge: Judge,
    measuring: Job<FindRoute>,
    /// The guidance last spoken, which is not repeated at every move.
    spoken: Option<Stray>,
}

impl Lesson {
    /// At the place that was kept, or else at its start.
    pub(super) fn open(index: usize, cx: &mut Context) -> Option<Self> {
        let (_, script) = catalogue().nth(index)?;
        let place = cx.profile.place_in(script.name).cloned();
        let place = place.filter(|place| place.step < script.steps.len());
        Self::at(script, &place.unwrap_or_default(), cx)
    }

    fn at(script: &'static Script, place: &LessonPlace, cx: &mut Context) -> Option<Self> {
        let judge = Judge::new(script.steps.get(place.step)?)?;
        let (attempt, guide) = judge.set_out(&place.moves);
        let mut live = LiveBoard::new(attempt, cx);
        live.set_guide(guide);
        let mut lesson = Self {
            script,
            step: place.step,
            other_steps: place.other_steps.clone(),
            live,
            judge,
            measuring: Job::default(),
            spoken: None,
        };
        let (title, number, count) = (&script.title, place.step + 1, script.steps.len());
        cx.say(text!("lesson-step", title, number, count));
        cx.say(lesson.standing(cx));
        cx.focus(Focus::Board);
        lesson.measure(cx);
        Some(lesson)
    }

    /// Another step goes on from where it was left, and this one starts again.
    fn go_to(&mut self, step: usize, cx: &mut Context) -> Outcome {
        let mut place = self.place();
        let left = std::mem::take(&mut place.moves);
        if step != self.step {
            place.other_steps.insert(self.step, left);
            place.moves = place.other_steps.remove(&step).unwrap_or_default();
        }
        place.step = step;
        if let Some(next) = Self::at(self.script, &place, cx) {
            *self = next;
        }
        Outcome::Done
    }

    fn place(&self) -> LessonPlace {
        LessonPlace {
            step: self.step,
            moves: self.attempt().moves().to_vec(),
            other_steps: self.other_steps.clone(),
        }
    }

    fn attempt(&self) -> &Attempt {
        self.live.attempt()
    }

    fn progress(&self) -> Progress {
        self.judge.progress(self.attempt())
    }

    /// The next step that is not done, going round after the last.
    fn next_step(&self) -> Option<usize> {
        let steps = &self.script.steps;
        let is_done = |step: &usize| {
            let judged = Judge::new(&steps[*step]).zip(self.other_steps.get(step));
            judged.is_some_and(|(judge, moves)| {
                judge.progress(&judge.set_out(moves).0) == Progress::Done
            })
        };
        (self.step + 1..steps.len())
            .chain(0..self.step)
            .find(|step| !is_done(step))
    }

    fn play(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        let turn = self.live.handle(event, TERMS, cx);
        if !turn.moves.is_empty() && !self.measure(cx) {
            self.tell_progress(cx);
        }
        turn.outcome
    }

    /// Says whether the verdict has to wait for a search.
    fn measure(&mut self, cx: &mut Context) -> bool {
        self.measuring = Job::default();
        if self.judge.needs_measuring(self.live.attempt()) {
            let position = self.attempt().position().clone();
            let (method, metric) = (Method::Best, TERMS.metric);
            self.measuring = cx.outbox.call(
                Lane::Fewest,
                &FindRoute {
                    position,
                    method,
                    metric,
                },
            );
        }
        self.measuring.is_running()
    }

    fn tell_progress(&mut self, cx: &mut Context) {
        if let Some((_, count)) = tiles::parity(self.judge.step, self.attempt().position()) {
            cx.say(count);
        }
        let spoken = self.spoken.take();
        match self.progress() {
            Progress::OnCourse => {}
            Progress::Astray(stray) => {
                if spoken.as_ref() != Some(&stray) {
                    cx.say(stray.guidance(self.judge.step));
                }
                self.spoken = Some(stray);
            }
            Progress::Done => {
                self.live.celebrate();
                cx.conclude(Sound::Won);
                cx.say(self.standing(cx));
            }
        }
    }

    /// Where slides are counted, walking back to the model would lose the step, so Show me undoes.
    fn take_back_spare_slides(&mut self, cx: &mut Context) {
        let played = self.attempt().moves().len();
        while (self.live.guide()).is_some_and(|it| self.judge.has_spare_slides(self.attempt(), it))
            && self.live.take_back().is_some()
        {}
        let undone = played - self.attempt().moves().len();
        self.measuring = Job::default();
        if undone > 0 {
            self.judge.forget_cost();
            self.spoken = None;
            cx.sound(Sound::Slide);
            cx.say(text!("lesson-taken-back", moves = undone));
        }
    }

    /// The button that leads from its end to what it was opened for: a review or a level.
    fn way_back(&self, cx: &Context) -> Option<Text> {
        let game = cx.profile.games.of(cx.profile.games.mode());
        let level = game.and_then(|game| JourneyLevel::of(game.attempt().link()));
        let is_for_level = level.is_some_and(|level| level.lesson == Some(self.script.name));
        let review = (cx.has_place_behind).then(|| text!("button-back-to-review"));
        review.or(is_for_level.then_some(text!("button-play-level")))
    }
}

impl Screen for Lesson {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        if let Some(Ok(shortest)) = self.measuring.answer(event) {
            if let Some(guide) = self.judge.measure(self.live.attempt(), &shortest) {
                self.live.set_guide(guide);
            }
            self.tell_progress(cx);
            return Outcome::Done;
        }

        match (event, self.situation()) {
            (Event::Lesson(LessonEvent::NextStep) | Event::Key(Key::Act), Situation::StepDone) => {
                match self.next_step() {
                    None if self.way_back(cx).is_some() => Outcome::Leave,
                    None => Outcome::Go(Place::Kept(Some(Dialog::Lessons))),
                    Some(step) => self.go_to(step, cx),
                }
            }
            (Event::Key(Key::Act), Situation::StepMissed) => self.go_to(self.step, cx),
            (Event::Control(Control::Restart), _) if self.live.can_restart(cx) => {
                self.go_to(self.step, cx)
            }
            (&Event::Lesson(LessonEvent::GoToStep(step)), _) if step != self.step => {
                self.go_to(step, cx)
            }
            (Event::Control(Control::Hint), Situation::Learning) if !cx.attention.is_dealing => {
                self.take_back_spare_slides(cx);
                self.play(event, cx)
            }
            _ => self.play(event, cx),
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        let is_done = self.progress() == Progress::Done;
        if is_done {
            self.live.close();
        }
        self.live.settle(TERMS, cx);
        if is_done && self.next_step().is_none() {
            cx.profile.finish_lesson(self.script.name);
        } else {
            cx.profile.keep_lesson(self.script.name, self.place());
        }
    }

    fn view(&self, cx: &Context) -> ScreenView {
        ScreenView::Lesson(self.draw(cx))
    }

    fn title(&self) -> Text {
        self.script.title.clone()
    }

    fn role(&self) -> Role {
        Role::StandIn
    }

    fn live(&self) -> Option<&LiveBoard> {
        Some(&self.live)
    }

    fn standing(&self, _: &Context) -> Text {
        let step = self.judge.step;
        match self.progress() {
            Progress::Done => text!("lesson-moral", moral = &step.moral),
            Progress::Astray(stray) if self.attempt().is_won() => stray.guidance(step),
            Progress::OnCourse | Progress::Astray(_) => step.task.clone(),
        }
    }

    fn situation(&self) -> Situation {
        match self.progress() {
            Progress::Done => Situation::StepDone,
            _ if self.attempt().is_won() => Situation::StepMissed,
            _ => Situation::Learning,
        }
    }
}
