//! Joins each board with the goal, starred car and titles around it, and gives the entries in order.

use std::ops::RangeInclusive;

use sidle_protocol::Fault;
use sidle_protocol::rules::jam::Edge;
use sidle_protocol::rules::tiles::Goal;

use crate::draft::{Draft, Shape};
use crate::exit::Exit;
use crate::{Choice, Choices, Entry, Note, one_line};

/// No title is longer, in lines.
const MOST_DOUBTS: usize = 64;

/// A board, or what was meant as one.
pub(crate) struct Piece {
    pub(crate) first: u64,
    /// With its frame.
    pub(crate) lines: RangeInclusive<u64>,
    pub(crate) is_grid: bool,
    /// Its numbers, if it could be the size of the next board.
    pub(crate) size: Option<Vec<u8>>,
    /// Whether it could be a title in capitals.
    pub(crate) is_word: bool,
    pub(crate) draft: Result<Draft, Fault>,
}

impl Piece {
    pub(crate) fn on_line(line: u64, draft: Result<Draft, Fault>) -> Self {
        Self {
            first: line,
            lines: line..=line,
            is_grid: false,
            size: None,
            is_word: false,
            draft,
        }
    }

    fn shape(&self) -> Option<&Shape> {
        self.draft.as_ref().ok().map(|draft| &draft.shape)
    }

    fn touches(&self, next: &Self) -> bool {
        self.lines.end() + 1 == *next.lines.start()
    }

    /// Whether a line with these numbers could be this board's size, or a count before it.
    fn explains(&self, numbers: &[u8]) -> bool {
        let [width, height] = self
            .draft
            .as_ref()
            .ok()
            .and_then(Draft::size)
            .unwrap_or_default();
        match *Vec::from_iter(numbers.iter().map(|&it| usize::from(it))) {
            [one] => {
                self.is_grid
                    || width == height
                        && [width, width * width, (width * width).max(1) - 1].contains(&one)
                        && one > 0
            }
            [one, other] => {
                let is_unknown = self.is_grid && self.draft.is_err();
                is_unknown || [one, other] == [width, height] || [other, one] == [width, height]
            }
            _ => false,
        }
    }
}

#[derive(Default)]
pub(crate) struct Sequence {
    choices: Choices,
    pub(crate) entries: Vec<Entry>,
    /// The last board, whose goal may follow it; and before it the link that it may draw.
    held: Vec<Piece>,
    /// Lines since then that are refused unless the next board explains them.
    doubts: Vec<Piece>,
    /// Set if the next board is a goal; `false` if that holds only for a grid.
    pub(crate) expects_goal: Option<bool>,
    /// A goal that came before any board, and holds for those after it.
    leading_goal: Option<(u64, Result<Goal, Fault>)>,
    /// A starred car or an exit that was named before any board.
    leading_star: Option<(u64, Option<char>, Option<Edge>)>,
    has_board: bool,
    has_entry: bool,
    follows_grid: bool,
}

impl Sequence {
    pub(crate) fn new(choices: Choices) -> Self {
        Self {
            choices,
            ..Self::default()
        }
    }

    pub(crate) fn add(&mut self, mut piece: Piece) {
        if piece.size.is_some() || piece.is_word {
            return self.doubt(piece);
        }
        if let Ok(Some([width, height])) = piece.draft.as_ref().map(Draft::size)
            && height < width
            && self
                .doubts
                .last()
                .is_some_and(|it| it.size == Some(vec![width as u8]))
        {
            piece.draft = Err(invalid!(
                "The size is given as {width}, but there are only {height} rows."
            ));
        }
        let is_explained = |doubt: &Piece| match &doubt.size {
            Some(numbers) => piece.explains(numbers),
            None => piece.is_grid,
        };
        self.doubts.retain(|doubt| !is_explained(doubt));
        if self
            .expects_goal
            .take()
            .is_some_and(|sure| sure || piece.is_grid)
        {
            self.follows_grid |= piece.is_grid;
            return self.goal(piece.first, one_line::as_goal(piece.draft));
        }
        if self.is_repeat(&piece) {
            self.held.truncate(1);
            return;
        }
        let is_drawn = |link: &Piece| {
            matches!(link.shape(), Some(Shape::Link(_))) && piece.is_grid && link.touches(&piece)
        };
        if !matches!(&self.held[..], [link] if is_drawn(link)) {
            self.flush();
        }
        if let Some((line, goal)) = &self.leading_goal {
            aim(&mut piece, *line, goal.clone());
        }
        (self.has_board, self.follows_grid) = (true, piece.is_grid);
        self.held.push(piece);
        if let Some((line, car, edge)) = self.leading_star.take() {
            self.star(line, car, edge);
        }
    }

