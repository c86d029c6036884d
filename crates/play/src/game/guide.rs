//! A route that is kept as the player moves. A solver asked afresh at each step could lead in
//! circles; a kept route only ever gets shorter.

use std::collections::VecDeque;
use std::sync::Arc;

use sidle_protocol::coaching::{Aim, Leg, Part};
use sidle_protocol::rules::{Metric, Move, Position};
use sidle_protocol::{Link, Method, Route};
use sidle_words::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quality {
    Shortest,
    /// The method's last word, but not proven shortest.
    Final,
    /// From a cheaper method, while the search went on.
    Quick,
    /// The player left the route, so it now starts by walking back.
    Strayed,
}

/// What a move is part of.
#[derive(Clone, Debug, PartialEq)]
enum Heading {
    /// A solver's stage, by name.
    Named(Arc<Text>),
    Taught(Part, Aim),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Guide {
    steps: VecDeque<(Move, Heading)>,
    pub(crate) method: Method,
    pub(crate) metric: Metric,
    pub(crate) quality: Quality,
}

impl Guide {
    /// `unproven` is its quality if the route is not shortest.
    pub(crate) fn new(route: &Route, method: Method, metric: Metric, unproven: Quality) -> Self {
        let mut steps = VecDeque::new();
        for stage in &route.stages {
            let name = Heading::Named(stage.name.clone().into());
            steps.extend(stage.moves.iter().map(|&step| (step, name.clone())));
        }
        let quality = if route.shortest {
            Quality::Shortest
        } else {
            unproven
        };
        Self {
            steps,
            method,
            metric,
            quality,
        }
    }

    /// A route in the small steps that the lessons teach.
    pub(crate) fn taught(legs: &[Leg], method: Method, metric: Metric) -> Self {
        let mut steps = VecDeque::new();
        for leg in legs {
            steps.extend(
                leg.moves
                    .iter()
                    .map(|&step| (step, Heading::Taught(leg.part, leg.aim))),
            );
        }
        Self {
            steps,
            method,
            metric,
            quality: Quality::Final,
        }
    }

    /// Along moves that have no stages.
    pub(crate) fn along(moves: &[Move], metric: Metric) -> Self {
        let heading = Heading::Named(Arc::default());
        Self {
            steps: moves.iter().map(|&step| (step, heading.clone())).collect(),
            method: Method::Best,
            metric,
            quality: Quality::Final,
        }
    }

    /// The moves that share the aim of the next one.
    pub(crate) fn manoeuvre(&self) -> Vec<Move> {
        let heading = self.steps.front().map(|step| &step.1);
        let own = self
            .steps
            .iter()
            .take_while(|step| Some(&step.1) == heading);
        own.map(|step| step.0).collect()
    }

    pub(crate) fn next_move(&self) -> Option<Move> {
        self.steps.front().map(|&(step, _)| step)
    }

    pub(crate) fn stage(&self) -> Text {
        self.stages().next().unwrap_or_default()
    }

    /// The name of each move's stage.
    pub(crate) fn stages(&self) -> impl Iterator<Item = Text> {
        self.steps.iter().map(|(_, heading)| match heading {
            Heading::Named(name) => Text::clone(name),
            Heading::Taught(..) => Text::EMPTY,
        })
    }

    pub(crate) fn outlook(&self) -> Text {
        let moves = self.length();
        match (self.quality, self.method) {
            (Quality::Shortest, _) => text!("outlook-shortest", moves),
            (Quality::Quick, _) => text!("outlook-quick", moves),
            (Quality::Final, Method::Best) => text!("outlook-best", moves),
            (Quality::Final, _) => text!("outlook-method", moves),
            (Quality::Strayed, _) => text!("outlook-strayed", moves),
        }
    }

    /// What the next move is for, if the route is taught.
    pub(crate) fn aim(&self) -> Option<(Part, Aim)> {
        match self.steps.front()?.1 {
            Heading::Taught(part, aim) => Some((part, aim)),
            Heading::Named(_) => None,
        }
    }

    pub(crate) fn moves(&self) -> Vec<Move> {
        self.steps.iter().map(|&(step, _)| step).collect()
    }

    pub(crate) fn length(&self) -> u32 {
        self.steps
            .iter()
            .map(|(step, _)| step.cost(self.metric))
            .sum()
    }

    pub(crate) fn is_for(&self, method: Method, metric: Metric) -> bool {
        self.method == method && self.metric == metric
    }

    /// Whether asking again could not improve it.
    pub(crate) fn is_settled(&self) -> bool {
        matches!(self.quality, Quality::Shortest | Quality::Final)
    }

    /// Takes a newer route from the same position, unless that would lengthen the best one.
    pub(crate) fn keep_better(kept: &mut Option<Self>, new: Self) {
        match kept {
            Some(old)
                if new.method == Method::Best
                    && old.is_for(new.method, new.metric)
                    && old.length() < new.length() =>
            {
                old.quality = new.quality;
            }
            _ => *kept = Some(new),
        }
    }

    /// Takes the moves of another method's route from the same position, until its own is found.
    pub(crate) fn borrow_if_shorter(&mut self, other: &Self) {
        if other.metric == self.metric && other.length() < self.length() {
            self.steps.clone_from(&other.steps);
            self.quality = match other.quality {
                Quality::Shortest => Quality::Shortest,
                _ => Quality::Quick,
            };
        }
    }

    /// Whether `played` goes only part of the way that the next move does.
    pub(crate) fn is_begun_by(&self, played: Move) -> bool {
        let cells = |step: Move| step.cost(Metric::Cells);
        self.next_move().is_some_and(|next| {
            let rest = played.reversed().joined(next).flatten();
            rest.is_some_and(|rest| cells(played) + cells(rest) == cells(next))
        })
    }

    /// Makes the route start from the position after `played`.
    pub(crate) fn follow(&mut self, played: Move) {
        let length = self.length();
        let mut stage = self
            .steps
            .front()
            .map_or(Heading::Named(Arc::default()), |step| step.1.clone());
        let mut first = Some(played.reversed());
        while let Some(joined) = first
            .zip(self.next_move())
            .and_then(|(first, next)| first.joined(next))
        {
            let cells = |step: Option<Move>| step.map_or(0, |step| step.cost(Metric::Cells));
            let overshot = cells(first) == cells(self.next_move()) + cells(joined);
            stage = self.steps.pop_front().map_or(stage, |(_, name)| name);
            first = joined;
            if !overshot {
                break;
            }
        }
        if let Some(first) = first {
            self.steps.push_front((first, stage));
        }
        if self.length() + played.cost(self.metric) > length {
            self.quality = Quality::Strayed;
        }
    }
}

/// A solver's whole route, as it was before any of it was played.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub(crate) start: Position,
    pub(crate) guide: Guide,
    /// `None` for a board from the editor.
    pub(crate) game: Option<Link>,
}
