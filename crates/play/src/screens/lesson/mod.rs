//! One step of a lesson, on a live board that checks its goal.

mod demo;
mod jam;
mod judge;
mod origin;
mod tiles;
mod view;

use std::collections::BTreeMap;

use sidle_protocol::commands::FindRoute;
use sidle_protocol::rules::Move;
use sidle_protocol::saved::LessonPlace;
use sidle_protocol::{Lane, Method};
use sidle_words::{Text, text};

use self::demo::Demo;
use self::judge::{Judge, Progress};
use self::origin::{is_for_level, origin};
pub use self::view::LessonView;

use super::screen::{Role, Screen};
use super::{Place, ScreenView};
use crate::board::BoardEvent;
use crate::board::LiveBoard;
use crate::context::Context;
use crate::effect::{Focus, Sound};
use crate::event::{Control, Event, Key};
use crate::game::{Attempt, Terms};
use crate::lessons::{Script, Stray, catalogue, lesson_after};
use crate::outbox::Job;
use crate::outcome::Outcome;
use crate::view::Action;
use crate::words::refusal::Situation;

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
    demo: Option<Demo>,
    origin: Place,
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
        if !judge.step.is_guided() {
            live.set_guide(guide);
        }
        let mut lesson = Self {
            script,
            step: place.step,
            other_steps: place.other_steps.clone(),
            live,
            judge,
            measuring: Job::default(),
            spoken: None,
            demo: None,
            origin: origin(script, cx),
        };
        let (title, number, count) = (&script.title, place.step + 1, script.steps.len());
        cx.say(text!("lesson-step", title, number, count));
        cx.say(lesson.standing(cx));
        cx.focus(Focus::Board);
        lesson.measure(cx);
        lesson.lead(cx);
        if lesson.judge.step.is_hard && place.moves.is_empty() {
            lesson.demo = Some(Demo::start(cx));
        }
        Some(lesson)
    }

    /// Another step goes on from where it was left, and this one starts again.
    fn go_to(&mut self, step: usize, cx: &mut Context) -> Outcome {
        let mut place = self.bookmark();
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

    fn terms(&self) -> Terms {
        match self.judge.step.is_guided() {
            true => Terms::GUIDED,
            false => Terms::LESSON,
        }
    }

    /// A guided step has its hint up before every move.
    fn lead(&mut self, cx: &mut Context) {
        if self.judge.step.is_guided() && !self.live.is_hinting() {
            self.live
                .handle(&Event::Control(Control::Hint), self.terms(), cx);
        }
    }

    fn bookmark(&self) -> LessonPlace {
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
        let turn = self.live.handle(event, self.terms(), cx);
        if !turn.moves.is_empty() {
            self.demo = None;
            self.lead(cx);
        }
        if !turn.moves.is_empty() && !self.measure(cx) {
            self.tell_progress(cx);
        }
        turn.outcome
    }

    /// The board on show is not the player's, so a touch moves nothing, and only brings that back.
    fn interrupts_demo(&mut self, event: &Event, cx: &mut Context) -> bool {
        let Some(demo) = &mut self.demo else {
            return false;
        };
        let (is_over, has_begun) = (demo.hear(event, &self.judge, cx), demo.has_begun());
        match event {
            _ if is_over => {}
            Event::Board(BoardEvent::Focused(_)) => return false,
            // A gesture ends it only once it is complete, or its rest would land on the player's board.
            Event::Board(
                BoardEvent::Hover(_)
                | BoardEvent::Press(_)
                | BoardEvent::Pull(..)
                | BoardEvent::DragLost,
            ) if has_begun => return true,
            Event::Board(BoardEvent::Hover(_)) => return false,
            Event::Board(_) | Event::Key(_) | Event::Control(_) => {}
            _ => return false,
        }
        self.demo = None;
        if has_begun {
            cx.say(text!("lesson-your-turn"));
        }
        has_begun
    }

    /// Says whether the verdict has to wait for a search.
    fn measure(&mut self, cx: &mut Context) -> bool {
        self.measuring = Job::default();
        if self.judge.needs_measuring(self.live.attempt()) {
            let position = self.attempt().position().clone();
            let (method, metric) = (Method::Best, Terms::LESSON.metric);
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

    /// Where its end leads: back to what it was opened for, or else on through the course.
    fn onward(&self, cx: &Context) -> Action {
        let game = catalogue()
            .find(|it| it.1.name == self.script.name)
            .map(|it| it.0);
        match (&cx.came_from, lesson_after(self.script), game) {
            (Some(Place::Stages(..)), ..) => {
                Action::new(text!("button-back-to-review"), Event::Leave)
            }
            (Some(Place::Drill(_)), ..) => Action::new(text!("button-back-to-drill"), Event::Leave),
            (None | Some(Place::Game(_)), ..) if is_for_level(self.script, cx) => Action::new(
                text!("button-play-level"),
                Place::Game(cx.profile.games.mode()),
            ),
            (_, None, Some(game)) => {
                Action::new(text!("journey-title", game), Place::Map(game, None))
            }
            (_, next, _) => Action::new(
                text!("button-next-lesson"),
                Place::Lesson(next.unwrap_or(0)),
            ),
        }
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

        if self.interrupts_demo(event, cx) {
            return Outcome::Done;
        }

        match (event, self.situation()) {
            (Event::Lesson(LessonEvent::NextStep) | Event::Key(Key::Act), Situation::StepDone) => {
                match (self.next_step(), self.onward(cx).event) {
                    (Some(step), _) => self.go_to(step, cx),
                    (None, Event::Go(place)) => Outcome::Go(place),
                    (None, _) => Outcome::Leave,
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
        self.live.settle(self.terms(), cx);
        if is_done && self.next_step().is_none() {
            cx.profile.finish_lesson(self.script.name);
        } else {
            cx.profile.keep_lesson(self.script.name, self.bookmark());
        }
    }

    fn view(&self, cx: &Context) -> ScreenView {
        ScreenView::Lesson(self.draw(cx))
    }

    fn place(&self) -> Option<Place> {
        let place = catalogue().position(|(_, script)| script.name == self.script.name);
        place.map(Place::Lesson)
    }

    fn parent(&self) -> Place {
        self.origin.clone()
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
            Progress::OnCourse | Progress::Astray(_) => step.task.clone().then(self.spoken_marks()),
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
