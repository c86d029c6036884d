//! What a lesson shows.

use sidle_words::{Text, text};

use super::judge::Progress;
use super::{Lesson, LessonEvent, TERMS, tiles};
use crate::board::MarkKind;
use crate::context::Context;
use crate::event::Control;
use crate::game::Terms;
use crate::lessons::{Stray, drill_after};
use crate::screens::Place;
use crate::screens::screen::Screen;
use crate::screens::tiles::drill::Practice;
use crate::view::{Action, Dock, Scene, Stat, Tone};

const DRILL_SIDE: u8 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct LessonView {
    pub title: Text,
    /// Each by its number. The one shown is primary.
    pub steps: Vec<(usize, Action)>,
    pub stats: Vec<Stat>,
    pub scene: Scene,
}

impl Lesson {
    pub(super) fn draw(&self, cx: &Context) -> LessonView {
        let step = self.judge.step;
        let mut scene = (self.live).scene(TERMS, Dock::default(), self.toolbar(cx), cx);
        let (hint, task) = (scene.dock.title, step.task.clone());
        scene.dock = match self.progress() {
            Progress::Done => Dock::new(Tone::Good, text!("lesson-done"), step.moral.clone()),
            Progress::OnCourse => Dock::new(Tone::Plain, hint, task),
            // A tip speaks of the step's first position, and so could contradict a hint.
            Progress::Astray(Stray::OffModel) if !hint.is_empty() => {
                Dock::new(Tone::Plain, hint, task)
            }
            Progress::Astray(stray) => Dock {
                reminder: task,
                ..Dock::new(Tone::Hint, hint, stray.guidance(step))
            },
        };
        if let Some(board) = scene.board.as_mut().filter(|board| board.is_live) {
            step.spotlight.iter().for_each(|&it| board.spotlight(it));
            for (piece, squares) in self.judge.targets() {
                board.mark(MarkKind::Goal(piece), &squares);
            }
        }
        let choice = |step: usize| {
            let label = text!("button-to-step", number = step + 1);
            let choose = Action::new(label, LessonEvent::GoToStep(step));
            (step + 1, choose.chosen(step == self.step))
        };
        LessonView {
            title: self.title(),
            steps: (0..self.script.steps.len()).map(choice).collect(),
            stats: self.stats(cx),
            scene,
        }
    }

    fn stats(&self, cx: &Context) -> Vec<Stat> {
        let metric = Terms::free_play(self.attempt(), cx.profile.settings).metric;
        let whole = text!("detail-out-of", whole = self.script.steps.len());
        let mut stats = vec![
            Stat::new(text!("figure-step"), Some(self.step + 1)).with(Some(whole)),
            Stat::new(
                text!("figure-moves"),
                Some(self.attempt().counts().get(metric)),
            ),
        ];
        let fewest = self.judge.fewest();
        stats.extend(fewest.map(|_| Stat::new(text!("figure-fewest"), fewest)));
        let parity = tiles::parity(self.judge.step, self.attempt().position());
        stats.extend(parity.unwrap_or_default().0);
        stats
    }

    fn toolbar(&self, cx: &Context) -> Vec<Action> {
        let again = Action::new(text!("button-start-again"), Control::Restart)
            .when(self.live.can_restart(cx));
        if self.progress() != Progress::Done {
            let show_me = Action::new(text!("button-show-me"), Control::Hint)
                .when(self.live.is_live(TERMS, cx));
            return vec![self.live.undo_button(TERMS, cx), show_me, again];
        }
        let next = |label: Text| Action::new(label, LessonEvent::NextStep);
        match (
            self.next_step(),
            self.way_back(cx),
            drill_after(self.script),
        ) {
            (Some(_), ..) => vec![again, next(text!("button-next-step")).primary()],
            (None, Some(label), _) => vec![again, next(label).primary()],
            (None, None, None) => vec![again, next(text!("button-more-lessons")).primary()],
            (None, None, Some((method, part))) => {
                let drill = Place::Drill(Practice::Fresh(DRILL_SIDE, method, part));
                let drill = Action::new(text!("button-practise"), drill).primary();
                vec![again, next(text!("button-more-lessons")), drill]
            }
        }
    }
}
