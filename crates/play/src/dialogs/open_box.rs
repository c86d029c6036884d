//! The Open box: it shows what a text would open, and opens only what it has found good.

use sidle_protocol::commands::Deal;
use sidle_protocol::rules::jam::CHALLENGE_STAGES;
use sidle_protocol::rules::tiles::{Board, SIDES};
use sidle_protocol::rules::{LONGEST_TEXT, Position};
use sidle_protocol::saved::Mode;
use sidle_protocol::{Fault, Lane, Link, Pasted, Puzzle};

use super::pane::Pane;
use crate::context::Context;
use crate::event::Event;
use crate::game::mode_of;
use crate::jam::Colour;
use crate::outbox::Job;
use crate::outcome::Outcome;
use crate::view::{Action, BoardView, DialogView, OpenBox};
use crate::words::{self, Message, button};

pub(super) struct Opener {
    text: String,
    verdict: Verdict,
    /// The player has asked why a board of tiles can be solved.
    shows_working: bool,
}

enum Verdict {
    Empty,
    /// With the board, if it could be read.
    Refused(Fault, Option<Position>),
    /// Parity rules it out, so it is never searched.
    Impossible(Board),
    Solved {
        position: Position,
        was_mended: bool,
    },
    Checking(Check),
    /// The puzzle, and the later stages of the challenge.
    Ready(Vec<Puzzle>),
}

struct Check {
    link: Link,
    job: Job<Deal>,
    stages: Vec<Puzzle>,
    /// What the player asked for without waiting.
    then: Option<Event>,
}

impl Opener {
    pub(super) fn open(cx: &mut Context) -> Self {
        Self::reading(cx.profile.drafts.open_box.clone(), cx)
    }

    fn reading(text: String, cx: &mut Context) -> Self {
        if text.len() <= LONGEST_TEXT {
            cx.profile.drafts.open_box.clone_from(&text);
        }
        let verdict = match cx.profile.read_link(&text) {
            _ if text.trim().is_empty() => Verdict::Empty,
            Err(fault) => Verdict::Refused(fault, None),
            Ok(Link::Board(Position::Tiles(board))) if !board.is_solvable() => {
                Verdict::Impossible(board)
            }
            Ok(Link::Board(position)) if position.is_won() => Verdict::Solved {
                position,
                was_mended: false,
            },
            Ok(link) => Verdict::Checking(Check {
                job: cx.outbox.call(Lane::Preview, &Deal::Link(link.clone())),
                link,
                stages: Vec::new(),
                then: None,
            }),
        };
        Self {
            text,
            verdict,
            shows_working: false,
        }
    }

    fn hear(&mut self, event: &Event, cx: &mut Context) -> Option<Outcome> {
        let Verdict::Checking(check) = &mut self.verdict else {
            return None;
        };
        let answer = check
            .job
            .answer(event)?
            .map(|stage| check.stages.push(stage));
        if answer.is_ok() && check.link == Link::Challenge && check.stages.len() < CHALLENGE_STAGES
        {
            let (link, stage) = (Link::Challenge, check.stages.len() as u32);
            check.job = cx.outbox.call(Lane::Preview, &Deal::Stage { link, stage });
            return Some(Outcome::Done);
        }
        let then = check.then.take();
        self.verdict = match answer {
            Ok(()) => Verdict::Ready(std::mem::take(&mut check.stages)),
            Err(fault) => Verdict::Refused(fault, pasted_board(&check.link)),
        };
        Some(match then {
            Some(wish) => self.play(&wish, cx),
            None => self.say_verdict(cx),
        })
    }

    fn play(&mut self, wish: &Event, cx: &mut Context) -> Outcome {
        let puzzle = match &mut self.verdict {
            Verdict::Checking(check) => {
                check.then = Some(wish.clone());
                return Outcome::Done;
            }
            Verdict::Ready(stages) => stages[0].clone(),
            // Half-typed text is not read out as it changes, so this is where its fault is heard.
            _ => return self.say_verdict(cx),
        };

        if *wish == Event::OpenOnBudget && mode_of(&puzzle.link) == Mode::Jam {
            Outcome::OpenOnBudget(puzzle.link)
        } else {
            cx.profile.drafts.open_box.clear();
            Outcome::Open(Box::new(puzzle))
        }
    }

    fn mend(&mut self, cx: &mut Context) -> Option<Outcome> {
        let Verdict::Impossible(board) = self.verdict else {
            return None;
        };
        let (first, second) = board.mending_swap()?;
        *self = Self::reading(board.with_swapped(first, second)?.to_string(), cx);
        if let Verdict::Solved { was_mended, .. } = &mut self.verdict {
            *was_mended = true;
            self.say_verdict(cx);
        }
        Some(Outcome::Done)
    }

