//! Whether the goal of a step is met, and if not, how the player has strayed.

use sidle_protocol::Route;
use sidle_protocol::rules::jam::Slide;
use sidle_protocol::rules::tiles::Push;
use sidle_protocol::rules::{Metric, Move, Position};

use crate::board::Piece;
use crate::game::{Attempt, Guide, Terms};
use crate::lessons::{Step, StepGoal, Stray};
use crate::now::Now;
use crate::seam::Seam;

pub(super) struct Judge {
    pub(super) step: &'static Step,
    pub(super) start: Position,
    pub(super) model: Vec<Move>,
    /// Every position along the model, a cell at a time.
    model_trail: Vec<Position>,
    /// Where slides are counted: what leaving the model has cost, once that is known.
    cost: Cost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Progress {
    OnCourse,
    Astray(Stray),
    Done,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cost {
    Free,
    /// A slide too many, unless the last one is carried further.
    Doubtful,
    Costly,
}

impl Judge {
    pub(super) fn new(step: &'static Step) -> Option<Self> {
        let start: Position = step.board.parse().ok()?;
        let model = match step.is_guided() {
            true => Vec::new(),
            false => start.read_moves(step.model).ok()?,
        };
        let cells = |&step: &Move| vec![one_cell(step); step.cost(Metric::Cells) as usize];
        let cells: Vec<Move> = model.iter().flat_map(cells).collect();
        let model_trail = start.trail(&cells).collect();
        Some(Self {
            step,
            start,
            model,
            model_trail,
            cost: Cost::Free,
        })
    }

    /// The step with these moves made, and the model from there, which walks back first if the
    /// player has left it: there is always a way on.
    pub(super) fn set_out(&self, moves: &[Move]) -> (Attempt, Guide) {
        let attempt = Attempt::on_board(self.start.clone(), moves);
        let mut guide = Guide::along(&self.model, Terms::LESSON.metric);
        for &step in attempt.moves() {
            guide.follow(step);
        }
        (attempt, guide)
    }

    /// In a step that counts slides.
    pub(super) fn fewest(&self) -> Option<usize> {
        matches!(self.step.goal, StepGoal::WinInFewest).then_some(self.model.len())
    }

    pub(super) fn progress(&self, attempt: &Attempt) -> Progress {
        let disturbed = super::tiles::disturbed(self.step, attempt.position());
        let taken = attempt.moves().len();
        Progress::Astray(match self.fewest() {
            _ if !disturbed.is_empty() => Stray::Disturbed(disturbed),
            _ if self.is_goal_met(attempt) => return Progress::Done,
            Some(fewest) if attempt.is_won() => Stray::WonSlowly { taken, fewest },
            None if attempt.is_won() => Stray::WonInstead,
            _ if self.is_on_model(attempt) => return Progress::OnCourse,
            Some(_) if self.cost == Cost::Free => return Progress::OnCourse,
            Some(_) if self.cost == Cost::Costly => Stray::SlideTooMany,
            _ => Stray::OffModel,
        })
    }

    /// Says whether a search is needed to judge the position: another route may be just as short.
    pub(super) fn needs_measuring(&mut self, attempt: &Attempt) -> bool {
        if self.is_on_model(attempt) {
            self.cost = Cost::Free;
        }
        self.fewest().is_some() && !self.is_on_model(attempt) && !attempt.is_won()
    }

    /// Takes a shortest route from here, and gives it back to follow if it is short enough.
    pub(super) fn measure(&mut self, attempt: &Attempt, shortest: &Route) -> Option<Guide> {
        let slides = slides_after(attempt, &shortest.moves());
        let last = attempt.moves().last();
        let can_go_further =
            last.is_some_and(|&it| attempt.position().after(one_cell(it)).is_some());
        self.cost = match slides.saturating_sub(self.model.len()) {
            0 => Cost::Free,
            1 if can_go_further => Cost::Doubtful,
            _ => Cost::Costly,
        };
        (self.cost == Cost::Free).then(|| Guide::along(&shortest.moves(), Terms::LESSON.metric))
    }

    pub(super) fn forget_cost(&mut self) {
        self.cost = Cost::Free;
    }

    /// Whether following the guide from here would take more slides than the step allows.
    pub(super) fn has_spare_slides(&self, attempt: &Attempt, guide: &Guide) -> bool {
        self.fewest()
            .is_some_and(|fewest| slides_after(attempt, &guide.moves()) > fewest)
    }

    /// Where the goal wants each piece.
    pub(super) fn targets(&self) -> Vec<(Piece, Vec<usize>)> {
        let placed = |&(tile, square): &(u8, usize)| (Piece::Tile(tile), vec![square]);
        let parked = |&(letter, offset): &(char, u8)| {
            Some((
                Piece::Vehicle(letter),
                super::jam::parked(&self.start, letter, offset)?,
            ))
        };
        match self.step.goal {
            StepGoal::Place(places) => places.iter().map(placed).collect(),
            StepGoal::Park(places) => places.iter().filter_map(parked).collect(),
            StepGoal::Win | StepGoal::WinInFewest => Vec::new(),
        }
    }

    fn is_on_model(&self, attempt: &Attempt) -> bool {
        self.step.is_guided() || self.model_trail.contains(attempt.position())
    }

    fn is_goal_met(&self, attempt: &Attempt) -> bool {
        match self.step.goal {
            StepGoal::Win => attempt.is_won(),
            StepGoal::WinInFewest => attempt.is_won() && attempt.moves().len() <= self.model.len(),
            StepGoal::Place(_) | StepGoal::Park(_) => (self.targets().into_iter())
                .all(|(piece, squares)| attempt.position().layout().squares_of(piece) == squares),
        }
    }
}

fn slides_after(attempt: &Attempt, rest: &[Move]) -> usize {
    let mut finished = attempt.clone();
    for &step in rest {
        finished.play(step, Now::default());
    }
    finished.moves().len()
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
