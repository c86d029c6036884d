//! A mode that has no game yet.

use sidle_protocol::Link;
use sidle_protocol::rules::Position;

use super::screen::Screen;
use crate::context::Context;
use crate::event::Event;
use crate::outcome::Outcome;
use crate::view::{Action, Dock, Tone, View};
use crate::words::refusal::Situation;
use crate::words::{self, Message, button};

pub(super) struct Vacant;

impl Screen for Vacant {
    fn handle(&mut self, event: &Event, _: &mut Context) -> Outcome {
        match event {
            Event::New => Outcome::DealAgain,
            _ => Outcome::Ignored,
        }
    }

    fn settle(&mut self, _: &mut Context) {}

    fn draw(&self, view: &mut View, cx: &Context) {
        view.toolbar = vec![Action::new(button::NEW, Event::New)];
        if !cx.attention.is_dealing && !cx.attention.is_under_dialog {
            let message = Message::new(words::opening::NO_PUZZLE, "");
            let retry = Action::new(button::TRY_AGAIN, Event::New);
            view.dock = Dock::new(Tone::Plain, message).with(Some(retry));
        }
    }

    fn board(&self) -> Option<(&Link, &Position)> {
        None
    }

    fn escape(&self) -> Option<Event> {
        None
    }

    fn standing(&self, _: &Context) -> String {
        String::new()
    }

    fn situation(&self) -> Situation {
        Situation::NoBoard
    }
}
