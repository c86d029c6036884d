//! Solve it for me. The backend finds the route and the page paces it, so a stop leaves no move
//! in flight.

use sidle_protocol::Game;
use sidle_protocol::rules::{Move, Position};

use crate::context::Context;
use crate::event::Event;
use crate::game::Guide;
use crate::pacer::Pacer;
use crate::view::{Action, Dock, Tone};
use crate::words::{self, Message, button};

pub(super) struct Playback {
    pub(super) guide: Guide,
    pub(super) pacer: Pacer,
}

impl Playback {
    pub(super) fn start(guide: Guide, game: Game, cx: &mut Context) -> Self {
        cx.say(words::help::solving(&guide));
        let mut pacer = Pacer::paused(game);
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
            Event::Step => {
                self.pacer.pause();
                cx.say(words::board::move_report(&position.after(next?)?, next?));
                return Some(next);
            }
            Event::Pause | Event::Play if self.pacer.is_playing() => {
                self.pacer.pause();
                cx.say(words::help::PAUSED);
            }
            Event::Pause | Event::Play => {
                self.pacer.play(cx);
                cx.say(words::help::PLAYING);
            }
            Event::ChangeSpeed => self.pacer.change_speed(cx),
            _ => return None,
        }
        Some(None)
    }

    /// Stages are announced, and moves are not.
    pub(super) fn follow(&mut self, played: Move, cx: &mut Context) {
        let stage = self.guide.stage().to_owned();
        self.guide.follow(played);
        if self.guide.next_move().is_some() && self.guide.stage() != stage {
            cx.say(words::help::stage(&self.guide));
        }
    }

    pub(super) fn dock(&self) -> Dock {
        let (stage, outlook) = (
            words::help::stage(&self.guide),
            words::help::outlook(&self.guide),
        );
        Dock::new(Tone::Plain, Message::new(stage, outlook))
    }

    pub(super) fn toolbar(&self, cx: &Context) -> Vec<Action> {
        vec![
            self.pacer.play_button(),
            Action::new(button::STEP, Event::Step),
            Pacer::speed_button(cx),
            Action::new(button::STOP, Event::Stop).primary(),
        ]
    }
}
