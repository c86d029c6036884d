//! The Open box: it shows what a text would open, and opens only what it has found good.

mod file;
mod question;
mod text;
mod verdict;

use std::collections::HashMap;

use sidle_protocol::reading::{Found, ReadText, Reading};
use sidle_protocol::rules::tiles::{Board, Goal};
use sidle_protocol::rules::{LONGEST_TEXT, Move, Position};
use sidle_protocol::saved::Mode;
use sidle_protocol::{Fault, Lane, Link};

use super::pane::Pane;
use crate::context::Context;
use crate::event::Event;
use crate::game::{Attempt, Terms};
use crate::jam::Colour;
use crate::outbox::Job;
use crate::outcome::{Outcome, Recording, Source};
use crate::view::{Action, BoardView, DialogView, OpenBox};
use crate::words::{self, Message, button};
use file::File;
use verdict::Verdict;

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
            (Some(Event::Review), _) => {
                if let Some((start, moves)) = self.solution() {
                    let attempt = Attempt::on_board(start.clone(), moves);
                    let metric = Terms::free_play(&attempt, cx.profile.settings).metric;
                    return Recording::new(attempt, metric, Source::Game).show();
                }
            }
            (Some(wish), Verdict::Ready(stages)) => {
                let puzzle = stages[0].clone();
                if wish == Event::OpenOnBudget && puzzle.link.mode() == Mode::Jam {
                    return Outcome::OpenOnBudget(puzzle.link);
                }
                // The rest of a list is still to be played.
                if self.count() == 1 {
                    (cx.profile.drafts.open_box, cx.profile.drafts.open_goal) =
                        (String::new(), None);
                }
                return Outcome::Open(Box::new(puzzle));
            }
            (None, _) if !self.owes_verdict => {}
            _ => cx.say(self.message(cx).to_string()),
        }
        self.owes_verdict = false;
        Outcome::Done
    }

    fn mend(&mut self, cx: &mut Context) -> Option<()> {
        let (&Verdict::Impossible(board), false) = (&self.verdict, self.job.is_running()) else {
            return None;
        };
        let (first, second) = board.mending_swap()?;
        let mended = board.with_swapped(first, second)?;
        if self.count() == 1 {
            self.request.text = mended.to_string();
            cx.profile.drafts.open_box = mended.to_string();
            self.reading = None;
        } else if let Some(reading) = &mut self.reading {
            reading
                .notes
                .push(words::opening::swapped(first, second).into());
            self.mended.retain(|other| *other != board);
            self.mended.push(board);
        }
        self.verdict = Verdict::on(Link::Board(Position::Tiles(mended)), true, cx);
        self.owes_verdict = true;
        Some(())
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

    fn message(&self, cx: &Context) -> Message {
        let message = self.verdict.message(self.shows_working, cx);
        let message = match &self.reading {
            Some(reading) => words::opening::with_notes(message, reading, self.request.place),
            None => message,
        };
        match &self.file_fault {
            Some(fault) => words::opening::wrong_file(fault, &message),
            None => message,
        }
    }

    /// A dealt board keeps its goal, since its link could not say otherwise.
    fn goals(&self) -> Vec<Action> {
        let is_pasted = self
            .verdict
            .link()
            .is_none_or(|link| matches!(link, Link::Board(_)));
        let (Some(Position::Tiles(board)), true) =
            (self.verdict.position(), is_pasted && !self.is_pair())
        else {
            return Vec::new();
        };
        let chosen = match self.typed_goal() {
            Some(_) => Goal::Board(board),
            None => self
                .request
                .goal
                .as_ref()
                .and_then(|it| it.parse().ok())
                .unwrap_or(board.goal()),
        };
        let option = |goal: Goal| {
            let (text, is_chosen) = match (goal, board.goal()) {
                (Goal::Board(_), own @ Goal::Board(_)) => {
                    (own.to_string(), matches!(chosen, Goal::Board(_)))
                }
                (Goal::Board(_), _) => (
                    self.typed_goal().unwrap_or_default(),
                    matches!(chosen, Goal::Board(_)),
                ),
                _ => (goal.to_string(), goal == chosen),
            };
            Action::new(words::opening::goal_name(goal), Event::OpenGoal(text)).chosen(is_chosen)
        };
        Goal::NAMED
            .into_iter()
            .chain([Goal::Board(board)])
            .map(option)
            .collect()
    }

    fn typed_goal(&self) -> Option<String> {
        let is_named = |text: &String| Goal::NAMED.iter().any(|goal| goal.to_string() == *text);
        self.request.goal.clone().filter(|text| !is_named(text))
    }

    fn may_play(&self) -> bool {
        self.verdict.link().is_some() || self.job.is_running()
    }

    fn actions(&self) -> Vec<Action> {
        let mode = self.verdict.link().map(Link::mode);
        let mut actions = Vec::new();
        if let Some(seed) = self.reading.as_ref().and_then(|reading| reading.number) {
            actions.push(Action::new(
                button::numbered(seed),
                Event::OpenText(format!("#{seed}")),
            ));
        }
        match (&self.verdict, mode) {
            _ if self.solution().is_some() => {
                actions.push(Action::new(words::opening::REVIEW_SOLUTION, Event::Review))
            }
            (Verdict::Impossible(board), _) => {
                let mend = |(low, high)| Action::new(button::swap(low, high), Event::Mend);
                actions.extend(board.mending_swap().map(mend));
            }
            (Verdict::Ready(_), Some(Mode::Tiles)) if !self.shows_working => {
                actions.push(Action::new(button::WHY, Event::Why));
            }
            (_, Some(Mode::Jam)) => {
                actions.push(Action::new(button::PLAY_ON_BUDGET, Event::OpenOnBudget))
            }
            _ => {}
        }
        actions.push(
            Action::new(button::PLAY, Event::Open)
                .when(self.may_play())
                .primary(),
        );
        actions
    }
}

