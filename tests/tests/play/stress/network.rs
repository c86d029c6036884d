//! The way between the page and the backend, on which calls and replies overtake each other.
//!
//! Every reply is the backend's own, but for failures that say that they were injected.

use sidle_protocol::{Command, Fault};

use super::tally::Tally;
use crate::prelude::*;

const MAY_FAIL: [&str; 4] = [MakePuzzle::NAME, FindRoute::NAME, Review::NAME, Save::NAME];

#[derive(Default)]
pub(super) struct Network {
    /// Updates and answers that the page has yet to get, each with its call.
    in_flight: Vec<(Call, Event)>,
    /// Searches that would take most of the test's time. They wait until the page cancels them.
    stalled: Vec<Call>,
}

impl Network {
    /// Runs some of the waiting calls, and may give any one reply.
    pub(super) fn perhaps_reply(
        &mut self,
        sidle: &mut Headless,
        dice: &mut ChaCha8Rng,
        tally: &mut Tally,
    ) -> Option<Event> {
        while !sidle.waiting.is_empty() && dice.random_ratio(3, 4) {
            let call = (sidle.waiting).remove(dice.random_range(0..sidle.waiting.len()));
            if MAY_FAIL.contains(&call.name.as_str()) && dice.random_ratio(1, 40) {
                tally.add("injected failures");
                let fault = Fault::System("The test made this call fail.".into());
                let answer = serde_json::to_string(&Err::<(), _>(fault)).unwrap();
                let reply = Event::System(System::Answer(call.ticket, answer));
                self.in_flight.push((call, reply));
            } else {
                let stalled = self.stalled.len();
                sidle.device().is_disk_full = dice.random_ratio(1, 50);
                self.run(sidle, call);
                tally.add_if(self.stalled.len() < stalled, "slow searches cancelled");
            }
        }
        let place = dice.random_range(0..self.in_flight.len().max(1));
        (!self.in_flight.is_empty() && dice.random()).then(|| self.in_flight.remove(place).1)
    }

    /// The next reply to a call that is wanted, in order and with a sound disk.
    pub(super) fn reply(
        &mut self,
        sidle: &mut Headless,
        is_wanted: fn(&Call) -> bool,
    ) -> Option<Event> {
        sidle.device().is_disk_full = false;
        loop {
            if let Some(place) = self.in_flight.iter().position(|(call, _)| is_wanted(call)) {
                return Some(self.in_flight.remove(place).1);
            }
            let call = (sidle.waiting).remove(sidle.waiting.iter().position(is_wanted)?);
            self.run(sidle, call);
        }
    }

    fn run(&mut self, sidle: &mut Headless, call: Call) {
        if is_slow(&call) {
            return self.stalled.push(call);
        }
        if call.name == Cancel::NAME {
            let Cancel(ticket) = serde_json::from_str(&call.request).unwrap();
            let is_stopped = |slow: &mut Call| {
                slow.ticket.lane == ticket.lane && slow.ticket.number <= ticket.number
            };
            for slow in self.stalled.extract_if(.., is_stopped) {
                let reply = sidle.reply_to_cancelled(&slow, &call);
                self.in_flight.push((slow, reply));
            }
        }
        let replies = sidle.replies_to(&call).into_iter();
        (self.in_flight).extend(replies.map(|reply| (call.clone(), reply)));
    }
}

pub(super) fn is_big(position: &Position) -> bool {
    matches!(position, Position::Tiles(board) if board.tiles().len() > 9)
}

fn is_slow(call: &Call) -> bool {
    match call.name.as_str() {
        FindRoute::NAME => serde_json::from_str(&call.request)
            .is_ok_and(|ask: FindRoute| ask.method == Method::Best && is_big(&ask.position)),
        Review::NAME => {
            serde_json::from_str(&call.request).is_ok_and(|ask: Review| is_big(&ask.start))
        }
        MakePuzzle::NAME => matches!(
            serde_json::from_str(&call.request),
            Ok(MakePuzzle::Stage {
                link: Link::Endless { .. },
                stage: 4..
            })
        ),
        _ => false,
    }
}
