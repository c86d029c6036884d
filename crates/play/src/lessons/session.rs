//! One step of a lesson, as it is being played.

use sidle_protocol::rules::jam::Slide;
use sidle_protocol::rules::tiles::Push;
use sidle_protocol::rules::{Metric, Move, Position};
use sidle_protocol::{Link, Method, Puzzle, Route, Stage};

use super::{Goal, Lesson, Step, catalogue};
use crate::Piece;
use crate::game::{Attempt, Guide, Quality, squares_of};
use crate::words::{counted, listed};

pub(crate) struct Session {
    /// The lesson's place in the catalogue.
    pub(crate) index: usize,
    pub(crate) lesson: &'static Lesson,
    pub(crate) step_index: usize,
    pub(crate) step: &'static Step,
    pub(crate) attempt: Attempt,
    /// The model, which walks back first if the player has left it: there is always a way on.
    pub(crate) guide: Guide,
    /// The guidance last spoken, which is not repeated at every move.
    pub(crate) spoken: Option<String>,
    /// Where slides are counted: what leaving the model has cost, once that is known.
    detour: Detour,
    model: Vec<Move>,
    /// Every position along the model, a cell at a time.
    model_trail: Vec<Position>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    OnCourse,
    /// With guidance for the player.
    Astray(String),
    Done,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Detour {
    Free,
    /// A slide too many, unless the last one is carried further.
    Doubtful,
    Costly,
}

impl Session {
    pub(crate) fn start(index: usize, step_index: usize) -> Option<Self> {
        let (_, lesson) = catalogue().nth(index)?;
        let step = lesson.steps.get(step_index)?;
        let start: Position = step.board.parse().ok()?;
        let moves = step
            .model
            .split(' ')
            .map(str::parse)
            .collect::<Result<Vec<_>, _>>()
            .ok()?;
        let model_trail = trail(&start, &moves)?;
        let route = Route {
            stages: vec![Stage {
                name: String::new(),
                moves: moves.clone(),
            }],
            shortest: false,
        };
        let puzzle = Puzzle {
            link: Link::Board(start.clone()),
            start,
            fewest: None,
            note: None,
        };
        Some(Self {
            index,
            lesson,
            step_index,
            step,
            attempt: Attempt::new(puzzle),
            guide: Guide::new(&route, Method::Best, Metric::Cells, Quality::Final),
            spoken: None,
            detour: Detour::Free,
            model: moves,
            model_trail,
        })
    }

    pub(crate) fn is_last_step(&self) -> bool {
        self.step_index + 1 == self.lesson.steps.len()
    }

    /// A won board takes no more moves, so a win that misses the goal needs a fresh start.
    pub(crate) fn accepts_moves(&self) -> bool {
        self.progress() != Progress::Done
            && (self.attempt.moves().is_empty() || !self.attempt.is_won())
    }

    pub(crate) fn progress(&self) -> Progress {
        let disturbed = self.disturbed();
        let slides = self.attempt.counts().slides;
        if !disturbed.is_empty() {
            let tiles = listed(&disturbed);
            Progress::Astray(format!(
                "That disturbs {tiles}, which must stay home. Undo it, and take the gap another way."
            ))
        } else if self.is_goal_met() {
            Progress::Done
        } else if self.attempt.is_won() && slides > 0 {
            Progress::Astray(match self.step.goal {
                Goal::WinInFewest => {
                    let (taken, fewest) = (counted(slides, "slide"), self.model.len());
                    format!(
                        "That took {taken}, and {fewest} will do. Start again, and use Show me if you are stuck."
                    )
                }
                _ => {
                    "That solves it, but this step asks for something else. Start again.".to_owned()
                }
            })
        } else if self.is_on_model() || self.counts_slides() && self.detour == Detour::Free {
            Progress::OnCourse
        } else if self.detour == Detour::Costly {
            Progress::Astray(format!(
                "Undo that: it costs a slide too many. {}",
                self.step.tip
            ))
        } else {
            Progress::Astray(self.step.tip.to_owned())
        }
    }

