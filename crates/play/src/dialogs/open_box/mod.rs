//! The Open box: it shows what a text would open, and opens only what it has found good.

mod file;
mod jam;
mod question;
mod text;
mod tiles;
mod verdict;
mod view;

use std::collections::HashMap;

use file::File;
use sidle_protocol::race::Trace;
use sidle_protocol::reading::{Found, ReadText, Reading};
use sidle_protocol::rules::tiles::Board;
use sidle_protocol::rules::{LONGEST_TEXT, Move, Position};
use sidle_protocol::{Fault, Lane, TileKind};

use self::verdict::Verdict;
pub use self::view::OpenBox;
use super::DialogView;
use super::pane::Pane;
use crate::context::Context;
use crate::event::{Control, Event};
use crate::game::Attempt;
use crate::outbox::Job;
use crate::outcome::Outcome;
use crate::screens::Screen;
use crate::screens::review::Recording;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OpenEvent {
    /// The box now holds this text.
    Text(String),
    /// The start of a file that was dropped or chosen.
    File(Vec<u8>),
    /// A goal's name, or a board.
    Goal(String),
    /// Star the car with this letter in the text.
    Car(char),
    /// Whether two boards are a start and its goal.
    AsPair(bool),
    /// The frame for moves that come without a board.
    Size(TileKind),
    /// Make the swap that mends an impossible board.
    Mend,
    Play,
    PlayOnBudget,
}

pub(super) struct Opener {
    request: ReadText,
    /// Until it answers, the last verdict stays in view, so that typing makes nothing flicker.
    job: Job<ReadText>,
    file: File,
    /// Why the last file was not taken. The text and its verdict stand.
    file_fault: Option<Fault>,
    /// The starred cars that were chosen, by their boards' places in the text.
    cars: HashMap<usize, char>,
    /// The impossible boards whose swap was asked for. The text of a list is left as it was.
    mended: Vec<Board>,
    reading: Option<Reading>,
    verdict: Verdict,
    /// What the player asked for without waiting.
    then: Option<Event>,
    /// Half-typed text is not read out as it changes, but what a button does is.
    owes_verdict: bool,
    /// The player has asked why a board of tiles can be solved.
    shows_working: bool,
}

impl Opener {
    pub(super) fn open(cx: &mut Context) -> Self {
        let mut opener = Self {
            request: ReadText::default(),
            job: Job::default(),
            file: File::default(),
            file_fault: None,
            cars: HashMap::new(),
            mended: Vec::new(),
            reading: None,
            verdict: Verdict::Empty,
            then: None,
            owes_verdict: false,
            shows_working: false,
        };
        opener.request.goal.clone_from(&cx.profile.drafts.open_goal);
        opener.take_text(cx.profile.drafts.open_box.clone(), false, cx);
        opener
    }

    /// What was chosen outlasts an edit, but is not handed on to another puzzle.
    fn replace_text(&mut self, text: String, is_spoken: bool, cx: &mut Context) {
        if !text::is_edit(&self.request.text, &text) {
            (self.request.goal, cx.profile.drafts.open_goal) = (None, None);
            (self.cars, self.mended) = Default::default();
            (self.request.as_pair, self.request.size) = (false, None);
        }
        self.take_text(text, is_spoken, cx);
    }

    fn take_text(&mut self, text: String, is_spoken: bool, cx: &mut Context) {
        if text.len() <= LONGEST_TEXT {
            cx.profile.drafts.open_box.clone_from(&text);
        }
        (self.request.text, self.request.place) = (text, 0);
        self.read(is_spoken, cx);
    }

    fn read(&mut self, is_spoken: bool, cx: &mut Context) {
        (self.then, self.owes_verdict, self.shows_working) = (None, is_spoken, false);
        (self.request.car, self.file_fault) = (self.cars.get(&self.request.place).copied(), None);
        if self.request.text.trim().is_empty() {
            (self.job, self.reading, self.verdict) = (Job::default(), None, Verdict::Empty);
            return;
        }
        let mut request = self.request.clone();
        request.goal.take_if(|goal| goal.trim().is_empty());
        self.job = cx.outbox.call(Lane::Preview, &request);
    }

