//! Reading the save at launch, and keeping it less than a second old.

use sidle_protocol::Fault;
use sidle_protocol::commands::{Launched, Leave, Save};
use sidle_protocol::saved::{Games, Saved};

use super::{App, Shelved};
use crate::game::{Attempt, Run};
use crate::outbox::{Purpose, Timer};
use crate::{Effect, Event, Focus};

/// Moves are saved together this long after the first, so no move waits for the disk.
const GATHER_MS: u32 = 300;
const CLOCK_SAVE_MS: u32 = 800;
/// A game left running this long without input is saved rarely, to spare battery and flash.
const UNATTENDED_MS: u64 = 120_000;
const UNATTENDED_SAVE_MS: u32 = 30_000;

#[derive(Default)]
pub(super) struct Saver {
    can_save: bool,
    /// What the disk holds or is about to; `None` after a failed write.
    written: Option<Saved>,
    may_have_changed: bool,
    is_urgent: bool,
    is_closing: bool,
    has_warned: bool,
    last_input_ms: u64,
}

impl Saver {
    pub(super) fn hurry(&mut self) {
        self.is_urgent = true;
    }

    pub(super) fn close(&mut self) {
        self.hurry();
        self.is_closing = true;
    }
}

impl App {
    pub(super) fn launched(&mut self, answer: Result<Launched, Fault>) -> Result<(), Fault> {
        self.is_launched = true;
        let Launched {
            saved,
            notices,
            can_save,
            link,
        } = answer?;
        self.saver.can_save = can_save;
        self.saver.written = Some(saved.clone());
        let Saved {
            settings,
            records,
            games,
        } = saved;
        (self.settings, self.records, self.mode) = (settings, records, games.mode);
        self.tiles = games.tiles.and_then(Attempt::from_saved);
        self.jam = games.jam.and_then(Attempt::from_saved);
        self.challenge = games.challenge.and_then(Run::from_saved);
        self.shelf = games
            .shelf
            .into_iter()
            .filter_map(Shelved::from_saved)
            .collect();
        // A game won in an earlier sitting is no reason to build tables at launch.
        self.help.has_sought_fewest = self.attempt().is_some_and(Attempt::is_won);
        if !notices.is_empty() {
            self.warn(notices.join(" "), None);
        }
        self.outbox.push(Effect::Focus(Focus::Board));
        if let Some(text) = self.early_link.take().or(link) {
            self.open_text(&text);
        }
        Ok(())
    }

    pub(super) fn saved(&mut self, answer: Result<(), Fault>) -> Result<(), Fault> {
        let had_warned = std::mem::replace(&mut self.saver.has_warned, answer.is_err());
        if answer.is_err() {
            self.saver.written = None;
            if !self.outbox.is_set(Timer::SaveAgain) {
                self.outbox.set(Timer::SaveAgain, UNATTENDED_SAVE_MS);
            }
        } else {
            self.write_next_solve();
        }
        if had_warned { Ok(()) } else { answer }
    }

    pub(super) fn note_activity(&mut self, event: &Event) {
        match event {
            Event::Answer(ticket, _) if self.outbox.purpose_of(*ticket) == Some(Purpose::Save) => {}
            // A save leaves a stale alarm behind, which must not lead to yet another save.
            Event::Wake(alarm) if !self.outbox.awaits_alarm(*alarm) => {}
            Event::Answer(..) | Event::Update(..) | Event::Wake(_) => {
                self.saver.may_have_changed = true
            }
            _ => {
                self.saver.may_have_changed = true;
                self.saver.last_input_ms = self.now.steady_ms;
            }
        }
    }

    /// Only one save is on its way at a time, because calls can overtake each other.
    pub(super) fn keep_saved(&mut self) {
        if self.outbox.awaits(Purpose::Save) {
            return;
        }
        if self.saver.can_save {
            if std::mem::take(&mut self.saver.is_urgent) {
                self.save_now();
            } else if self.saver.may_have_changed && !self.outbox.is_set(Timer::Save) {
                self.outbox.set(Timer::Save, GATHER_MS);
            }
        }
        let is_writing = [Purpose::Save, Purpose::Record, Purpose::Erase]
            .into_iter()
            .any(|purpose| self.outbox.awaits(purpose));
        if !is_writing && std::mem::take(&mut self.saver.is_closing) {
            self.outbox.call(Purpose::Leave, &Leave);
        }
    }

    fn save_now(&mut self) {
        self.saver.may_have_changed = false;
        self.outbox.clear(Timer::Save);
        self.outbox.clear(Timer::SaveAgain);
        let state = self.to_saved();
        if self.saver.written.as_ref() != Some(&state) {
            self.saver.written = Some(state.clone());
            self.outbox.call(Purpose::Save, &Save(Box::new(state)));
        }
        let now = self.now.steady_ms;
        if self
            .attempt()
            .is_some_and(|attempt| attempt.clock.next_tick_ms(now).is_some())
        {
            let is_unattended = now.saturating_sub(self.saver.last_input_ms) > UNATTENDED_MS;
            self.outbox.set(
                Timer::SaveAgain,
                if is_unattended {
                    UNATTENDED_SAVE_MS
                } else {
                    CLOCK_SAVE_MS
                },
            );
        }
    }

    fn to_saved(&self) -> Saved {
        let save = |attempt: &Option<Attempt>| {
            attempt
                .as_ref()
                .map(|attempt| attempt.to_saved(self.now.steady_ms))
        };
        Saved {
            settings: self.settings,
            records: self.records.clone(),
            games: Games {
                mode: self.mode,
                tiles: save(&self.tiles),
                jam: save(&self.jam),
                challenge: self.challenge.as_ref().map(Run::to_saved),
                shelf: self.shelf.iter().map(Shelved::to_saved).collect(),
            },
        }
    }
}
