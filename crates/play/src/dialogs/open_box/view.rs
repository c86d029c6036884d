//! What the Open box shows.

use sidle_protocol::Link;
use sidle_protocol::reading::Reading;
use sidle_protocol::rules::jam::{Colour, Vehicle};
use sidle_words::{Text, text};

use super::verdict::Verdict;
use super::{OpenEvent, Opener, jam, question, text};
use crate::board::BoardView;
use crate::context::Context;
use crate::event::Control;
use crate::screens::Place;
use crate::seam::{self, Seam};
use crate::view::{Action, Dock, Question, Tone};

#[derive(Clone, Debug, PartialEq)]
pub struct OpenBox {
    pub text: String,
    pub title: Text,
    pub explanation: Text,
    pub is_refused: bool,
    pub is_checking: bool,
    /// Whether Enter means Play, as opposed to a new row.
    pub enter_plays: bool,
    pub preview: Option<BoardView>,
    pub actions: Vec<Action>,
    /// The vehicles of the preview that a tap makes the starred car.
    pub cars: Vec<(Vehicle, Action)>,
    /// What the text leaves open.
    pub question: Option<Question>,
    /// For a pasted board of tiles; its goal is primary.
    pub goals: Vec<Action>,
    /// The field for a goal of the player's own, while that is the choice.
    pub typed_goal: Option<String>,
    /// Back and on, in a text of many boards.
    pub turns: Vec<Action>,
}

impl Opener {
    pub(super) fn draw(&self, cx: &Context) -> OpenBox {
        let star = self.verdict.link().map_or(Colour::Red, seam::star_colour);
        let (message, place) = (self.message(cx), self.request.place);
        let (position, reading) = (self.verdict.position(), self.reading.as_ref());
        let turns = [
            Action::new(text!("button-back"), Control::Turn(-1)).when(place > 0),
            Action::new(text!("button-next"), Control::Turn(1)).when(place + 1 < self.count()),
        ];
        OpenBox {
            text: self.request.text.clone(),
            title: message.title,
            explanation: message.text,
            is_refused: matches!(self.verdict, Verdict::Refused(..) | Verdict::Impossible(_)),
            is_checking: matches!(self.verdict, Verdict::Checking(..)),
            enter_plays: text::enter_plays(&self.request.text, self.may_play()),
            preview: position.as_ref().map(|it| it.layout().view(star)),
            actions: self.actions(),
            cars: (reading.zip(position.as_ref())).map_or(Vec::new(), |(it, of)| jam::cars(it, of)),
            question: reading
                .and_then(|it| question::of(it, self.request.as_pair, position.as_ref())),
            goals: self.goals(),
            typed_goal: self.typed_goal(),
            turns: turns.into_iter().filter(|_| self.count() > 1).collect(),
        }
    }

    /// The verdict, which board of the text it is on, and every guess that was made in reading it.
    pub(super) fn message(&self, cx: &Context) -> Dock {
        let (mut title, mut text) = self.verdict.message(self.shows_working, cx);
        if let Some(reading @ &Reading { count, line, .. }) = self.reading.as_ref() {
            let which = text!("open-which", number = self.request.place + 1, count, line);
            title = Text::EMPTY.then_if(count > 1, which).then(title);
            let guess = match &reading.moves {
                Some(moves) if moves.is_scramble => text!("open-as-scramble"),
                Some(_) => text!("open-as-solution"),
                None if reading.may_be_pair && count > 1 => text!("open-maybe-pair"),
                None => Text::EMPTY,
            };
            text = (text.then(guess)).then(reading.notes.iter().cloned().collect());
        }
        if let Some(fault) = &self.file_fault {
            text = Text::from_iter([fault.into(), title, text]);
            title = text!("open-wrong-file");
        }
        Dock::new(Tone::Plain, title, text)
    }

    fn actions(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        if let Some(seed) = self.reading.as_ref().and_then(|reading| reading.number) {
            actions.push(Action::new(
                text!("button-numbered", seed),
                OpenEvent::Text(format!("#{seed}")),
            ));
        }
        match &self.verdict {
            _ if self.solution().is_some() => {
                actions.push(Action::new(text!("open-review-solution"), Control::Review))
            }
            Verdict::Impossible(board) => {
                let mend = |(low, high): (u8, u8)| {
                    Action::new(text!("button-swap", low, high), OpenEvent::Mend)
                };
                actions.extend(
                    (!self.shows_working).then(|| Action::new(text!("button-why"), Control::Why)),
                );
                actions.extend(board.mending_swap().map(mend));
            }

            _ if self.verdict.link().is_some_and(jam::fits_a_budget) => actions.push(Action::new(
                text!("button-play-on-budget"),
                OpenEvent::PlayOnBudget,
            )),
            _ if self.verdict.working().is_some() && !self.shows_working => {
                actions.push(Action::new(text!("button-why"), Control::Why))
            }
            _ => {}
        }
        if let Some(Link::Board(board)) = self.verdict.link() {
            actions.push(Action::new(
                text!("button-solve"),
                Place::Solving(Box::new(board.clone())),
            ));
        }
        actions.push(
            Action::new(text!("button-play"), OpenEvent::Play)
                .when(self.may_play())
                .primary(),
        );
        actions
    }
}
