//! Joins each board with the goal, starred car and titles around it, and gives the entries in order.

use std::ops::RangeInclusive;

use sidle_protocol::rules::jam::Edge;
use sidle_protocol::rules::tiles::Goal;

use crate::draft::{Draft, Shape};
use crate::exit::Exit;
use crate::{Choices, Entry, Refusal, one_line};

/// No title is longer, in lines.
const MOST_DOUBTS: usize = 64;
/// With so many pieces and no board, it is plain whether the input is a list of boards at all.
const MOST_UNTOLD: usize = 256;
const TITLES_PER_PIECE: usize = 4;

/// A board, or what may have been meant as one.
pub(crate) struct Piece {
    pub(crate) first: u64,
    /// With its frame.
    pub(crate) lines: RangeInclusive<u64>,
    pub(crate) kind: Kind,
    /// If it is one line.
    pub(crate) text: String,
    pub(crate) draft: Result<Draft, Refusal>,
}

#[derive(PartialEq)]
pub(crate) enum Kind {
    Line,
    Grid,
    Table,
    /// These three are passed over if the next board, a grid or their own form explains them.
    Size(Vec<u8>),
    Words,
    Heading,
}

impl Piece {
    pub(crate) fn on_line(line: u64, draft: Result<Draft, Refusal>) -> Self {
        Self {
            first: line,
            lines: line..=line,
            kind: Kind::Line,
            text: String::new(),
            draft,
        }
    }

    pub(crate) fn shape(&self) -> Option<&Shape> {
        self.draft.as_ref().ok().map(|draft| &draft.shape)
    }

    fn is_tall(&self) -> bool {
        matches!(self.kind, Kind::Grid | Kind::Table)
    }

    fn touches(&self, next: &Self) -> bool {
        self.lines.end() + 1 == *next.lines.start()
    }

    /// Whether a line with these numbers could be this board's size, or a count before it.
    pub(crate) fn explains(&self, numbers: &[u8]) -> bool {
        let size = self.draft.as_ref().ok().and_then(Draft::size);
        let numbers = Vec::from_iter(numbers.iter().map(|&it| usize::from(it)));
        match (&numbers[..], size) {
            _ if self.kind == Kind::Table => true,
            ([_], _) | (_, None) if self.is_tall() => true,
            ([one], Some([side, _])) => [side, side * side, side * side - 1].contains(one),
            (&[one, other], Some(size)) => size == [one, other] || size == [other, one],
            _ => false,
        }
    }
}

#[derive(Default)]
pub(crate) struct Sequence {
    pub(crate) choices: Choices,
    entries: Vec<Entry>,
    /// Until there is a board, refusals wait, since they may all be one: those that seemed meant as
    /// boards, and how many other lines there were.
    untold: Vec<(Entry, bool)>,
    passed_over: usize,
    is_telling: bool,
    pub(crate) is_spent: bool,
    /// The last board, whose goal may follow it; and before it the link that it may draw.
    held: Vec<Piece>,
    /// Lines since then that are refused unless the next board explains them.
    doubts: Vec<Piece>,
    /// Set if the next board is a goal; `false` if that holds only for a grid.
    pub(crate) expects_goal: Option<bool>,
    /// A goal that came before any board, and holds for those after it.
    leading_goal: Option<(u64, Result<Goal, Refusal>)>,
    /// A starred car or an exit that was named before any board.
    leading_star: Option<(u64, Option<char>, Option<Edge>)>,
    /// Where the last board ended, and whether it was a grid.
    last: Option<(u64, bool)>,
}

