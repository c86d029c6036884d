//! Seeded play across two tabs, with reloads, closes, freezes and failing writes.
//!
//! `SIDLE_TAB_RUNS` sets how many runs there are.

use std::collections::BTreeMap;

use sidle_protocol::Solve;

use crate::prelude::*;

const STEPS: usize = 150;

struct Run {
    dice: ChaCha8Rng,
    tabs: [Headless; 2],
    /// A frozen tab runs no calls and hears no replies.
    is_frozen: [bool; 2],
    /// Replies that the backend has given and the page has not heard.
    replies: [Vec<Event>; 2],
    /// The moment and the count of each win that was shown.
    wins: Vec<(i64, u32)>,
    /// For each numbered puzzle, the positions that were shown after more than three moves.
    reached: BTreeMap<u32, Vec<Position>>,
    unix_ms: i64,
}

impl Run {
    fn new(seed: u64) -> Self {
        let first = Headless::visit("sidle://tiles?size=3&seed=1");
        let mut tabs = [first.beside(None), first];
        tabs.iter_mut().for_each(Headless::hold_calls);
        Self {
            dice: ChaCha8Rng::seed_from_u64(seed),
            unix_ms: tabs[0].now.unix_ms,
            tabs,
            is_frozen: [false; 2],
            replies: Default::default(),
            wins: Vec::new(),
            reached: BTreeMap::new(),
        }
    }

    fn link(&mut self) -> String {
        match self.dice.random_range(0..24) {
            level @ 1..4 => format!("sidle://journey?level={level}"),
            seed @ 4..12 => format!("sidle://tiles?size=3&seed={seed}"),
            seed => format!("sidle://tiles?size=2x3&seed={seed}&v=2"),
        }
    }

    fn step(&mut self) {
        let (tab, link) = (self.dice.random_range(0..2), self.link());
        let pause = self.dice.random_range(1..900);
        self.unix_ms += pause;
        self.tabs
            .iter_mut()
            .for_each(|it| it.now.unix_ms = self.unix_ms);
        let sidle = &mut self.tabs[tab];
        sidle.now.steady_ms += pause as u64;
        match self.dice.random_range(0..100) {
            0..10 if self.is_frozen[tab] => {
                self.is_frozen[tab] = false;
                // Beside the other, or on a slow phone, a move can come before any news.
                if self.dice.random() {
                    sidle.show();
                }
            }
            0..4 => {
                sidle.send(HIDE);
                self.is_frozen[tab] = true;
            }
            10..14 => {
                sidle.kill_and_relaunch();
                self.restart(tab);
            }
            14..18 => {
                *sidle = sidle.beside(self.dice.random::<bool>().then_some(&link));
                self.restart(tab);
            }
            _ if self.is_frozen[tab] => {}
            18..22 => sidle.device().writes_left = Some(self.dice.random_range(0..9)),
            22..30 => sidle.device().writes_left = None,
            30..38 => sidle.follow_link(&link),
            38..41 => sidle.send(Control::Restart),
            41..45 => sidle.show(),
            45..50 => _ = sidle.take_due_alarm().map(|it| sidle.send(it)),
            _ => self.play(tab),
        }
        (0..2).for_each(|tab| self.carry_calls(tab));
    }

    fn restart(&mut self, tab: usize) {
        self.tabs[tab].hold_calls();
        self.replies[tab].clear();
        self.is_frozen[tab] = false;
    }

    fn play(&mut self, tab: usize) {
        let sidle = &mut self.tabs[tab];
        if sidle.home().is_some() && sidle.chrome().dealing.is_none() {
            return sidle.send(Place::Game(Mode::Tiles));
        }
        if sidle.scene().board.is_none_or(|it| !it.is_live) || sidle.view().dialog.is_some() {
            return;
        }
        let (position, puzzle) = (sidle.position(), sidle.game().subtitle);
        let (route, idle) = (shortest(&position, Metric::Cells), idle_moves(&position));
        let moves: &[Move] = match self.dice.random_range(0..4) {
            0 => &route,
            1 => &route[..1],
            _ if idle.is_empty() => &route,
            _ => std::slice::from_ref(&idle[self.dice.random_range(0..idle.len())]),
        };
        sidle.make_all(moves);
        let (position, count) = (sidle.position(), sidle.moves());
        if position.is_won() {
            self.wins.push((self.unix_ms, count));
        } else if let Some(seed) = puzzle.and_then(|it| number("seed", &it))
            && count > 3
        {
            self.reached.entry(seed).or_default().push(position);
        }
    }

