//! One step of a lesson, on a live board that checks its goal.

mod judge;

use std::collections::BTreeMap;

use sidle_protocol::commands::FindRoute;
use sidle_protocol::rules::{Move, Position};
use sidle_protocol::saved::LessonPlace;
use sidle_protocol::{Lane, Link, Method};

use self::judge::{Judge, Progress};
use super::screen::Screen;
use crate::context::Context;
use crate::event::{Dialog, Event, Focus, Key, Sound};
use crate::game::{Attempt, JourneyLevel, Terms};
use crate::lessons::{Script, Stray, catalogue, drill_after};
use crate::outbox::Job;
use crate::outcome::{Destination, Outcome, Over, Recording};
use crate::table::Table;
use crate::view::{Action, Dock, MarkKind, Stat, Tone, View};
use crate::words::refusal::Situation;
use crate::words::{self, Message, button, figure};

const TERMS: Terms = Terms::LESSON;
const LESSON_SIZE: u8 = 4;

pub(super) struct Lesson {
    script: &'static Script,
    /// From 0.
    step: usize,
    /// The moves made in its other steps.
    other_steps: BTreeMap<usize, Vec<Move>>,
    table: Table,
    judge: Judge,
    measuring: Job<FindRoute>,
    /// The guidance last spoken, which is not repeated at every move.
    spoken: Option<Stray>,
    /// The review that it was reached from.
    back: Option<Box<Recording>>,
    /// The player has left it, so it no longer stands in for the game.
    is_closed: bool,
}

impl Lesson {
    /// At the place that was kept, or else at its start.
    pub(super) fn open(
        index: usize,
        back: Option<Box<Recording>>,
        cx: &mut Context,
    ) -> Option<Self> {
        let (_, script) = catalogue().nth(index)?;
        let place = cx.profile.place_in(script.name).cloned();
        let place = place.filter(|place| place.step < script.steps.len());
        let lesson = Self::at(script, &place.unwrap_or_default(), cx)?;
        Some(Self { back, ..lesson })
    }

