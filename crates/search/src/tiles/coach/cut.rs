//! Cutting a solve into stages.

use std::collections::HashMap;
use std::ops::Range;

use sidle_rules::tiles::{Board, Push};

use super::part::{Part, is_finished_outside, next_line};
use crate::Failure;
use crate::tiles::grid::{Grid, Layout};
use crate::tiles::plan::{Line, Method, Region};

/// A solve, and its thread: the positions that are left when its circles are taken out.
pub(super) struct Trail {
    pub grid: Grid,
    /// The start, and the position after each push.
    pub boards: Vec<Board>,
    /// The cells played before each position.
    spent: Vec<u32>,
    pub thread: Vec<Visit>,
}

/// A position that the solve came to at `arrived`, and was last in at `left`.
pub(super) struct Visit {
    pub layout: Layout,
    pub arrived: usize,
    pub left: usize,
    /// The cells along the thread so far.
    pub cells: u32,
}

/// What a stage sets out to do.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub method: Method,
    /// What is unfinished at its start.
    pub region: Region,
    /// `None` for the method's ending.
    pub line: Option<Line>,
    /// What is unfinished at its end: less than `region` without `line` if two lines end at once.
    pub rest: Option<Region>,
}

impl Goal {
    pub(super) fn new(method: Method, region: Region, line: Option<Line>) -> Self {
        let rest = line.map(|line| region.without(line));
        Self {
            method,
            region,
            line,
            rest,
        }
    }

    pub(super) fn part(self) -> Part {
        (self.line).map_or(Part::ending(self.method), |line| {
            Part::of(line, self.region)
        })
    }
}

pub(super) struct Span {
    pub goal: Goal,
    pub played: Range<usize>,
}

impl Trail {
    pub(super) fn new(start: &Board, pushes: &[Push]) -> Result<Self, Failure> {
        let (mut boards, mut spent) = (vec![*start], vec![0]);
        for (index, &push) in pushes.iter().enumerate() {
            boards.push(boards[index].after(push).ok_or(Failure::Unsolvable)?);
            spent.push(spent[index] + u32::from(push.tiles));
        }
        let last_visits: HashMap<&Board, usize> = boards.iter().zip(0..).collect();
        let (mut thread, mut arrived, mut cells) = (Vec::new(), 0, 0);
        while let Some(board) = boards.get(arrived) {
            let (layout, left) = (Layout::of(board), last_visits[board]);
            thread.push(Visit {
                layout,
                arrived,
                left,
                cells,
            });
            cells += pushes.get(left).map_or(0, |push| u32::from(push.tiles));
            arrived = left + 1;
        }
        let grid = Grid::of(start);
        Ok(Self {
            grid,
            boards,
            spent,
            thread,
        })
    }

    pub(super) fn cells(&self, played: &Range<usize>) -> u32 {
        self.spent[played.end] - self.spent[played.start]
    }

    /// The thread from the start of `played` to its end, both included.
    pub(super) fn visits(&self, played: &Range<usize>) -> &[Visit] {
        let before = |at| self.thread.partition_point(|visit| visit.arrived < at);
        &self.thread[before(played.start)..before(played.end + 1)]
    }

    /// The stages by `forced`, or else by the order in which lines were finished, with the method
    /// that the solve ends in.
    pub(super) fn cut(&self, forced: Option<Method>) -> (Method, Vec<Span>) {
        let (mut region, mut from) = (Region::default(), 0);
        let mut spans: Vec<Span> = Vec::new();
        while let Some((until, line)) = self.next_finished(region, forced) {
            let goal = Goal::new(Method::Frame, region, Some(line));
            if until > from {
                spans.push(Span {
                    goal,
                    played: from..until,
                });
            } else if let Some(span) = spans.last_mut() {
                span.goal.rest = goal.rest;
            }
            (region, from) = (region.without(line), until);
        }
        let method = forced.unwrap_or_else(|| self.method_at(region));
        for Span { goal, .. } in &mut spans {
            // After a switch, a column is still the frame's, and so is a row that came before it.
            let is_framed = goal.region.left < region.left;
            goal.method = if is_framed { Method::Frame } else { method };
        }
        let played = from..self.boards.len() - 1;
        if !played.is_empty() {
            let goal = Goal::new(method, region, next_line(method, region, &self.grid));
            spans.push(Span { goal, played });
        }
        (method, spans)
    }

    /// The first line of `region` to be finished for good, unless only an ending is left.
    fn next_finished(&self, region: Region, forced: Option<Method>) -> Option<(usize, Line)> {
        let methods = [Method::Frame, Method::Strips].into_iter();
        let mut methods = methods.filter(|&method| forced.is_none_or(|forced| forced == method));
        if methods.any(|method| next_line(method, region, &self.grid).is_none()) {
            return None;
        }
        let (rows, columns) = (self.grid.height - region.top, self.grid.width - region.left);
        let lines = [Line::Row, Line::Column]
            .into_iter()
            .filter(|line| match line {
                Line::Row => rows > 3 || forced != Some(Method::Frame),
                Line::Column => columns > 3 && forced != Some(Method::Strips),
            });
        let finished = lines.filter_map(|line| Some((self.for_good(region.without(line))?, line)));
        finished.min_by_key(|&(at, _)| at)
    }

    /// A slip that is taken straight back is off the thread, so it reopens no line.
    fn for_good(&self, rest: Region) -> Option<usize> {
        let is_finished =
            |visit: &&Visit| is_finished_outside(Some(rest), &self.grid, &visit.layout);
        let since = self.thread.iter().rev().take_while(is_finished).last();
        since.map(|visit| visit.arrived)
    }

    /// Where an unfinished solve could go on either way, the fuller line tells.
    fn method_at(&self, region: Region) -> Method {
        let grid = &self.grid;
        let at_home = |line| {
            let end = self.thread.last().map(|visit| visit.layout);
            let homes = region.line(line, grid);
            homes
                .filter(|&home| end.is_some_and(|end| end.is_home(home)))
                .count()
        };
        match [Method::Frame, Method::Strips].map(|method| next_line(method, region, grid)) {
            [Some(_), None] => Method::Strips,
            [Some(Line::Column), _] if at_home(Line::Row) > at_home(Line::Column) => Method::Strips,
            _ => Method::Frame,
        }
    }
}