    fn carry_calls(&mut self, tab: usize) {
        let (sidle, replies) = (&mut self.tabs[tab], &mut self.replies[tab]);
        while !self.is_frozen[tab] && self.dice.random_ratio(3, 4) {
            if !replies.is_empty() {
                sidle.send(replies.remove(0));
            } else if !sidle.waiting.is_empty() {
                let call = sidle.waiting.remove(0);
                *replies = sidle.replies_to(&call);
            }
        }
    }
}

/// Both tabs end as they are, and a new one exports what it finds.
fn outcome(run: &Run) -> (State, Vec<Solve>) {
    let mut later = run.tabs[0].beside(None);
    assert_eq!(later.notes_left(), 0);
    later.send(RecordsEvent::Export(Contents::Player));
    let file = serde_json::from_slice(later.device().file.as_ref().unwrap()).unwrap();
    let loaded = State::load(&file).unwrap();
    assert_eq!(loaded.dropped, 0);
    assert_eq!(&later.stored().unrecorded[..], &[][..]);
    let history = serde_json::from_value(file["history"].clone()).unwrap();
    (loaded.state, history)
}

fn count(win: &Solve) -> u32 {
    Counts::of(&win.moves).get(win.puzzle.start.usual_metric())
}

fn check_bests(state: &State, history: &[Solve]) {
    let records = &state.records;
    for win in history {
        let link = &win.puzzle.link;
        let (best, is_alike): (_, &dyn Fn(&Link) -> bool) = match (link, link.tile_kind()) {
            (&Link::Journey { game, level }, _) => {
                (records.level(game, level).and_then(|it| it.best), &|it| {
                    it == link
                })
            }
            (_, kind) => {
                let best = records
                    .bests
                    .get(BestKind::Moves(Deal::Tiles(kind.unwrap()), Metric::Cells));
                (best.map(|it| it.value), &move |it| it.tile_kind() == kind)
            }
        };
        let alike = Vec::from_iter(history.iter().filter(|it| is_alike(&it.puzzle.link)));
        assert_eq!(best, alike.iter().map(|it| count(it)).min(), "{link}");
        if let Some(kind) = link.tile_kind() {
            let fastest = records.bests.get(BestKind::Time(kind)).map(|it| it.value);
            let firsts = alike.iter().filter(|it| !it.repeat);
            assert_eq!(fastest, firsts.map(|it| it.time_ms).min(), "{link}");
        }
    }
}

/// Gives how many positions had to be there: those of puzzles that nobody has won.
fn check_games(run: &Run, state: &State, history: &[Solve]) -> usize {
    let current = Mode::ALL
        .into_iter()
        .filter_map(|it| state.games.current(it));
    let games = Vec::from_iter(current.chain(state.games.shelf.clone()));
    let trails = games.iter().map(|it| it.board());
    let kept = Vec::from_iter(trails.flat_map(|it| it.puzzle.start.trail(&it.moves)));
    let is_won = |puzzle: u32| {
        let mut seeds = history.iter().filter_map(|it| it.puzzle.link.seed());
        seeds.any(|seed| seed == u64::from(puzzle))
    };
    let unwon = (run.reached.iter()).filter(|it| !is_won(*it.0));
    let positions = Vec::from_iter(unwon.flat_map(|it| it.1));
    for position in &positions {
        assert!(kept.contains(position), "the game at {position} is lost");
    }
    positions.len()
}

#[test]
fn every_shown_win_is_in_the_history_once_and_every_best_agrees() {
    let runs = std::env::var("SIDLE_TAB_RUNS").map_or(40, |count| count.parse().unwrap());
    let (mut wins, mut positions) = (0, 0);
    for seed in 0..runs {
        // Shown only if the test fails.
        println!("seed {seed}");
        let mut run = Run::new(seed);
        (0..STEPS).for_each(|_| run.step());
        let (state, history) = outcome(&run);
        let listed = history.iter().map(|win| (win.finished_ms, count(win)));
        assert_eq!(Vec::from_iter(listed), run.wins);
        check_bests(&state, &history);
        positions += check_games(&run, &state, &history);
        wins += history.len();
    }
    println!("{wins} wins, and {positions} positions of unfinished games");
    assert!(wins.min(positions) as u64 >= runs);
}