    fn say_verdict(&self, cx: &mut Context) -> Outcome {
        cx.say(self.describe(cx).0.to_string());
        Outcome::Done
    }

    /// The verdict in words, and the board to preview.
    fn describe(&self, cx: &Context) -> (Message, Option<Position>) {
        use words::opening::{INVITATION, activity, impossible, ready, refused, solved};
        match &self.verdict {
            Verdict::Empty => (Message::new("", INVITATION), None),
            Verdict::Refused(fault, position) => (refused(fault), position.clone()),
            Verdict::Impossible(board) => (impossible(board), Some(Position::Tiles(*board))),
            Verdict::Solved {
                position,
                was_mended,
            } => (solved(*was_mended), Some(position.clone())),
            Verdict::Checking(Check { link, .. }) => {
                (Message::new(activity(Some(link)), ""), pasted_board(link))
            }
            Verdict::Ready(stages) => {
                let first = &stages[0];
                let own = cx.profile.games.find(&first.link);
                let is_under_way = own.is_some_and(|(_, game)| game.is_under_way());
                (
                    ready(first, stages, is_under_way, self.shows_working),
                    Some(first.start.clone()),
                )
            }
        }
    }
}

impl Pane for Opener {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        let outcome = match event {
            Event::OpenText(text) => {
                *self = Self::reading(text.clone(), cx);
                if let Verdict::Impossible(_) = self.verdict {
                    self.say_verdict(cx);
                }
                Some(Outcome::Done)
            }
            Event::Open | Event::OpenOnBudget => Some(self.play(event, cx)),
            Event::Mend => self.mend(cx),
            Event::Why => {
                self.shows_working = true;
                Some(self.say_verdict(cx))
            }
            _ => self.hear(event, cx),
        };
        outcome.unwrap_or(Outcome::Ignored)
    }

    fn view(&self, _: Option<&Position>, cx: &Context) -> DialogView {
        let (mut actions, mut mode) = (Vec::new(), None);
        match &self.verdict {
            Verdict::Checking(check) => mode = Some(mode_of(&check.link)),
            Verdict::Ready(stages) => mode = Some(mode_of(&stages[0].link)),
            Verdict::Impossible(board) => {
                let mend = |(low, high)| Action::new(button::swap(low, high), Event::Mend);
                actions.extend(board.mending_swap().map(mend));
            }
            Verdict::Empty | Verdict::Refused(..) | Verdict::Solved { .. } => {}
        }
        if matches!(self.verdict, Verdict::Ready(_))
            && mode == Some(Mode::Tiles)
            && !self.shows_working
        {
            actions.push(Action::new(button::WHY, Event::Why));
        }
        if mode == Some(Mode::Jam) {
            actions.push(Action::new(button::PLAY_ON_BUDGET, Event::OpenOnBudget));
        }
        actions.push(
            Action::new(button::PLAY, Event::Open)
                .when(mode.is_some())
                .primary(),
        );
        let star = if mode == Some(Mode::Challenge) {
            Colour::Red
        } else {
            Colour::Blue
        };
        let (message, position) = self.describe(cx);
        DialogView::Open(OpenBox {
            text: self.text.clone(),
            title: message.title,
            explanation: message.text,
            is_refused: matches!(self.verdict, Verdict::Refused(..) | Verdict::Impossible(_)),
            is_checking: matches!(self.verdict, Verdict::Checking(_)),
            enter_plays: !may_have_more_rows(&self.text),
            preview: position.map(|position| BoardView::plain(&position, star)),
            actions,
        })
    }
}

fn pasted_board(link: &Link) -> Option<Position> {
    match link {
        Link::Board(position) => Some(position.clone()),
        _ => None,
    }
}

/// The first rows of a board of tiles can be a smaller board, so a board that reads is not yet
/// one that is finished.
fn may_have_more_rows(text: &str) -> bool {
    let last_line = text.rsplit('\n').next().unwrap_or_default().trim();
    let is_whole_line = last_line.contains(['/', ':']) && !last_line.ends_with('/');
    let numbers = last_line
        .split(|it: char| !it.is_ascii_digit())
        .filter(|it| !it.is_empty());
    match text.parse() {
        _ if last_line.is_empty() || is_whole_line => false,
        Ok(Pasted::Link(Link::Board(Position::Tiles(_)))) => numbers.count() <= *SIDES.end(),
        Ok(Pasted::Link(_) | Pasted::Number(_)) => false,
        Err(_) => true,
    }
}