    fn at(script: &'static Script, place: &LessonPlace, cx: &mut Context) -> Option<Self> {
        let judge = Judge::new(script.steps.get(place.step)?)?;
        let (attempt, guide) = judge.set_out(&place.moves);
        let mut table = Table::new(attempt, cx);
        table.set_guide(guide);
        let mut lesson = Self {
            script,
            step: place.step,
            other_steps: place.other_steps.clone(),
            table,
            judge,
            measuring: Job::default(),
            spoken: None,
            back: None,
            is_closed: false,
        };
        cx.say(words::lesson::introduction(script, place.step));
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
            let back = self.back.take();
            *self = Self { back, ..next };
        }
        Outcome::Done
    }

    fn place(&self) -> LessonPlace {
        let mut place = LessonPlace::default();
        (place.step, place.moves) = (self.step, self.attempt().moves().to_vec());
        place.other_steps = self.other_steps.clone();
        place
    }

    fn attempt(&self) -> &Attempt {
        self.table.attempt()
    }

    fn progress(&self) -> Progress {
        self.judge.progress(self.attempt())
    }

    /// The next step that is not done, going round after the last.
    fn next_step(&self) -> Option<usize> {
        let steps = self.script.steps;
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
        let turn = self.table.handle(event, TERMS, cx);
        if !turn.moves.is_empty() && !self.measure(cx) {
            self.tell_progress(cx);
        }
        turn.outcome
    }

    /// Says whether the verdict has to wait for a search.
    fn measure(&mut self, cx: &mut Context) -> bool {
        self.measuring = Job::default();
        if self.judge.needs_measuring(self.table.attempt()) {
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
        if let Some((inversions, gap_row)) = self.judge.parity(self.attempt().position()) {
            cx.say(words::lesson::parity(inversions, gap_row));
        }
        let spoken = self.spoken.take();
        match self.progress() {
            Progress::OnCourse => {}
            Progress::Astray(stray) => {
                if spoken.as_ref() != Some(&stray) {
                    cx.say(words::lesson::guidance(&stray, self.judge.step));
                }
                self.spoken = Some(stray);
            }
            Progress::Done => {
                self.table.celebrate();
                cx.conclude(Sound::Won);
                cx.say(words::lesson::done(self.judge.step));
            }
        }
    }

    /// Where slides are counted, walking back to the model would lose the step, so Show me undoes.
    fn take_back_spare_slides(&mut self, cx: &mut Context) {
        let played = self.attempt().moves().len();
        while (self.table.guide()).is_some_and(|it| self.judge.has_spare_slides(self.attempt(), it))
            && self.table.take_back().is_some()
        {}
        let undone = played - self.attempt().moves().len();
        self.measuring = Job::default();
        if undone > 0 {
            self.judge.forget_cost();
            self.spoken = None;
            cx.sound(Sound::Slide);
            cx.say(words::lesson::taken_back(undone));
        }
    }

    fn stats(&self, cx: &Context) -> Vec<Stat> {
        let metric = Terms::free_play(self.attempt(), cx.profile.settings).metric;
        let mut stats = vec![
            Stat::new(figure::STEP, Some(self.step + 1))
                .with(Some(figure::out_of(self.script.steps.len()))),
            Stat::new(figure::MOVES, Some(self.attempt().counts().get(metric))),
        ];
        stats.extend(
            self.judge
                .fewest()
                .map(|it| Stat::new(figure::FEWEST, Some(it))),
        );
        let deciding = |label: &'static str, number: usize| {
            Stat::new(label, Some(number)).with(Some(figure::evenness(number)))
        };
        match self.judge.parity(self.attempt().position()) {
            Some((inversions, None)) => stats.push(deciding(figure::INVERSIONS, inversions)),
            Some((inversions, Some(row))) => stats.extend([
                Stat::new(figure::INVERSIONS, Some(inversions)),
                Stat::new(figure::GAP_ROW, Some(row)),
                deciding(figure::SUM, inversions + row),
            ]),
            None => {}
        }
        stats
    }

    /// The button that leads from its end to what it was opened for: a review or a level.
    fn way_back(&self, cx: &Context) -> Option<&'static str> {
        let game = cx.profile.games.of(cx.profile.games.mode());
        let level = game.and_then(|game| JourneyLevel::of(game.attempt().link()));
        let is_for_level = level.is_some_and(|level| level.lesson == Some(self.script.name));
        let review = self.back.as_ref().map(|_| button::BACK_TO_REVIEW);
        review.or(is_for_level.then_some(button::PLAY_LEVEL))
    }

    fn toolbar(&self, cx: &Context) -> Vec<Action> {
        let again =
            Action::new(button::START_AGAIN, Event::Restart).when(self.table.can_restart(cx));
        if self.progress() == Progress::Done {
            if let (None, Some(label)) = (self.next_step(), self.way_back(cx)) {
                return vec![again, Action::new(label, Event::NextStep).primary()];
            }
            let next = self
                .next_step()
                .map_or(button::MORE_LESSONS, |_| button::NEXT_STEP);
            let next = Action::new(next, Event::NextStep);
            return match drill_after(self.script).filter(|_| self.next_step().is_none()) {
                Some((method, part)) => {
                    let drill =
                        Action::new(button::PRACTISE, Event::Drill(LESSON_SIZE, method, part));
                    vec![again, next, drill.primary()]
                }
                None => vec![again, next.primary()],
            };
        }
        let show_me = Action::new(button::SHOW_ME, Event::Hint).when(self.table.is_live(TERMS, cx));
        vec![self.table.undo_button(TERMS, cx), show_me, again]
    }
}

