//! Cutting a solve into stages.

use std::ops::Range;

use super::trail::Trail;
use crate::tiles::plan::{Line, Method, Region};
use crate::tiles::taught::part::{Part, next_line, part_of};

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
        part_of(self.line, self.region, self.method)
    }
}

pub(super) struct Span {
    pub goal: Goal,
    pub played: Range<usize>,
}

/// The stages by `forced`, or else by the order in which lines were finished, with the method
/// that the solve ends in.
pub(super) fn cut(trail: &Trail, forced: Option<Method>) -> (Method, Vec<Span>) {
    let (mut region, mut from) = (Region::default(), 0);
    let mut spans: Vec<Span> = Vec::new();
    while let Some((until, line)) = next_finished(trail, region, from, forced) {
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
    let method = forced.unwrap_or_else(|| method_at(trail, region));
    for Span { goal, .. } in &mut spans {
        // After a switch, a column is still the frame's, and so is a row that came before it.
        let is_framed = goal.region.left < region.left;
        goal.method = if is_framed { Method::Frame } else { method };
    }
    let goal_at = |region| Goal::new(method, region, next_line(method, region, &trail.grid));
    let (mut goal, played) = (goal_at(region), from..trail.end().at);
    let start = &trail.moments[from];
    while let Some(rest) = goal.rest.filter(|&rest| trail.is_finished(rest, start)) {
        goal = goal_at(rest);
    }
    match spans.last_mut() {
        _ if played.is_empty() => {}
        Some(last) if start.board.is_solved() => last.played.end = played.end,
        _ => spans.push(Span { goal, played }),
    }
    (method, spans)
}

/// The first line of `region` to be finished for good, unless only an ending is left. One that
/// was whole at `from` has no stage, so breaking it is charged to the stage that follows.
fn next_finished(
    trail: &Trail,
    region: Region,
    from: usize,
    forced: Option<Method>,
) -> Option<(usize, Line)> {
    let methods = [Method::Frame, Method::Strips].into_iter();
    let mut methods = methods.filter(|&method| forced.is_none_or(|forced| forced == method));
    if methods.any(|method| next_line(method, region, &trail.grid).is_none()) {
        return None;
    }
    let (rows, columns) = (
        trail.grid.height - region.top,
        trail.grid.width - region.left,
    );
    let lines = [Line::Row, Line::Column]
        .into_iter()
        .filter(|line| match line {
            Line::Row => rows > 3 || forced != Some(Method::Frame),
            Line::Column => columns > 3 && forced != Some(Method::Strips),
        });
    let finished = lines.filter_map(|line| Some((trail.for_good(region, line, from)?, line)));
    let (until, line) = finished.min_by_key(|&(at, _)| at)?;
    let was_whole = trail.is_finished(region.without(line), &trail.moments[from]);
    Some((if was_whole { from } else { until }, line))
}

/// Where an unfinished solve could go on either way, the fuller line tells.
fn method_at(trail: &Trail, region: Region) -> Method {
    let grid = &trail.grid;
    let at_home = |line| {
        let homes = region.line(line, grid);
        homes
            .filter(|&home| trail.end().layout.is_home(home))
            .count()
    };
    match [Method::Frame, Method::Strips].map(|method| next_line(method, region, grid)) {
        [Some(_), None] => Method::Strips,
        [Some(Line::Column), _] if at_home(Line::Row) > at_home(Line::Column) => Method::Strips,
        _ => Method::Frame,
    }
}
