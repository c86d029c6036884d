//! Solve it for me. The backend finds the route and the page paces it, so a stop leaves no move
//! in flight.

use sidle_protocol::saved::Speed;
use sidle_protocol::{Game, Method};

use super::{App, Screen, Wish};
use crate::Dialog;
use crate::game::Guide;
use crate::outbox::{Purpose, Timer};
use crate::words::{self, capitalised, counted};

pub(crate) struct Playback {
    pub(crate) is_paused: bool,
    /// The stage last announced.
    stage: String,
}

impl App {
    pub(super) fn offer_to_solve(&mut self) {
        match self.game() {
            _ if !self.allows_help() || !matches!(self.screen, Screen::Play) => {}
            Game::Tiles => self.show(Dialog::Method),
            Game::Jam => self.solve_with(Method::Best),
        }
    }

    pub(super) fn solve_with(&mut self, method: Method) {
        self.close_dialog();
        if !self.allows_help() || !matches!(self.screen, Screen::Play) {
            return;
        }
        if self.game() == Game::Tiles {
            self.settings.playback_method = method;
        }
        self.end_playback();
        self.help.hint = None;
        self.wish_for(Wish::Playback, method);
    }

    pub(super) fn play_route_so_far(&mut self) {
        if self.has_route_so_far() {
            self.cancel_search();
            self.start_playback();
        }
    }

    pub(super) fn start_playback(&mut self) {
        let Some(guide) = &self.help.guide else {
            return;
        };
        let (length, stage) = (counted(guide.length(), "move"), guide.stage().to_owned());
        self.say(format!(
            "Solving in {length}. Escape stops it. {}.",
            capitalised(&stage)
        ));
        // The length of the route is help already, even if no move of it is played.
        self.mark_assisted();
        (self.hand.held, self.hand.drag, self.help.hint) = (None, None, None);
        self.help.playback = Some(Playback {
            is_paused: self.dialog.is_some() || self.is_hidden,
            stage,
        });
        self.pace();
    }

    /// How long each move of a playback or a replay is shown.
    pub(super) fn move_interval_ms(&self) -> u32 {
        let tiles_ms = match self.settings.playback_speed {
            Speed::Slow => 700,
            Speed::Normal => 260,
            Speed::Fast => 80,
        };
        // Vehicles travel farther, and each of their moves means more.
        if self.game() == Game::Jam {
            tiles_ms * 2
        } else {
            tiles_ms
        }
    }

    fn pace(&mut self) {
        match &self.help.playback {
            Some(playback) if !playback.is_paused => {
                self.outbox.set(Timer::Playback, self.move_interval_ms())
            }
            _ => self.outbox.clear(Timer::Playback),
        }
    }

    pub(super) fn play_next(&mut self) {
        let next = self
            .help
            .guide
            .as_ref()
            .and_then(Guide::next_move)
            .filter(|_| self.accepts_moves());
        let Some(step) = next.filter(|&step| {
            self.attempt_mut()
                .and_then(|game| game.play(step))
                .is_some()
        }) else {
            return self.end_playback();
        };
        self.moved(step);
        let stage = self.help.guide.as_ref().map_or("", Guide::stage).to_owned();
        if let Some(playback) = self
            .help
            .playback
            .as_mut()
            .filter(|playback| playback.stage != stage)
        {
            playback.stage.clone_from(&stage);
            self.say(format!("{}.", capitalised(&stage)));
        }
        self.pace();
    }

    pub(super) fn pause(&mut self) {
        if let Some(playback) = &mut self.help.playback {
            playback.is_paused = !playback.is_paused;
            let state = if playback.is_paused {
                "Paused."
            } else {
                "Playing."
            };
            self.say(state);
            self.pace();
        } else {
            self.toggle_replay();
        }
    }

    pub(super) fn pause_playback(&mut self) {
        if let Some(playback) = &mut self.help.playback {
            playback.is_paused = true;
        }
        self.outbox.clear(Timer::Playback);
        self.outbox.clear(Timer::Replay);
    }

    pub(super) fn single_step(&mut self) {
        let next = self
            .help
            .guide
            .as_ref()
            .and_then(Guide::next_move)
            .filter(|_| self.help.playback.is_some() && self.accepts_moves());
        let Some((step, after)) = next.and_then(|step| Some((step, self.position()?.after(step)?)))
        else {
            return;
        };
        self.pause_playback();
        self.say(words::move_report(&after, step));
        self.play_next();
    }

    pub(super) fn change_speed(&mut self) {
        self.settings.playback_speed = match self.settings.playback_speed {
            Speed::Slow => Speed::Normal,
            Speed::Normal => Speed::Fast,
            Speed::Fast => Speed::Slow,
        };
        self.pace();
    }

    pub(super) fn end_playback(&mut self) {
        self.outbox.clear(Timer::Playback);
        if self.help.playback.take().is_some() {
            self.say("Stopped.");
        }
    }

    /// Whether there is anything for Stop to end.
    pub(super) fn is_working(&self) -> bool {
        self.is_dealing()
            || self.help.wish.is_some()
            || self.help.playback.is_some()
            || self.outbox.awaits(Purpose::Solution)
            || self.outbox.is_set(Timer::Replay)
    }

    pub(super) fn stop(&mut self) {
        if self.is_working() && self.help.playback.is_none() {
            self.say("Stopped.");
        }
        if self.is_dealing() {
            self.cancel_deal();
            self.dealing.is_stalled = true;
        }
        self.outbox.clear(Timer::Replay);
        self.stop_helping();
    }
}
