//! Moving through a lesson.

use super::{App, Screen};
use crate::lessons::{Progress, Session};
use crate::words::counted;
use crate::{Dialog, Effect, Focus, Sound};

impl App {
    pub(super) fn start_step(&mut self, lesson: usize, step: usize) {
        let Some(session) = Session::start(lesson, step) else {
            return;
        };
        self.close_dialog();
        self.cancel_deal();
        self.change_board();
        self.withdraw_way_back();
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
        if let Some(inversions) = session.inversions() {
            self.say(format!("Inversions: {inversions}."));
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
            session.spoken = None;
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
