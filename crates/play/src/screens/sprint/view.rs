//! What a sprint shows.

use std::cmp::Ordering;

use sidle_words::{Text, text};

use super::{LENGTH_MS, Sprinting, is_under_way};
use crate::app::Share;
use crate::context::Context;
use crate::dialogs::Dialog;
use crate::event::Control;
use crate::game::{Clock, Terms};
use crate::screens::Place;
use crate::view::{Action, Card, Dial, Dock, Scene, Stat, Tone};

#[derive(Clone, Debug, PartialEq)]
pub struct SprintView {
    pub stats: Vec<Stat>,
    /// In the board's place before the start and in a pause: a word, and the button that ends it.
    pub cover: Option<(Text, Action)>,
    pub scene: Scene,
}

impl Sprinting {
    pub(super) fn draw(&self, cx: &Context) -> SprintView {
        let is_covered = self.is_paused && !self.is_over();
        let mut scene = match self.live.as_ref().filter(|_| !is_covered) {
            Some(live) => live.scene(Terms::SPRINT, self.message(cx), self.toolbar(), cx),
            None => Scene {
                dock: self.message(cx),
                toolbar: self.toolbar(),
                ..Scene::default()
            },
        };
        scene.card = self.is_over().then(|| Card {
            summary: self.figures(),
            ..Card::default()
        });
        SprintView {
            stats: self.stats(cx),
            cover: is_covered.then(|| self.cover()),
            scene,
        }
    }

    fn cover(&self) -> (Text, Action) {
        let (title, label) = match self.live {
            None => (text!("sprint-ready"), text!("sprint-start")),
            Some(_) => (text!("session-paused"), text!("pause-resume")),
        };
        (title, Action::new(label, Control::Play).primary())
    }

    fn stats(&self, cx: &Context) -> Vec<Stat> {
        let sprint = self.kept.sprint;
        let time = Stat::clock(text!("figure-time"), self.clock, Dial::Countdown(LENGTH_MS));
        let best = cx
            .profile
            .contests()
            .best_sprint(sprint.game)
            .filter(|&it| it > 0 && !cx.profile.is_unsaved);
        let stats = [
            (!self.is_over()).then_some(time),
            Some(Stat::new(text!("sprint-solved"), Some(self.score()))),
            sprint
                .beat
                .map(|_| Stat::new(text!("sprint-to-beat"), sprint.beat)),
            best.map(|_| Stat::new(text!("figure-best"), best)),
        ];
        stats.into_iter().flatten().collect()
    }

    fn message(&self, cx: &Context) -> Dock {
        let (sprint, score) = (self.kept.sprint, self.score());
        if self.is_waiting_its_turn && is_under_way(cx) {
            let other = Action::new(text!("sprint-other"), Place::Sprint(None));
            return Dock::new(Tone::Plain, Text::EMPTY, text!("sprint-replaces")).with(Some(other));
        }
        let mut runs = cx.profile.contests().sprints().iter();
        let first = runs
            .find(|it| (it.game, it.seed) == (sprint.game, sprint.seed))
            .map(|it| it.score);
        let repeat = first.map(|score| text!("sprint-repeat", score));
        if !self.is_over() {
            return Dock::quiet(
                Text::EMPTY.then_if(self.live.is_none(), repeat.unwrap_or(text!("sprint-rules"))),
            );
        }
        let verdict = sprint.beat.map(|beat| match score.cmp(&beat) {
            Ordering::Greater => "won",
            Ordering::Less => "lost",
            Ordering::Equal => "drawn",
        });

        let news = Text::EMPTY
            .then_if(self.is_best && !cx.profile.is_unsaved, text!("win-best"))
            .then_if(first != Some(score), repeat.unwrap_or_default());
        let title = verdict.map_or(text!("sprint-over"), |verdict| {
            text!("sprint-verdict", verdict)
        });
        Dock::new(Tone::Good, title, news)
    }

    fn toolbar(&self) -> Vec<Action> {
        if !self.is_over() {
            let is_on = !self.is_paused;
            return vec![
                Action::new(text!("button-pause"), Control::Pause).when(is_on),
                Action::new(text!("sprint-skip"), Control::Turn(1)).when(is_on),
            ];
        }
        let again = Action::new(text!("sprint-again"), Control::New);
        let share = Action::new(text!("button-share"), Share::Send);
        let review = Action::new(text!("sprint-slowest"), Dialog::Slowest);
        match self.kept.sprint.beat.filter(|_| self.score() > 0) {
            Some(_) => vec![share.primary(), review, again],
            None => vec![again.primary(), review, share],
        }
    }

    fn figures(&self) -> Text {
        let beat = self.kept.sprint.beat.map(|beat| text!("sprint-beat", beat));
        let (score, time) = (
            self.score(),
            Dial::Countdown(LENGTH_MS).reading(Clock::stopped_at(Some(self.kept.spent_ms)), 0),
        );
        let own = match self.is_over() {
            true => text!("sprint-score", score),
            false => text!("sprint-standing", score, time),
        };
        own.then(beat.unwrap_or_default())
    }

    pub(super) fn spoken(&self, cx: &Context) -> Text {
        let message = self.message(cx);
        let covered = text!("sprint-covered", begun = self.live.is_some());
        Text::from_iter([message.title, self.figures(), message.text])
            .then_if(self.is_paused && !self.is_over(), covered)
    }
}
