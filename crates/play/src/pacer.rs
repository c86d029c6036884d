//! Shows moves one at a time, for the solver's playback and for a replay alike.

use sidle_protocol::Game;
use sidle_protocol::saved::Speed;

use crate::context::Context;
use crate::event::Event;
use crate::outbox::Timer;
use crate::view::Action;
use crate::words::button;

pub(crate) struct Pacer {
    game: Game,
    next_move: Timer,
}

impl Pacer {
    pub(crate) fn paused(game: Game) -> Self {
        let next_move = Timer::default();
        Self { game, next_move }
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.next_move.is_set()
    }

    pub(crate) fn pause(&mut self) {
        self.next_move = Timer::default();
    }

    pub(crate) fn play(&mut self, cx: &mut Context) {
        let tiles_ms = match cx.profile.settings.playback_speed {
            Speed::Slow => 700,
            Speed::Normal => 260,
            Speed::Fast => 80,
        };
        self.next_move = cx.outbox.timer(match self.game {
            Game::Tiles => tiles_ms,
            // Vehicles travel farther, and each of their moves means more.
            Game::Jam => tiles_ms * 2,
        });
    }

    /// Whether the next move is to be shown now. It then waits for the one after.
    pub(crate) fn is_due(&mut self, event: &Event, cx: &mut Context) -> bool {
        let is_due = self.next_move.rings(event);
        if is_due {
            self.play(cx);
        }
        is_due
    }

    pub(crate) fn change_speed(&mut self, cx: &mut Context) {
        let speed = &mut cx.profile.settings.playback_speed;
        *speed = match *speed {
            Speed::Slow => Speed::Normal,
            Speed::Normal => Speed::Fast,
            Speed::Fast => Speed::Slow,
        };
        if self.is_playing() {
            self.play(cx);
        }
    }

    pub(crate) fn play_button(&self) -> Action {
        if self.is_playing() {
            Action::new(button::PAUSE, Event::Pause)
        } else {
            Action::new(button::PLAY, Event::Play)
        }
    }

    pub(crate) fn speed_button(cx: &Context) -> Action {
        let speed = cx.profile.settings.playback_speed;
        Action::new(button::speed(speed), Event::ChangeSpeed)
    }
}
