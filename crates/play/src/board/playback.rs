//! Solve it for me. The backend finds the route and the page paces it, so a stop leaves no move
//! in flight.

use sidle_protocol::Method;
use sidle_protocol::rules::{Move, Position};
use sidle_words::{Text, text};

use super::event::BoardEvent;
use crate::context::Context;
use crate::event::{Control, Event};
use crate::game::Guide;
use crate::pacer::Pacer;
use crate::seam::Seam;
use crate::view::{Action, Dock, Tone};

pub(super) struct Playback {
    pub(super) guide: Guide,
    pub(super) pacer: Pacer,
}

impl Playback {
    pub(super) fn start(guide: Guide, from: &Position, cx: &mut Context) -> Self {
        cx.say(text!("help-solving", moves = guide.length()).then(stage(&guide)));
        let mut pacer = Pacer::paused(from);
        pacer.play(cx);
        Self { guide, pacer }
    }

    /// `None` for an event that is not its own, and otherwise the move to make now, if any.
    pub(super) fn handle(
        &mut self,
        event: &Event,
        position: &Position,
        cx: &mut Context,
    ) -> Option<Option<Move>> {
        let next = self.guide.next_move();
        match event {
            _ if self.pacer.is_due(event) => {
                self.pacer.play(cx);
                return Some(next);
            }
            Event::Board(BoardEvent::Step) => {
                self.pacer.pause();
                cx.say(position.after(next?)?.layout().move_report(next?)?);
                return Some(next);
            }
            Event::Control(Control::Pause | Control::Play) if self.pacer.is_playing() => {
                self.pacer.pause();
                cx.say(text!("help-paused"));
            }
            Event::Control(Control::Pause | Control::Play) => {
                self.pacer.play(cx);
                cx.say(text!("help-playing"));
            }
            Event::Control(Control::ChangeSpeed) => self.pacer.change_speed(cx),
            _ => return None,
        }
        Some(None)
    }

    /// Stages are announced, and moves are not.
    pub(super) fn follow(&mut self, played: Move, cx: &mut Context) {
        let left = self.guide.stage();
        self.guide.follow(played);
        if self.guide.next_move().is_some() && self.guide.stage() != left {
            cx.say(stage(&self.guide));
        }
    }

    pub(super) fn dock(&self) -> Dock {
        let has_stages = self.guide.method != Method::Best;
        Dock::new(
            Tone::Plain,
            Text::EMPTY.then_if(has_stages, stage(&self.guide)),
            self.guide.outlook(),
        )
    }

    pub(super) fn toolbar(&self, cx: &Context) -> Vec<Action> {
        vec![
            self.pacer.play_button(),
            Action::new(text!("button-step"), BoardEvent::Step),
            Pacer::speed_button(cx),
            Action::new(text!("button-stop"), Control::Stop).primary(),
        ]
    }
}

fn stage(guide: &Guide) -> Text {
    text!("sentence", words = guide.stage())
}
