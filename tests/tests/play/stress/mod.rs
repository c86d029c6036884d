//! A hundred thousand random events, with the rules checked after each.

mod counts;
mod inputs;
mod keeper;
mod network;
mod referee;
mod seen;
mod tally;

use keeper::Keeper;
use network::Network;
use referee::Referee;
use seen::Seen;
use sidle_protocol::{Command, saved};
use tally::Tally;

use crate::prelude::*;

const EVENTS_IN_A_SITTING: usize = 2000;

struct Sitting {
    sidle: Headless,
    dice: ChaCha8Rng,
    view: Seen,
    network: Network,
    referee: Referee,
    /// Where there is one, the app is made to save after each event, for it to judge.
    keeper: Option<Keeper>,
    /// The save, with every change that the app has asked for.
    state: State,
    tally: Tally,
    /// The rest of a gesture or of a run of good moves, last first.
    planned: Vec<Event>,
}

impl Sitting {
    fn new(seed: u64, keeper: Option<Keeper>, tally: Tally) -> Self {
        let mut sidle = Headless::open(TILES);
        sidle.change_settings(|settings| settings.jam_size = 5);
        sidle.hold_calls();
        Self {
            view: Seen::of(&sidle),
            state: sidle.stored(),
            sidle,
            dice: ChaCha8Rng::seed_from_u64(seed),
            network: Network::default(),
            referee: Referee::default(),
            keeper,
            tally,
            planned: Vec::new(),
        }
    }

    fn step(&mut self) {
        self.sidle.skip(self.dice.random_range(0..40));
        if self.dice.random_ratio(1, 700) {
            return self.relaunch();
        }
        if self.dice.random_ratio(1, 1500) {
            return self.erase();
        }
        let live = self.view.board.as_ref().filter(|board| board.is_live);
        let live = live.map(|board| board.number);
        let event = self.next_event();
        self.act(event);
        if live.is_some_and(|board| self.shows_solved(board)) {
            self.compare_counts();
        }
    }

    fn next_event(&mut self) -> Event {
        if let Some(reply) =
            (self.network).perhaps_reply(&mut self.sidle, &mut self.dice, &mut self.tally)
        {
            return reply;
        }
        if self.dice.random_ratio(1, 3)
            && let Some(alarm) = self.sidle.take_due_alarm()
        {
            return alarm;
        }
        if self.planned.is_empty() {
            self.planned = match self.keeper.is_some() && self.dice.random_ratio(1, 6) {
                true => inputs::tempt_fate(&self.view, &mut self.dice),
                false => inputs::choose(&self.view, &mut self.dice),
            };
            self.planned.reverse();
        }
        // The inputs name a game by its place on the shelf.
        let shelf = &self.state.games.shelf;
        let attempt = |place: u64| shelf.get(place as usize).map_or(0, |it| it.id().attempt);
        match self.planned.pop().unwrap_or(Event::Escape) {
            Event::Pick(Pick::Resume(place)) => Event::Pick(Pick::Resume(attempt(place))),
            Event::Unfinished(UnfinishedEvent::Delete(place)) => {
                Event::Unfinished(UnfinishedEvent::Delete(attempt(place)))
            }
            event => event,
        }
    }

    /// Sends an event before the referee, and before the keeper if there is one.
    fn act(&mut self, event: Event) {
        let before = self.keeper.is_some().then(|| self.view.clone());
        self.send(event.clone());
        // Making the app save would end the drag.
        if let Some(before) =
            before.filter(|_| !matches!(event, Event::Board(BoardEvent::Drag(..))))
        {
            self.check_nothing_lost(&before, &event);
        }
    }

    fn send(&mut self, event: impl Into<Event>) {
        let event = event.into();
        self.sidle.calls.clear();
        self.sidle.send(event.clone());
        let before = std::mem::replace(&mut self.view, Seen::of(&self.sidle));
        (self.referee).check(&before, &event, &self.view, &mut self.tally);
        self.tally
            .add_if(self.view.is_at_home == Some(true), "events at Home");
        self.tally.add_if(
            matches!(event, Event::Steps(_)) && before.position != self.view.position,
            "steps of a solution",
        );
        for Save { changes, .. } in self.sidle.requests() {
            for (_, edit) in changes.iter().flat_map(|it| &it.edits) {
                if let saved::Edit::Records(news) = edit {
                    self.referee.note_records(news);
                }
            }
            changes.into_iter().for_each(|it| self.state.apply(it));
            referee::check_save(&self.state, &self.view, &mut self.tally);
        }
    }