impl Screen for Lesson {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        if let Some(Ok(shortest)) = self.measuring.answer(event) {
            if let Some(guide) = self.judge.measure(self.table.attempt(), &shortest) {
                self.table.set_guide(guide);
            }
            self.tell_progress(cx);
            return Outcome::Done;
        }
        let mode = cx.profile.games.mode();
        match (event, self.situation()) {
            (Event::Close, _) => {
                self.is_closed = true;
                Recording::or_game(self.back.take(), mode)
            }
            (Event::NextStep | Event::Key(Key::Act), Situation::StepDone) => {
                match self.next_step() {
                    None if self.way_back(cx).is_some() => {
                        Recording::or_game(self.back.take(), mode)
                    }
                    None => Outcome::Go(Destination::Last(Some(Over::Dialog(Dialog::Lessons)))),
                    Some(step) => self.go_to(step, cx),
                }
            }
            (Event::Key(Key::Act), Situation::StepMissed) => self.go_to(self.step, cx),
            (Event::Restart, _) if self.table.can_restart(cx) => self.go_to(self.step, cx),
            (&Event::GoToStep(step), _) if step != self.step => self.go_to(step, cx),
            (Event::Hint, Situation::Learning) if !cx.attention.is_dealing => {
                self.take_back_spare_slides(cx);
                self.play(event, cx)
            }
            _ => self.play(event, cx),
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        let is_done = self.progress() == Progress::Done;
        if is_done {
            self.table.close();
        }
        self.table.settle(TERMS, cx);
        if is_done && self.next_step().is_none() {
            cx.profile.finish_lesson(self.script.name);
        } else {
            cx.profile
                .keep_lesson(self.script.name, self.place(), !self.is_closed);
        }
    }

    fn draw(&self, view: &mut View, cx: &Context) {
        let step = self.judge.step;
        self.table.draw(TERMS, Dock::default(), view, cx);
        let hint = std::mem::take(&mut view.dock.title);
        let dock = match self.progress() {
            Progress::Done => Dock::new(Tone::Good, Message::new(words::lesson::DONE, step.moral)),
            Progress::OnCourse => Dock::new(Tone::Plain, Message::new(hint, step.task)),
            // A tip speaks of the step's first position, and so could contradict a hint.
            Progress::Astray(Stray::OffModel) if !hint.is_empty() => {
                Dock::new(Tone::Plain, Message::new(hint, step.task))
            }
            Progress::Astray(stray) => Dock {
                reminder: step.task,
                ..Dock::new(
                    Tone::Hint,
                    Message::new(hint, words::lesson::guidance(&stray, step)),
                )
            },
        };
        view.dock = Dock {
            nudger: view.dock.nudger.take(),
            ..dock
        };
        if let Some(board) = view.board.as_mut().filter(|board| board.is_live) {
            for &piece in step.spotlight {
                board.spotlight(piece);
            }
            for (piece, squares) in self.judge.targets() {
                board.mark(MarkKind::Goal(piece), &squares);
            }
        }
        let choice = |step: usize| {
            Action::new(button::step(step), Event::GoToStep(step)).chosen(step == self.step)
        };
        view.steps = (0..self.script.steps.len()).map(choice).collect();
        view.aside = Some(self.script.title.to_owned());
        view.stats = self.stats(cx);
        view.toolbar = self.toolbar(cx);
    }

    fn board(&self) -> Option<(&Link, &Position)> {
        Some((self.attempt().link(), self.attempt().position()))
    }

    fn puzzle(&self) -> Option<(&Link, &Position)> {
        let puzzle = self.attempt().puzzle();
        Some((&puzzle.link, &puzzle.start))
    }

    fn escape(&self) -> Option<Event> {
        self.table.escape().or(Some(Event::Close))
    }

    fn standing(&self, _: &Context) -> String {
        let step = self.judge.step;
        match self.progress() {
            Progress::Done => words::lesson::done(step),
            Progress::Astray(stray) if self.attempt().is_won() => {
                words::lesson::guidance(&stray, step)
            }
            Progress::OnCourse | Progress::Astray(_) => step.task.to_owned(),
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
