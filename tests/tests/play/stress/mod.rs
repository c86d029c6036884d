//! A hundred thousand random events, with the rules checked after each.

mod inputs;
mod referee;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sidle_play::Event;
use sidle_play::view::View;
use sidle_protocol::commands::{Deal, Erase, FindRoute, Review};
use sidle_protocol::rules::Position;
use sidle_protocol::{Call, Command, Fault, Link, Method};
use sidle_tests::headless::Headless;

use crate::boards::TILES;
use referee::{Referee, Tally};

const SESSIONS_IN_A_HALF: u64 = 25;
const EVENTS_IN_A_SESSION: usize = 2000;

struct Session {
    sidle: Headless,
    dice: ChaCha8Rng,
    view: View,
    referee: Referee,
    /// Updates and answers that the backend has sent and the page has yet to get.
    in_flight: Vec<Event>,
    /// The rest of a gesture or of a run of good moves, last first.
    planned: Vec<Event>,
}

impl Session {
    fn new(seed: u64) -> Self {
        let mut sidle = Headless::open(TILES);
        sidle.change_settings(|settings| settings.jam_size = 5);
        sidle.hold_calls();
        Self {
            view: sidle.view(),
            sidle,
            dice: ChaCha8Rng::seed_from_u64(seed),
            referee: Referee::default(),
            in_flight: Vec::new(),
            planned: Vec::new(),
        }
    }

    fn step(&mut self) {
        self.sidle.skip(self.dice.random_range(0..40));
        self.sidle.calls.clear();
        if self.dice.random_ratio(1, 700) {
            return self.relaunch();
        }
        if self.dice.random_ratio(1, 1500) {
            return self.erase();
        }
        let event = self.next_event();
        self.sidle.send(event.clone());
        let view = self.sidle.view();
        self.referee.check(&self.view, &event, &view, &self.sidle);
        self.view = view;
    }

    fn next_event(&mut self) -> Event {
        while !self.sidle.waiting.is_empty() && self.dice.random_ratio(3, 4) {
            let place = self.dice.random_range(0..self.sidle.waiting.len());
            let call = self.sidle.waiting.remove(place);
            let replies = self.replies_to(&call);
            self.in_flight.extend(replies);
        }
        if !self.in_flight.is_empty() && self.dice.random_ratio(1, 2) {
            let place = self.dice.random_range(0..self.in_flight.len());
            return self.in_flight.remove(place);
        }
        if self.dice.random_ratio(1, 3)
            && let Some(alarm) = self.sidle.take_due_alarm()
        {
            return alarm;
        }
        if self.planned.is_empty() {
            self.planned = inputs::choose(&self.view, &mut self.dice);
            self.planned.reverse();
        }
        self.planned.pop().unwrap_or(Event::Escape)
    }

    fn replies_to(&mut self, call: &Call) -> Vec<Event> {
        let may_fail = [Deal::NAME, FindRoute::NAME, Review::NAME].contains(&call.name.as_str());
        if is_slow(call) || (may_fail && self.dice.random_ratio(1, 40)) {
            let fault = Err::<(), _>(Fault::GaveUp("The search gave up.".into()));
            return vec![Event::Answer(
                call.ticket,
                serde_json::to_string(&fault).unwrap(),
            )];
        }
        self.sidle.device().is_disk_full = self.dice.random_ratio(1, 50);
        self.sidle.replies_to(call)
    }

    /// Answered at once, so that the referee forgets just when the app does.
    fn erase(&mut self) {
        self.sidle.send(Event::Erase);
        let erased = self.sidle.take_replies::<Erase>();
        self.sidle.send_all(erased);
        self.referee.forget_help();
        self.view = self.sidle.view();
    }

    fn relaunch(&mut self) {
        self.sidle.device().is_disk_full = false;
        let in_flight = std::mem::take(&mut self.in_flight);
        if self.dice.random() {
            self.sidle.kill_and_relaunch();
            self.referee.forget_help();
        } else {
            self.sidle.send_all(in_flight);
            self.sidle.waiting.retain(|call| !is_slow(call));
            self.sidle.close_and_relaunch();
        }
        self.sidle.hold_calls();
        self.view = self.sidle.view();
    }
}

/// Searches that would take most of the test's time are made to give up.
fn is_slow(call: &Call) -> bool {
    let is_big =
        |position: &Position| matches!(position, Position::Tiles(board) if board.tiles().len() > 9);
    match call.name.as_str() {
        FindRoute::NAME => serde_json::from_str(&call.request)
            .is_ok_and(|ask: FindRoute| ask.method == Method::Best && is_big(&ask.position)),
        Review::NAME => {
            serde_json::from_str(&call.request).is_ok_and(|ask: Review| is_big(&ask.start))
        }
        Deal::NAME => matches!(
            serde_json::from_str(&call.request),
            Ok(Deal::Stage {
                link: Link::Endless { .. },
                stage: 4..
            })
        ),
        _ => false,
    }
}

fn run_half(first_seed: u64) {
    let mut tally = Tally::default();
    for seed in first_seed..first_seed + SESSIONS_IN_A_HALF {
        // Shown only if the test fails.
        println!("seed {seed}");
        let mut session = Session::new(seed);
        session.referee.tally = tally;
        for _ in 0..EVENTS_IN_A_SESSION {
            session.step();
        }
        tally = session.referee.tally;
    }
    tally.assert_well_exercised();
}

#[test]
fn the_first_fifty_thousand_random_events_break_no_rule() {
    run_half(0);
}

#[test]
fn the_second_fifty_thousand_random_events_break_no_rule() {
    run_half(SESSIONS_IN_A_HALF);
}