    fn hear(&mut self, event: &Event, cx: &mut Context) -> Option<Outcome> {
        let has_board = self.verdict.position().is_some() || self.count() > 1;
        if let Some(answer) = self.file.hear(event, has_board, cx) {
            match answer {
                Ok(text) => self.replace_text(text, true, cx),
                Err(fault) => (self.file_fault, self.owes_verdict) = (Some(fault), true),
            }
        } else if let Some(answer) = self.job.answer(event) {
            self.verdict = match answer.clone().map(|reading| reading.found) {
                Ok(Found::Link(link)) => Verdict::on(link, false, cx),
                Ok(Found::Number(seed)) => Verdict::on(cx.profile.numbered(seed), false, cx),
                Ok(Found::Fault(fault, board)) => Verdict::Refused(fault, board),
                Err(fault) => Verdict::Refused(fault, None),
            };
            self.reading = answer.ok();
            if matches!(&self.verdict, Verdict::Impossible(board) if self.mended.contains(board)) {
                self.mend(cx);
            }
            self.owes_verdict |=
                matches!(self.verdict, Verdict::Impossible(_) | Verdict::Checking(..));
        } else if self.job.is_running() {
            return None;
        } else {
            self.verdict.hear(event, cx)?;
        }
        Some(self.follow_up(cx))
    }

    fn is_checking(&self) -> bool {
        self.job.is_running() || matches!(self.verdict, Verdict::Checking(..))
    }

    fn follow_up(&mut self, cx: &mut Context) -> Outcome {
        if self.is_checking() {
            return Outcome::Done;
        }
        match (self.then.take(), &self.verdict) {
            (Some(Event::Control(Control::Review)), _) => {
                if let Some((start, moves)) = self.solution() {
                    let attempt = Attempt::on_board(start.clone(), moves);
                    return Outcome::Go(Recording::of(attempt, cx).review());
                }
            }
            (Some(wish), Verdict::Ready(stages)) => {
                let puzzle = stages[0].clone();
                if wish == Event::Open(OpenEvent::PlayOnBudget) && jam::fits_a_budget(&puzzle.link)
                {
                    return Outcome::OpenOnBudget(puzzle.link);
                }
                // The rest of a list is still to be played.
                if self.count() == 1 {
                    (cx.profile.drafts.open_box, cx.profile.drafts.open_goal) =
                        (String::new(), None);
                    if let Some(trace) = Trace::find(&self.request.text) {
                        return Outcome::Race(puzzle.link, Box::new(trace));
                    }
                }
                return Outcome::Open(Box::new(puzzle));
            }
            (None, _) if !self.owes_verdict => {}
            _ => cx.say(self.message(cx).spoken()),
        }
        self.owes_verdict = false;
        Outcome::Done
    }

    fn solution(&self) -> Option<&(Position, Vec<Move>)> {
        self.reading.as_ref()?.moves.as_ref()?.solution.as_ref()
    }

    fn is_pair(&self) -> bool {
        self.request.as_pair && self.reading.as_ref().is_some_and(|it| it.may_be_pair)
    }

    fn count(&self) -> usize {
        self.reading.as_ref().map_or(1, |reading| reading.count)
    }

    fn may_play(&self) -> bool {
        self.verdict.link().is_some() || self.job.is_running()
    }
}

impl Pane for Opener {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        match event {
            Event::Open(OpenEvent::Text(text)) => self.replace_text(text.clone(), false, cx),
            Event::Open(OpenEvent::File(bytes)) => self.file = File::open(bytes, cx),
            Event::Open(OpenEvent::Goal(goal)) if goal.len() <= LONGEST_TEXT => {
                self.request.goal = Some(goal.clone());
                cx.profile.drafts.open_goal = Some(goal.clone());
                self.read(self.typed_goal().is_none(), cx);
            }
            &Event::Open(OpenEvent::Car(letter)) => {
                self.cars.insert(self.request.place, letter);
                self.read(true, cx);
            }
            &Event::Open(OpenEvent::AsPair(as_pair)) => {
                (self.request.as_pair, self.request.place) = (as_pair, 0);
                (self.request.goal, cx.profile.drafts.open_goal) = (None, None);
                self.read(true, cx);
            }
            &Event::Open(OpenEvent::Size(size)) => {
                self.request.size = Some(size);
                self.read(true, cx);
            }
            Event::Control(Control::Review) if self.solution().is_some() => {
                self.then = Some(Event::Control(Control::Review))
            }
            &Event::Control(Control::Turn(by)) => {
                let place = self.request.place.saturating_add_signed(by.into());
                self.request.place = place.min(self.count().saturating_sub(1));
                self.read(true, cx);
            }
            Event::Open(OpenEvent::Play | OpenEvent::PlayOnBudget) => {
                self.then = Some(event.clone())
            }
            Event::Control(Control::Why) => {
                (self.shows_working, self.owes_verdict, self.file_fault) = (true, true, None)
            }
            Event::Open(OpenEvent::Mend) if self.mend(cx).is_some() => {}
            _ => return self.hear(event, cx).unwrap_or(Outcome::Ignored),
        }
        self.follow_up(cx)
    }

    fn view(&self, _: &dyn Screen, cx: &Context) -> DialogView {
        DialogView::Open(self.draw(cx))
    }
}
