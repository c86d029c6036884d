//! A solution in writing, for someone with a real puzzle in hand. It leaves the game alone.

use sidle_protocol::rules::jam::Colour;
use sidle_protocol::rules::{Move, Position};
use sidle_words::{Text, text};

use super::DialogView;
use super::pane::Pane;
use crate::board::BoardView;
use crate::context::Context;
use crate::event::Event;
use crate::game::Solution;
use crate::outcome::Outcome;
use crate::screens::Screen;
use crate::seam::Seam;
use crate::view::Action;

/// The list turns over like a page when a step takes it past its end.
const STEPS_LISTED: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolutionEvent {
    /// From 0.
    Seek(usize),
    Walk(i8),
    Copy,
}

/// A solution in writing.
#[derive(Clone, Debug, PartialEq)]
pub struct SolutionView {
    /// The board before the next step, which is pointed out.
    pub preview: BoardView,
    /// That step in a sentence.
    pub reading: Text,
    pub actions: Vec<Action>,
    /// Each stage's name and steps; the next step is primary.
    pub stages: Vec<(Text, Vec<Action>)>,
}

pub(super) struct Written {
    /// Each move, with the name of its stage and the position before it.
    steps: Vec<(Move, Text, Position)>,
    end: Position,
    /// The step to make next, from 0.
    next: usize,
}

impl Written {
    pub(super) fn open(solution: &Solution, cx: &mut Context) -> Self {
        let moves = solution.guide.moves();
        let mut trail: Vec<Position> = solution.start.trail(&moves).collect();
        let end = trail.pop().unwrap_or_else(|| solution.start.clone());
        let steps = (moves.into_iter().zip(solution.guide.stages()).zip(trail))
            .map(|((step, stage), before)| (step, stage, before))
            .collect();
        let written = Self {
            steps,
            end,
            next: 0,
        };
        cx.say(written.reading());
        written
    }

    fn reading(&self) -> Text {
        let Some((step, stage, before)) = self.steps.get(self.next) else {
            return text!("help-written-end");
        };
        let begins = self.next == 0 || self.steps[self.next - 1].1 != *stage;
        let (number, count, step) = (
            self.next + 1,
            self.steps.len(),
            before.layout().written_move(*step),
        );
        let heading = Text::EMPTY.then_if(begins, text!("sentence", words = stage));
        heading.then(text!("written-reading", number, count, step))
    }

    fn stages(&self, listed: std::ops::Range<usize>) -> Vec<(Text, Vec<Action>)> {
        let mut stages: Vec<(Text, Vec<Action>)> = Vec::new();
        for (index, (step, stage, before)) in self
            .steps
            .iter()
            .enumerate()
            .take(listed.end)
            .skip(listed.start)
        {
            let (name, step) = (
                text!("capital", words = stage),
                before.layout().written_move(*step),
            );
            let label = text!("written-step", number = index + 1, step);
            let row = Action::new(label, SolutionEvent::Seek(index)).chosen(index == self.next);
            match stages.last_mut() {
                Some((last, rows)) if *last == name => rows.push(row),
                _ => stages.push((name, vec![row])),
            }
        }
        stages
    }

    fn text(&self) -> String {
        let stage = |(name, rows): (Text, Vec<Action>)| {
            (rows.into_iter()).fold(name.to_string(), |text, row| {
                format!("{text}\n{}", row.label)
            })
        };
        Vec::from_iter(self.stages(0..self.steps.len()).into_iter().map(stage)).join("\n\n")
    }
}

impl Pane for Written {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        let wanted = match *event {
            Event::Solution(SolutionEvent::Seek(step)) => step,
            Event::Solution(SolutionEvent::Walk(by)) => self.next.saturating_add_signed(by.into()),
            Event::Solution(SolutionEvent::Copy) => {
                return Outcome::Copy(self.text().into(), text!("copied-solution"));
            }
            _ => return Outcome::Ignored,
        };
        self.next = wanted.min(self.steps.len());
        cx.say(self.reading());
        Outcome::Done
    }

    fn view(&self, _: &dyn Screen, _: &Context) -> DialogView {
        let next = self.steps.get(self.next);
        let layout = next.map_or(&self.end, |step| &step.2).layout();
        let mut preview = layout.view(Colour::Blue);
        if let Some(&(step, ..)) = next {
            layout.point_at(step, true, &mut preview);
        }
        let first = self.next.min(self.steps.len().saturating_sub(1)) / STEPS_LISTED * STEPS_LISTED;
        DialogView::Solution(SolutionView {
            preview,
            reading: self.reading(),
            actions: vec![
                Action::new(text!("button-back"), SolutionEvent::Walk(-1)).when(self.next > 0),
                Action::new(text!("button-copy"), SolutionEvent::Copy),
                Action::new(text!("button-next"), SolutionEvent::Walk(1))
                    .when(next.is_some())
                    .primary(),
            ],
            stages: self.stages(first..first + STEPS_LISTED),
        })
    }
}
