//! A solution in writing, for someone with a real puzzle in hand. It leaves the game alone.

use sidle_protocol::rules::{Move, Position};

use super::pane::Pane;
use crate::context::Context;
use crate::event::Event;
use crate::game::Solution;
use crate::jam::Colour;
use crate::outcome::Outcome;
use crate::view::{Action, BoardView, DialogView, SolutionView};
use crate::words::notice::Copied;
use crate::words::{self, button};

/// The list turns over like a page when a step takes it past its end.
const STEPS_LISTED: usize = 100;

pub(super) struct Written {
    /// Each move, with the name of its stage and the position before it.
    steps: Vec<(Move, String, Position)>,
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
            .map(|((step, stage), before)| (step, stage.to_owned(), before))
            .collect();
        let written = Self {
            steps,
            end,
            next: 0,
        };
        cx.say(written.reading());
        written
    }

    fn reading(&self) -> String {
        let Some((step, stage, before)) = self.steps.get(self.next) else {
            return words::help::WRITTEN_END.to_owned();
        };
        let begins = self.next == 0 || self.steps[self.next - 1].1 != *stage;
        let number = (self.next + 1, self.steps.len());
        words::help::written_reading(before, *step, number, begins.then_some(stage))
    }

    fn stages(&self, listed: std::ops::Range<usize>) -> Vec<(String, Vec<Action>)> {
        let mut stages: Vec<(String, Vec<Action>)> = Vec::new();
        for (index, (step, stage, before)) in self
            .steps
            .iter()
            .enumerate()
            .take(listed.end)
            .skip(listed.start)
        {
            let (name, label) = (
                words::capitalised(stage),
                words::help::written_step(before, *step, index + 1),
            );
            let row = Action::new(label, Event::Seek(index)).chosen(index == self.next);
            match stages.last_mut() {
                Some((last, rows)) if *last == name => rows.push(row),
                _ => stages.push((name, vec![row])),
            }
        }
        stages
    }

    fn text(&self) -> String {
        let stage = |(name, rows): (String, Vec<Action>)| {
            rows.into_iter()
                .fold(name, |text, row| text + "\n" + &row.label)
        };
        Vec::from_iter(self.stages(0..self.steps.len()).into_iter().map(stage)).join("\n\n")
    }
}

impl Pane for Written {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        let wanted = match *event {
            Event::Seek(step) => step,
            Event::Walk(by) => self.next.saturating_add_signed(by.into()),
            Event::Share => return Outcome::Copy(Copied::Solution, self.text()),
            _ => return Outcome::Ignored,
        };
        self.next = wanted.min(self.steps.len());
        cx.say(self.reading());
        Outcome::Done
    }

    fn view(&self, _: Option<&Position>, _: &Context) -> DialogView {
        let next = self.steps.get(self.next);
        let mut preview = BoardView::plain(next.map_or(&self.end, |step| &step.2), Colour::Blue);
        if let Some(&(step, ..)) = next {
            preview.point_at(step, true);
        }
        let first = self.next.min(self.steps.len().saturating_sub(1)) / STEPS_LISTED * STEPS_LISTED;
        DialogView::Solution(SolutionView {
            preview,
            reading: self.reading(),
            actions: vec![
                Action::new(button::BACK, Event::Walk(-1)).when(self.next > 0),
                Action::new(button::COPY, Event::Share),
                Action::new(button::NEXT, Event::Walk(1))
                    .when(next.is_some())
                    .primary(),
            ],
            stages: self.stages(first..first + STEPS_LISTED),
        })
    }
}