    /// A deal is printed as its link, its drawing and its written form, which are one puzzle.
    fn is_repeat(&self, piece: &Piece) -> bool {
        let [_, drawing] = &self.held[..] else {
            return false;
        };
        let is_same = match (drawing.shape(), piece.shape()) {
            (Some(Shape::Lot(drawn)), Some(Shape::Lot(written))) => {
                drawn.squares == written.squares
            }
            (drawn, written) => drawn.is_some() && drawn == written,
        };
        is_same && !piece.is_grid && drawing.touches(piece)
    }

    pub(crate) fn prose(&mut self, line: u64, fault: Fault) {
        if !self.follows_grid {
            self.doubt(Piece::on_line(line, Err(fault)));
        }
    }

    fn doubt(&mut self, piece: Piece) {
        if self.doubts.len() == MOST_DOUBTS {
            self.flush();
        }
        self.doubts.push(piece);
    }

    /// The numbers of the last line that could be a size.
    pub(crate) fn told_size(&self) -> Vec<u8> {
        let sizes = self.doubts.iter().filter_map(|it| it.size.clone());
        sizes
            .min_by_key(|numbers| 2 - numbers.len())
            .unwrap_or_default()
    }

    pub(crate) fn goal(&mut self, line: u64, goal: Result<Goal, Fault>) {
        self.expects_goal = None;
        if !self.has_board || self.leading_goal.is_some() {
            self.leading_goal = Some((line, goal));
            return;
        }
        match self.held.last_mut() {
            Some(piece) if matches!(piece.shape(), None | Some(Shape::Tiles(_))) => {
                aim(piece, line, goal)
            }
            _ => {
                let fault = invalid!("This goal has no board of tiles just before it.");
                self.doubts.push(Piece::on_line(line, Err(fault)));
            }
        }
        self.flush();
    }

    pub(crate) fn star(&mut self, line: u64, car: Option<char>, edge: Option<Edge>) {
        if !self.has_board {
            let (_, earlier_car, earlier_edge) = self.leading_star.unwrap_or_default();
            self.leading_star = Some((line, car.or(earlier_car), edge.or(earlier_edge)));
            return;
        }
        let draft = self.held.last_mut().map(|piece| &mut piece.draft);
        match draft {
            Some(Ok(Draft {
                shape: Shape::Lot(sketch),
                ..
            })) => {
                sketch.car = car.or(sketch.car);
                if let Some(edge) =
                    edge.filter(|&edge| sketch.exit.is_none_or(|it| it.edge != edge))
                {
                    sketch.exit = Some(Exit { edge, lane: None });
                }
            }
            Some(Err(_)) => {}
            _ => {
                self.flush();
                let fault = invalid!("A starred car or an exit must be named just after its lot.");
                self.doubts.push(Piece::on_line(line, Err(fault)));
                self.flush();
            }
        }
    }

    pub(crate) fn flush(&mut self) {
        for piece in self.held.drain(..).chain(self.doubts.drain(..)) {
            self.entries
                .push(self.choices.settle(piece.draft, piece.first));
            self.has_entry = true;
        }
    }

    pub(crate) fn finish(&mut self) {
        if self.expects_goal == Some(true)
            && self.has_entry
            && let Some(last) = self.held.last_mut().filter(|it| it.is_grid)
        {
            last.draft = Err(invalid!(
                "This board seems to be captioned as a goal. Write \"Goal\" above it, not below."
            ));
        }
        self.flush();
        if !self.has_entry {
            let fault = match self.leading_goal {
                Some(_) => invalid!("There is no board to start from, only a goal."),
                None => invalid!(
                    "There is no board in the text. Tiles look like 1 2 3/4 5 6/7 8 0, and a jam is 25, 36 or 49 letters."
                ),
            };
            self.entries.push(self.choices.settle(Err(fault), 1));
        }
    }
}

/// Gives a board of tiles the goal from another line. A goal that can't be read spoils its board,
/// which would otherwise be solved toward the wrong one.
fn aim(piece: &mut Piece, line: u64, goal: Result<Goal, Fault>) {
    let Ok(Draft {
        shape: Shape::Tiles(board),
        notes,
        ..
    }) = &mut piece.draft
    else {
        return;
    };
    match goal.and_then(|goal| Ok(board.toward(&goal)?)) {
        Ok(aimed) if aimed == *board => {}
        Ok(aimed) => {
            *board = aimed;
            notes.push(Note::about(
                Choice::Goal,
                format!("The goal is read from line {line}."),
            ));
        }
        Err(fault) => piece.draft = Err(fault),
    }
}