impl Sequence {
    pub(crate) fn take_entries(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.entries)
    }

    pub(crate) fn ends_on(&self, line: u64) -> bool {
        self.last.is_some_and(|last| last.0 == line)
    }

    pub(crate) fn add(&mut self, mut piece: Piece) {
        self.look_back(piece.first.saturating_sub(1), false);
        if self.is_spent || piece.draft.is_err() && self.spoils_lot(&piece.text) {
            return;
        }
        let follows_grid = self.last.is_some_and(|last| last.1);
        match piece.kind {
            Kind::Heading => return self.passed_over += 1,
            Kind::Words if follows_grid => return self.passed_over += 1,
            Kind::Words | Kind::Size(_) => return self.doubt(piece),
            Kind::Line | Kind::Grid | Kind::Table => {}
        }
        if let Ok(Some([told, rows])) = piece.draft.as_ref().map(Draft::size)
            && rows < told
            && (self.doubts.last()).is_some_and(|it| it.kind == Kind::Size(vec![told as u8]))
        {
            piece.draft = Err(refusal!("reading-few-rows", told, rows));
        }
        let is_explained = |doubt: &mut Piece| match &doubt.kind {
            Kind::Size(numbers) => piece.explains(numbers),
            _ => piece.is_tall(),
        };
        self.passed_over += self.doubts.extract_if(.., is_explained).count();
        if (self.expects_goal.take()).is_some_and(|sure| sure || piece.is_tall()) {
            self.last = (self.last).map(|it| (*piece.lines.end(), it.1 || piece.is_tall()));
            return self.goal(piece.first, one_line::as_goal(piece.draft));
        }
        // A deal is printed as its link, its drawing and its written form, which are one puzzle.
        let is_link = |it: &Piece| matches!(it.shape(), Some(Shape::Link(_)));
        match &self.held[..] {
            [link] if is_link(link) && piece.is_tall() && link.touches(&piece) => {}
            [_, drawn] if !piece.is_tall() && drawn.touches(&piece) && is_same(drawn, &piece) => {
                return self.held.truncate(1);
            }
            _ => self.flush(),
        }
        if let Some((line, goal)) = &self.leading_goal {
            aim(&mut piece, *line, goal.clone());
        }
        self.last = Some((*piece.lines.end(), piece.is_tall()));
        self.held.push(piece);
        if let Some((line, car, edge)) = self.leading_star.take() {
            self.star(line, car, edge);
        }
    }

    /// Whether the text gives figures to the vehicles of the last lot, which is then refused.
    pub(crate) fn spoils_lot(&mut self, text: &str) -> bool {
        let Some(last) = self.held.last_mut() else {
            return false;
        };
        let beside = last.draft.as_ref().ok().and_then(|it| it.beside(text));
        beside.map(|it| last.draft = Err(it)).is_some()
    }

    fn doubt(&mut self, piece: Piece) {
        if self.doubts.len() == MOST_DOUBTS {
            self.flush();
        }
        self.doubts.push(piece);
    }

    pub(crate) fn goal(&mut self, line: u64, goal: Result<Goal, Refusal>) {
        self.expects_goal = None;
        if self.last.is_none() || self.leading_goal.is_some() {
            self.leading_goal = Some((line, goal));
            return;
        }
        match self.held.last_mut() {
            Some(it) if matches!(it.shape(), None | Some(Shape::Tiles(_))) => aim(it, line, goal),
            _ => (self.doubts).push(Piece::on_line(line, Err(refusal!("reading-stray-goal")))),
        }
        self.flush();
    }

    pub(crate) fn star(&mut self, line: u64, car: Option<char>, edge: Option<Edge>) {
        if self.last.is_none() {
            let (_, earlier_car, earlier_edge) = self.leading_star.unwrap_or_default();
            self.leading_star = Some((line, car.or(earlier_car), edge.or(earlier_edge)));
            return;
        }
        let draft = self.held.last_mut().map(|piece| piece.draft.as_mut());
        match draft.map(|draft| draft.map(|it| &mut it.shape)) {
            Some(Ok(Shape::Lot(sketch))) => {
                sketch.car = car.or(sketch.car);
                let edge = edge.filter(|&edge| sketch.exit.is_none_or(|it| it.edge != edge));
                sketch.exit = edge.map(|edge| Exit { edge, lane: None }).or(sketch.exit);
            }
            Some(Err(_)) => {}
            _ => {
                (self.doubts).push(Piece::on_line(line, Err(refusal!("reading-stray-star"))));
                self.flush();
            }
        }
    }

    pub(crate) fn flush(&mut self) {
        for piece in Vec::from_iter(self.held.drain(..).chain(self.doubts.drain(..))) {
            let is_text = piece.draft != Err(Refusal::NotUtf8);
            let is_meant = is_text && (piece.kind == Kind::Line || piece.is_tall());
            let is_board = is_meant && piece.draft.is_ok();
            (self.untold).push((self.choices.settle(piece.draft, piece.first), is_meant));
            if self.is_telling || is_board {
                self.release();
            }
        }
    }

    /// From now on each refusal is told on its own.
    pub(crate) fn release(&mut self) {
        self.is_telling |= !self.untold.is_empty();
        self.entries.extend(self.untold.drain(..).map(|it| it.0));
    }

    /// Ends a long input that has shown no board up to this line, unless it is a list of bad ones.
    pub(crate) fn look_back(&mut self, line: u64, is_one_piece: bool) {
        let has_board = self.is_telling || self.held.iter().any(|it| it.draft.is_ok());
        let seen = self.untold.len() + self.doubts.len() + self.passed_over / TITLES_PER_PIECE;
        let is_early = !is_one_piece && seen < MOST_UNTOLD;
        if has_board || self.is_spent || is_early {
            return;
        }
        self.flush();
        if let Some((first, why)) = self.as_one(is_one_piece) {
            self.refuse(first, refusal!("reading-gave-up", why, line));
            self.is_spent = true;
        }
        self.release();
    }

    /// The one refusal that stands for all, unless most of the lines were meant as boards.
    fn as_one(&mut self, is_forced: bool) -> Option<(u64, Refusal)> {
        let meant = self.untold.iter().filter(|it| it.1).count();
        (is_forced || meant * 2 <= self.untold.len() + self.passed_over.saturating_sub(2 * meant))
            .then_some(())?;
        (self.untold).sort_by_key(|it| (it.0.found != Err(Refusal::NotUtf8), !it.1));
        let first = self.untold.drain(..).next();
        let first = first.and_then(|(it, _)| Some((it.line, it.found.err()?)));
        Some(first.unwrap_or((1, refusal!("reading-no-board"))))
    }

    fn refuse(&mut self, line: u64, refusal: Refusal) {
        self.entries.push(self.choices.settle(Err(refusal), line));
        self.is_telling = true;
    }

    pub(crate) fn finish(mut self) -> Vec<Entry> {
        if self.is_spent {
            return self.entries;
        }
        let is_captioned = self.expects_goal == Some(true) && self.is_telling;
        if let Some(last) = (self.held.last_mut()).filter(|it| is_captioned && it.is_tall()) {
            last.draft = Err(refusal!("reading-captioned"));
        }
        self.flush();
        if self.untold.len() > 1
            && let Some((line, refusal)) = self.as_one(false)
        {
            self.refuse(line, refusal);
        }
        self.release();
        if !self.is_telling {
            let goal = self.leading_goal.take();
            self.refuse(
                1,
                goal.map_or(refusal!("reading-no-board"), |_| {
                    refusal!("reading-only-goal")
                }),
            );
        }
        self.entries
    }
}

fn is_same(drawn: &Piece, written: &Piece) -> bool {
    match (drawn.shape(), written.shape()) {
        (Some(Shape::Lot(drawn)), Some(Shape::Lot(written))) => drawn.squares == written.squares,
        (drawn, written) => drawn.is_some() && drawn == written,
    }
}

/// Gives a board of tiles the goal from another line. A goal that can't be read spoils its board,
/// which would otherwise be solved toward the wrong one.
fn aim(piece: &mut Piece, line: u64, goal: Result<Goal, Refusal>) {
    let Ok(draft) = &mut piece.draft else { return };
    let Shape::Tiles(board) = draft.shape else {
        return;
    };
    match goal.and_then(|goal| Ok(board.toward(&goal)?)) {
        Ok(aimed) if aimed == board => {}
        Ok(aimed) => {
            draft.notes.push(note!(Goal, "reading-goal-line", line));
            draft.shape = Shape::Tiles(aimed);
        }
        Err(refusal) => piece.draft = Err(refusal),
    }
}
