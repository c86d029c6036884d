//! Moving through a lesson.

use sidle_protocol::commands::FindRoute;
use sidle_protocol::rules::Metric;
use sidle_protocol::{Method, Route};

use super::{App, Screen};
use crate::lessons::{Progress, Session};
use crate::outbox::Purpose;
use crate::words::counted;
use crate::{Dialog, Effect, Focus, Sound};

impl App {
    pub(super) fn start_step(&mut self, lesson: usize, step: usize) {
        let Some(session) = Session::start(lesson, step) else {
            return;
        };
        self.close_dialog();
        self.change_board();
        let steps = session.lesson.steps.len();
        self.say(format!(
            "{}, step {} of {steps}. {}",
            session.lesson.title,
            step + 1,
            session.step.task
        ));
        self.screen = Screen::Lesson(Box::new(session));
        self.outbox.push(Effect::Focus(Focus::Board));
    }

    pub(super) fn judge_step(&mut self) {
        self.outbox.cancel(Purpose::Lesson);
        let Screen::Lesson(session) = &mut self.screen else {
            return;
        };
        if session.needs_measuring() {
            let position = session.attempt.position().clone();
            let request = FindRoute {
                position,
                method: Method::Best,
                metric: Metric::Slides,
            };
            self.outbox.call(Purpose::Lesson, &request);
        } else {
            self.tell_progress();
        }
    }

    pub(super) fn detour_measured(&mut self, shortest: Option<Route>) {
        if let (Screen::Lesson(session), Some(shortest)) = (&mut self.screen, shortest) {
            session.measure(&shortest);
            self.tell_progress();
        }
    }

    fn tell_progress(&mut self) {
        let Screen::Lesson(session) = &mut self.screen else {
            return;
        };
        let (progress, moral) = (session.progress(), session.step.moral);
        let spoken = session.spoken.take();
        if let Progress::Astray(guidance) = &progress {
            session.spoken = Some(guidance.clone());
        }
        let finished =
            (progress == Progress::Done && session.is_last_step()).then_some(session.lesson.name);
        if let Some((inversions, gap_row)) = session.parity() {
            self.say(format!("Inversions: {inversions}."));
            if let Some(row) = gap_row {
                self.say(format!(
                    "With the gap's row, {row}, that makes {}.",
                    inversions + row
                ));
            }
        }
        match progress {
            Progress::OnCourse => {}
            Progress::Astray(guidance) if spoken.as_ref() == Some(&guidance) => {}
            Progress::Astray(guidance) => self.say(guidance),
            Progress::Done => {
                self.help.hint = None;
                self.sound(Sound::Won);
                self.say(format!("Done. {moral} Press Enter to go on."));
            }
        }
        if let Some(name) = finished {
            self.records.note_lesson(name);
        }
    }

    /// Where slides are counted, walking back to the model would lose the step, so Show me undoes.
    pub(super) fn take_back_spare_slides(&mut self) {
        let Screen::Lesson(session) = &mut self.screen else {
            return;
        };
        let played = session.attempt.moves().len();
        while session.has_spare_slides()
            && let Some(back) = session.attempt.undo()
        {
            session.guide.follow(back);
        }
        let undone = played - session.attempt.moves().len();
        if undone > 0 {
            session.forget_detour();
            self.outbox.cancel(Purpose::Lesson);
            self.hand.drag = None;
            self.sound(Sound::Slide);
            self.say(format!("{} taken back.", counted(undone, "slide")));
        }
    }

    pub(super) fn is_step_done(&self) -> bool {
        matches!(&self.screen, Screen::Lesson(session) if session.progress() == Progress::Done)
    }

    pub(super) fn next_step(&mut self) {
        match &self.screen {
            _ if !self.is_step_done() => {}
            Screen::Lesson(session) if !session.is_last_step() => {
                self.start_step(session.index, session.step_index + 1)
            }
            _ => {
                self.switch(self.mode);
                self.show(Dialog::Lessons);
            }
        }
    }
}
