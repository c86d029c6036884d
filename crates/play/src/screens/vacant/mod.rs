//! A mode that has no game yet.

use sidle_words::{Text, text};

use super::ScreenView;
use super::screen::{Role, Screen};
use crate::context::Context;
use crate::event::{Control, Event};
use crate::outcome::Outcome;
use crate::view::{Action, Dock, GameView, Scene, Tone};
use crate::words::refusal::Situation;

pub(super) struct Vacant;

impl Screen for Vacant {
    fn handle(&mut self, event: &Event, _: &mut Context) -> Outcome {
        match event {
            Event::Control(Control::New) => Outcome::DealAgain,
            _ => Outcome::Ignored,
        }
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let mut scene = Scene {
            toolbar: vec![Action::new(text!("button-new"), Control::New)],
            ..Scene::default()
        };
        if !cx.attention.is_dealing && !cx.attention.is_under_dialog {
            let retry = Action::new(text!("button-try-again"), Control::New);
            scene.dock =
                Dock::new(Tone::Plain, text!("open-no-puzzle"), Text::EMPTY).with(Some(retry));
        }
        ScreenView::Vacant(GameView {
            kind: self.title(),
            subtitle: None,
            picker: self.picker(cx),
            stats: Vec::new(),
            scene,
        })
    }

    fn title(&self) -> Text {
        text!("name-no-puzzle")
    }

    fn role(&self) -> Role {
        Role::Game
    }

    fn situation(&self) -> Situation {
        Situation::NoBoard
    }
}
