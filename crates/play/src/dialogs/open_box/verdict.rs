//! Whether what the Open box has read can be played.

use sidle_protocol::commands::MakePuzzle;
use sidle_protocol::rules::Position;
use sidle_protocol::rules::jam::CHALLENGE_STAGES;
use sidle_protocol::rules::tiles::Board;
use sidle_protocol::{Fault, Lane, Link, Puzzle};

use crate::context::Context;
use crate::event::Event;
use crate::outbox::Job;
use crate::words::Message;
use crate::words::opening::{INVITATION, activity, impossible, ready, refused, solved};

pub(super) enum Verdict {
    Empty,
    /// With the board, if it could be read.
    Refused(Fault, Option<Position>),
    /// Parity rules it out, so it is never searched.
    Impossible(Board),
    Solved {
        position: Position,
        was_mended: bool,
    },
    /// With the stages that have been made so far.
    Checking(Link, Job<MakePuzzle>, Vec<Puzzle>),
    /// The puzzle, and the later stages of the challenge.
    Ready(Vec<Puzzle>),
}

impl Verdict {
    pub(super) fn on(link: Link, was_mended: bool, cx: &mut Context) -> Self {
        match link {
            Link::Board(Position::Tiles(board)) if !board.is_solvable() => Self::Impossible(board),
            Link::Board(position) if position.is_won() => Self::Solved {
                position,
                was_mended,
            },
            link => {
                let job = cx
                    .outbox
                    .call(Lane::Preview, &MakePuzzle::Link(link.clone()));
                Self::Checking(link, job, Vec::new())
            }
        }
    }

    pub(super) fn hear(&mut self, event: &Event, cx: &mut Context) -> Option<()> {
        let Self::Checking(link, job, stages) = self else {
            return None;
        };
        match job.answer(event)?.map(|stage| stages.push(stage)) {
            Ok(()) if *link == Link::Challenge && stages.len() < CHALLENGE_STAGES => {
                let (link, stage) = (Link::Challenge, stages.len() as u32);
                *job = cx
                    .outbox
                    .call(Lane::Preview, &MakePuzzle::Stage { link, stage });
            }
            Ok(()) => *self = Self::Ready(std::mem::take(stages)),
            Err(fault) => *self = Self::Refused(fault, self.position()),
        }
        Some(())
    }

    /// Of what can be played, or still might.
    pub(super) fn link(&self) -> Option<&Link> {
        match self {
            Self::Checking(link, ..) => Some(link),
            Self::Ready(stages) => Some(&stages[0].link),
            _ => None,
        }
    }

    pub(super) fn position(&self) -> Option<Position> {
        match self {
            Self::Refused(_, position) => position.clone(),
            Self::Impossible(board) => Some(Position::Tiles(*board)),
            Self::Solved { position, .. } | Self::Checking(Link::Board(position), ..) => {
                Some(position.clone())
            }
            Self::Ready(stages) => Some(stages[0].start.clone()),
            Self::Empty | Self::Checking(..) => None,
        }
    }

    pub(super) fn message(&self, shows_working: bool, cx: &Context) -> Message {
        match self {
            Self::Empty => Message::new("", INVITATION),
            Self::Refused(fault, _) => refused(fault),
            Self::Impossible(board) => impossible(board),
            Self::Solved { was_mended, .. } => solved(*was_mended),
            Self::Checking(link, ..) => Message::new(activity(Some(link)), ""),
            Self::Ready(stages) => {
                let own = cx.profile.games.find(&stages[0].link);
                let is_under_way = own.is_some_and(|(_, game)| game.is_under_way());
                ready(&stages[0], stages, is_under_way, shows_working)
            }
        }
    }
}