    /// Delivers every reply to these calls, without a fault, but for searches that are too slow.
    fn settle(&mut self, is_wanted: fn(&Call) -> bool, deliver: fn(&mut Self, Event)) {
        while let Some(reply) = self.network.reply(&mut self.sidle, is_wanted) {
            deliver(self, reply);
        }
    }

    /// The app tries a failed save again when its window is shown.
    fn save_now(&mut self) {
        send!(self: HIDE, SHOW);
        self.settle(|call| call.name == Save::NAME, Self::send);
    }

    fn check_nothing_lost(&mut self, before: &Seen, event: &Event) {
        self.save_now();
        if let Some(keeper) = &mut self.keeper {
            keeper.check(before, event, &self.view, &self.state, &mut self.tally);
        }
    }

    fn shows_solved(&self, number: u32) -> bool {
        let Seen { board, mode, .. } = &self.view;
        let is_won = |board: &BoardView| board.number == number && position_of(board).is_won();
        matches!(mode, Some(Mode::Tiles | Mode::Jam)) && board.as_ref().is_some_and(is_won)
    }

    /// Answered at once, so that the referee forgets just when the app does.
    fn erase(&mut self) {
        self.act(Event::Records(RecordsEvent::Erase));
        self.settle(|_| true, Self::act);
        self.referee.forget_help();
    }

    fn relaunch(&mut self) {
        if self.keeper.is_some() {
            self.act(Event::Board(BoardEvent::DragLost));
        }
        self.sidle.device().is_disk_full = false;
        if self.dice.random() {
            self.referee.forget_help();
        } else {
            self.settle(|_| true, Self::act);
            self.act(CLOSE);
            self.settle(|_| true, Self::act);
            assert!(self.sidle.device().has_left, "the app did not leave");
        }
        if let Some(keeper) = &mut self.keeper {
            keeper.check_stored(&self.sidle.stored());
        }
        self.network = Network::default();
        self.referee.forget_boards();
        self.sidle.calls.clear();
        self.sidle.kill_and_relaunch();
        self.sidle.hold_calls();
        self.tally.add("relaunches");
        self.state = self.sidle.stored();
        let before = std::mem::replace(&mut self.view, Seen::of(&self.sidle));
        if self.keeper.is_some() {
            self.check_nothing_lost(&before, &Event::System(System::Start));
        }
    }
}

fn run(seeds: std::ops::Range<u64>, keeper: impl Fn() -> Option<Keeper>) -> Tally {
    seeds.fold(Tally::default(), |tally, seed| {
        // Shown only if the test fails.
        println!("seed {seed}");
        let mut sitting = Sitting::new(seed, keeper(), tally);
        for _ in 0..EVENTS_IN_A_SITTING {
            sitting.step();
        }
        sitting.tally
    })
}

const RULES_EXERCISED: &[(&str, u32)] = &[
    ("moves", 2000),
    ("saves", 700),
    ("hints", 200),
    ("events at Home", 500),
    ("steps of a solution", 10),
    ("bests", 15),
    ("assisted wins", 15),
    ("solves compared", 50),
    ("solves whose two counts differ", 20),
    ("reviews compared", 10),
    ("relaunches", 20),
    ("injected failures", 20),
    ("slow searches cancelled", 3),
];

#[test]
fn the_first_fifty_thousand_random_events_break_no_rule() {
    run(0..25, || None).assert_at_least(RULES_EXERCISED);
}

#[test]
fn another_forty_thousand_random_events_break_no_rule() {
    run(25..45, || None).assert_at_least(RULES_EXERCISED);
}

#[test]
fn ten_thousand_random_events_lose_nothing_of_the_players() {
    run(45..50, || Some(Keeper::default())).assert_at_least(&[
        ("games shelved", 100),
        ("games brought back", 20),
        ("games deleted", 3),
        ("strays that made room", 3),
        ("tries of a game that ended", 3),
        ("lists of games", 20),
        ("lessons left", 10),
        ("lessons resumed", 5),
        ("drafts left", 20),
        ("drafts shown again", 10),
        ("drafts played", 5),
        ("relaunches", 5),
    ]);
}
