//! The effects of one update, and the answers and alarms still awaited.

use sidle_protocol::commands::Cancel;
use sidle_protocol::{Call, Command, Fault, Lane, Ticket};

use crate::{Alarm, Effect};

/// What a call was made for, and so how its answer is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Launch,
    Deal,
    Preview,
    Route,
    Counter,
    Fewest,
    Solution,
    Lesson,
    Review,
    Summary,
    Save,
    Record,
    Export,
    Import,
    Erase,
    Copy(&'static str),
    Leave,
}

impl Purpose {
    fn lane(self) -> Lane {
        match self {
            Self::Deal => Lane::Deal,
            Self::Preview => Lane::Preview,
            Self::Route | Self::Solution => Lane::Route,
            Self::Counter | Self::Fewest | Self::Lesson => Lane::Fewest,
            Self::Review => Lane::Review,
            Self::Summary => Lane::History,
            _ => Lane::Chore,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timer {
    /// A deal has taken long enough to show progress.
    SlowDeal,
    /// A search has taken long enough to show progress and its best route so far.
    SlowRoute,
    Playback,
    Replay,
    NextStage,
    Notice,
    Save,
    /// Saves though nothing has happened: the clock is running, or the last write failed.
    SaveAgain,
}

#[derive(Default)]
pub(crate) struct Outbox {
    effects: Vec<Effect>,
    awaited: Vec<(Ticket, Purpose)>,
    alarms: Vec<(Alarm, Timer)>,
    last_number: u32,
}

impl Outbox {
    /// Many typed moves make one sound, not all of theirs at once.
    pub(crate) fn push(&mut self, effect: Effect) {
        if !matches!(effect, Effect::Sound(_)) || !self.effects.contains(&effect) {
            self.effects.push(effect);
        }
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Makes a call. Whatever it overtakes in its lane will be ignored.
    pub(crate) fn call(&mut self, purpose: Purpose, request: &impl Command) {
        let lane = purpose.lane();
        self.awaited
            .retain(|(ticket, _)| lane == Lane::Chore || ticket.lane != lane);
        let ticket = self.send(lane, request);
        self.awaited.push((ticket, purpose));
    }

    pub(crate) fn cancel(&mut self, purpose: Purpose) {
        if let Some(place) = self
            .awaited
            .iter()
            .position(|&(_, awaited)| awaited == purpose)
        {
            let (ticket, _) = self.awaited.remove(place);
            self.send(Lane::Chore, &Cancel(ticket));
        }
    }

    pub(crate) fn awaits(&self, purpose: Purpose) -> bool {
        self.awaited.iter().any(|&(_, awaited)| awaited == purpose)
    }

    /// What a ticket is awaited for; `None` if it is stale.
    pub(crate) fn purpose_of(&self, ticket: Ticket) -> Option<Purpose> {
        let found = self.awaited.iter().find(|&&(awaited, _)| awaited == ticket);
        found.map(|&(_, purpose)| purpose)
    }

    pub(crate) fn answered(&mut self, ticket: Ticket) -> Option<Purpose> {
        let purpose = self.purpose_of(ticket);
        self.awaited.retain(|&(awaited, _)| awaited != ticket);
        purpose
    }

    /// Sets a timer, in place of any earlier setting of it.
    pub(crate) fn set(&mut self, timer: Timer, after_ms: u32) {
        self.clear(timer);
        let alarm = Alarm(self.next_number());
        self.alarms.push((alarm, timer));
        self.push(Effect::Wake { alarm, after_ms });
    }

    pub(crate) fn clear(&mut self, timer: Timer) {
        self.alarms.retain(|&(_, set)| set != timer);
    }

    pub(crate) fn is_set(&self, timer: Timer) -> bool {
        self.alarms.iter().any(|&(_, set)| set == timer)
    }

    pub(crate) fn awaits_alarm(&self, alarm: Alarm) -> bool {
        self.alarms.iter().any(|&(set, _)| set == alarm)
    }

    /// The timer that an alarm belongs to; `None` if it was cleared or set again since.
    pub(crate) fn rang(&mut self, alarm: Alarm) -> Option<Timer> {
        let place = self.alarms.iter().position(|&(set, _)| set == alarm)?;
        Some(self.alarms.remove(place).1)
    }

    fn next_number(&mut self) -> u32 {
        self.last_number += 1;
        self.last_number
    }

    fn send(&mut self, lane: Lane, request: &impl Command) -> Ticket {
        let ticket = Ticket {
            lane,
            number: self.next_number(),
        };
        self.push(Effect::Call(Call::new(ticket, request)));
        ticket
    }
}

pub(crate) fn read_answer<C: Command>(json: &str) -> Result<C::Reply, Fault> {
    serde_json::from_str(json).unwrap_or_else(|cause| {
        Err(Fault::System(format!(
            "Sidle can't read its own answer: {cause}."
        )))
    })
}
