//! What a lesson shows.

use sidle_words::{Text, text};

use super::judge::Progress;
use super::{Lesson, LessonEvent, tiles};
use crate::board::{BoardView, MarkKind, Piece};
use crate::context::Context;
use crate::game::{Guide, Terms};
use crate::lessons::{Stray, catalogue, drill_after};
use crate::screens::Place;
use crate::screens::tiles::drill::Practice;
use crate::seam::Seam;
use crate::view::{Action, Dock, Scene, Stat, Tone};
use crate::words::squares;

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
        let mut scene = (self.live).scene(self.terms(), Dock::default(), self.toolbar(cx), cx);
        let (hint, task) = (scene.dock.title, step.task.clone());
        scene.dock = match self.progress() {
            _ if self.demo.is_some() => Dock::new(Tone::Plain, text!("lesson-watch"), task),
            Progress::OnCourse if !scene.dock.text.is_empty() => {
                Dock::new(Tone::Plain, scene.dock.text, Text::EMPTY)
            }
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
        if let Some(board) = scene.board.as_mut().filter(|_| !step.is_guided()) {
            self.annotate(board);
            scene.goal = self.goal().filter(|_| board.is_live);
        }
        let choice = |step: usize| {
            let label = text!("button-to-step", number = step + 1);
            let choose = Action::new(label, LessonEvent::GoToStep(step));
            (step + 1, choose.chosen(step == self.step))
        };
        LessonView {
            title: self.script.title.clone(),
            steps: (0..self.script.steps.len()).map(choice).collect(),
            stats: self.stats(),
            scene,
        }
    }

    /// Marks the step's pieces, their places, and the gap's way.
    fn annotate(&self, board: &mut BoardView) {
        let step = self.judge.step;
        let mut position = self.attempt().position().clone();
        let mut rest = self.live.guide().map(Guide::moves).unwrap_or_default();
        if let Some((shown, to_come)) = self.demo.as_ref().and_then(|it| it.place(&self.judge)) {
            board.pieces = shown.layout().view(Terms::LESSON.star_colour).pieces;
            (position, rest) = (shown, to_come.to_vec());
        }
        let is_settled = |piece: Piece| {
            step.spotlight.contains(&piece)
                || matches!(piece, Piece::Tile(it) if step.locked.contains(&it))
        };
        for piece in &mut board.pieces {
            piece.is_ticked &= board.is_solved || is_settled(piece.piece);
        }
        if board.is_live {
            position.layout().untick(&rest, board);
            position.layout().draw_way(&rest, board);
            step.pick_out(board);
            for (piece, squares) in self.judge.targets() {
                board.mark(MarkKind::Goal(piece), &squares);
            }
            // Following the dots has to be learnt once.
            let is_first = self.step == 0
                && catalogue()
                    .next()
                    .is_some_and(|it| it.1.name == self.script.name);
            let next = rest.first().filter(|_| is_first && !self.live.is_hinting());
            if let Some(stroke) = next.and_then(|&it| position.layout().stroke(it)) {
                board.mark(MarkKind::Hand, &stroke);
            }
        }
    }

    pub(super) fn spoken_marks(&self) -> Text {
        let width = self.judge.start.width();
        let mark = |(piece, squares): (Piece, Vec<usize>)| {
            let place = squares::place(*squares.first()?, width);
            Some(match piece {
                Piece::Tile(tile @ 1..) => text!("method-mark", tile, place),
                _ => text!("lesson-mark", place),
            })
        };
        self.judge.targets().into_iter().filter_map(mark).collect()
    }

    /// The board as the model leaves it, with what the step is about picked out.
    fn goal(&self) -> Option<BoardView> {
        let end = self.judge.start.after_all(&self.judge.model)?;
        let mut board = end.layout().view(Terms::LESSON.star_colour);
        board.label = text!("lesson-goal");
        if !end.is_won() {
            self.judge.step.pick_out(&mut board);
        }
        // A lot's is marked on the board, and is too small to read.
        (!end.layout().is_driven()).then_some(board)
    }

    /// Only a step that counts something has figures.
    fn stats(&self) -> Vec<Stat> {
        let mut stats = Vec::new();
        if let fewest @ Some(_) = self.judge.fewest() {
            stats.push(Stat::new(
                text!("figure-moves"),
                Some(self.attempt().counts().slides),
            ));
            stats.push(Stat::new(text!("figure-fewest"), fewest));
        }
        let parity = tiles::parity(self.judge.step, self.attempt().position());
        stats.extend(parity.unwrap_or_default().0);
        stats
    }

    fn toolbar(&self, cx: &Context) -> Vec<Action> {
        if self.progress() != Progress::Done {
            return self.live.toolbar(self.terms(), text!("button-show-me"), cx);
        }
        let drill = drill_after(self.script).filter(|_| self.next_step().is_none());
        let drill = drill.map(|(method, part)| {
            Action::new(
                text!("button-practise"),
                Place::Drill(Practice::Fresh(DRILL_SIDE, method, part)),
            )
        });
        let next = match self.next_step() {
            Some(_) => Action::new(text!("button-next-step"), LessonEvent::NextStep),
            None => self.onward(cx),
        };
        [self.live.restart_button(cx)]
            .into_iter()
            .chain(drill)
            .chain([next.primary()])
            .collect()
    }
}