impl Pane for Opener {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        match event {
            Event::OpenText(text) => self.replace_text(text.clone(), false, cx),
            Event::OpenFile(bytes) => self.file = File::open(bytes, cx),
            Event::OpenGoal(goal) if goal.len() <= LONGEST_TEXT => {
                self.request.goal = Some(goal.clone());
                cx.profile.drafts.open_goal = Some(goal.clone());
                self.read(self.typed_goal().is_none(), cx);
            }
            &Event::OpenCar(letter) => {
                self.cars.insert(self.request.place, letter);
                self.read(true, cx);
            }
            &Event::OpenAsPair(as_pair) => {
                (self.request.as_pair, self.request.place) = (as_pair, 0);
                (self.request.goal, cx.profile.drafts.open_goal) = (None, None);
                self.read(true, cx);
            }
            &Event::OpenSize(size) => {
                self.request.size = Some(size);
                self.read(true, cx);
            }
            Event::Review if self.solution().is_some() => self.then = Some(Event::Review),
            &Event::Turn(by) => {
                let place = self.request.place.saturating_add_signed(by.into());
                self.request.place = place.min(self.count().saturating_sub(1));
                self.read(true, cx);
            }
            Event::Open | Event::OpenOnBudget => self.then = Some(event.clone()),
            Event::Why => {
                (self.shows_working, self.owes_verdict, self.file_fault) = (true, true, None)
            }
            Event::Mend if self.mend(cx).is_some() => {}
            _ => return self.hear(event, cx).unwrap_or(Outcome::Ignored),
        }
        self.follow_up(cx)
    }

    fn view(&self, _: Option<&Position>, cx: &Context) -> DialogView {
        let star = match self.verdict.link().map(Link::mode) {
            Some(Mode::Challenge) => Colour::Red,
            _ => Colour::Blue,
        };
        let (message, position, place) = (
            self.message(cx),
            self.verdict.position(),
            self.request.place,
        );
        let car = |&(letter, written): &(char, char)| match &position {
            Some(Position::Jam(lot)) => {
                let vehicle = lot.vehicle(letter)?;
                let label = words::opening::star_this(lot, vehicle, written);
                Some((vehicle, Action::new(label, Event::OpenCar(written))))
            }
            _ => None,
        };
        let turns = [
            Action::new(button::BACK, Event::Turn(-1)).when(place > 0),
            Action::new(button::NEXT, Event::Turn(1)).when(place + 1 < self.count()),
        ];
        DialogView::Open(OpenBox {
            text: self.request.text.clone(),
            title: message.title,
            explanation: message.text,
            is_refused: matches!(self.verdict, Verdict::Refused(..) | Verdict::Impossible(_)),
            is_checking: matches!(self.verdict, Verdict::Checking(..)),
            enter_plays: text::enter_plays(&self.request.text, self.may_play()),
            preview: position
                .as_ref()
                .map(|position| BoardView::plain(position, star)),
            actions: self.actions(),
            cars: self
                .reading
                .iter()
                .flat_map(|it| &it.cars)
                .filter_map(car)
                .collect(),
            question: self
                .reading
                .as_ref()
                .and_then(|it| question::of(it, self.request.as_pair, position.as_ref())),
            goals: self.goals(),
            typed_goal: self.typed_goal(),
            turns: turns.into_iter().filter(|_| self.count() > 1).collect(),
        })
    }
}