    /// Says whether a search is needed to judge the position: another route may be just as short.
    pub(crate) fn needs_measuring(&mut self) -> bool {
        if self.is_on_model() {
            self.detour = Detour::Free;
        }
        self.counts_slides() && !self.is_on_model() && !self.attempt.is_won()
    }

    /// Takes a shortest route from here, and follows it from now on if it is short enough.
    pub(crate) fn measure(&mut self, shortest: &Route) {
        let slides = self.slides_after(&shortest.moves());
        let can_go_further = self
            .attempt
            .moves()
            .last()
            .is_some_and(|&last| self.attempt.position().after(one_cell(last)).is_some());
        self.detour = if slides <= self.model.len() {
            self.guide = Guide::new(shortest, Method::Best, Metric::Cells, Quality::Final);
            Detour::Free
        } else if can_go_further && slides == self.model.len() + 1 {
            Detour::Doubtful
        } else {
            Detour::Costly
        };
    }

    /// The spare slides have been taken back.
    pub(crate) fn forget_detour(&mut self) {
        (self.detour, self.spoken) = (Detour::Free, None);
    }

    fn is_on_model(&self) -> bool {
        self.model_trail.contains(self.attempt.position())
    }

    fn counts_slides(&self) -> bool {
        matches!(self.step.goal, Goal::WinInFewest)
    }

    fn slides_after(&self, rest: &[Move]) -> usize {
        let mut finished = self.attempt.clone();
        for &step in rest {
            finished.play(step);
        }
        finished.moves().len()
    }

    /// Whether following the guide from here would take more slides than the step allows.
    pub(crate) fn has_spare_slides(&self) -> bool {
        self.counts_slides() && self.slides_after(&self.guide.moves()) > self.model.len()
    }

    /// The live inversion count, in the steps that are about it; and in a frame of even width,
    /// the gap's row, which the rule adds to it.
    pub(crate) fn parity(&self) -> Option<(usize, Option<usize>)> {
        match self.attempt.position() {
            Position::Tiles(board) if self.step.counts_inversions => {
                let parity = board.parity();
                Some((
                    parity.inversions,
                    board.width().is_multiple_of(2).then_some(parity.gap_row),
                ))
            }
            _ => None,
        }
    }

    /// Where the goal wants each piece.
    pub(crate) fn targets(&self) -> Vec<(Piece, Vec<usize>)> {
        match (&self.step.goal, self.attempt.position()) {
            (Goal::Place(places), _) => places
                .iter()
                .map(|&(tile, square)| (Piece::Tile(tile), vec![square]))
                .collect(),
            (Goal::Park(places), Position::Jam(lot)) => places
                .iter()
                .filter_map(|&(letter, offset)| {
                    let squares = lot.vehicle(letter)?.at(offset).squares(lot.side());
                    Some((Piece::Vehicle(letter), squares.collect()))
                })
                .collect(),
            _ => Vec::new(),
        }
    }

    fn is_goal_met(&self) -> bool {
        let position = self.attempt.position();
        match self.step.goal {
            Goal::Win => position.is_won(),
            Goal::WinInFewest => {
                position.is_won() && self.attempt.moves().len() <= self.model.len()
            }
            _ => self
                .targets()
                .into_iter()
                .all(|(piece, squares)| squares_of(position, piece) == squares),
        }
    }

    fn disturbed(&self) -> Vec<String> {
        let Position::Tiles(board) = self.attempt.position() else {
            return Vec::new();
        };
        self.step
            .locked
            .iter()
            .filter(|&&tile| !board.is_home(tile))
            .map(u8::to_string)
            .collect()
    }
}

fn one_cell(step: Move) -> Move {
    match step {
        Move::Push(push) => Push { tiles: 1, ..push }.into(),
        Move::Slide(slide) => Slide {
            by: slide.by.signum(),
            ..slide
        }
        .into(),
    }
}

fn trail(start: &Position, moves: &[Move]) -> Option<Vec<Position>> {
    let mut trail = vec![start.clone()];
    for &step in moves {
        for _ in 0..step.cost(Metric::Cells) {
            trail.push(trail.last()?.after(one_cell(step))?);
        }
    }
    Some(trail)
}
