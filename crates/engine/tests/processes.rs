//! The save between processes: a second Sidle, and one that is killed as it writes.
//!
//! These have a test program of their own, because a child briefly inherits its parent's open
//! files, and so would hold the locks of any tests that ran beside them.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, ChildStdout, Command as Process, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use serde_json::{Map, Value};
use sidle_engine::{Backend, Host, Puzzles};
use sidle_protocol::commands::{Launch, RecordSolve, Save, Summarise};
use sidle_protocol::saved::{Best, BestKind, Saved, SavedGame};
use sidle_protocol::{Call, Category, Command, Fault, Lane, Link, Solve, Ticket};
use tempfile::TempDir;

const PLAYER_FOLDER: &str = "SIDLE_TEST_PLAYER_FOLDER";
const TIME: BestKind = BestKind::TileTime { size: 3 };

struct PlainFiles;

impl Host for PlainFiles {
    fn write_store(&self, path: &Path, entries: Map<String, Value>) -> Result<(), String> {
        fs::write(path, Value::Object(entries).to_string()).map_err(|cause| cause.to_string())
    }

    fn launch_link(&self) -> Option<String> {
        None
    }

    fn copy_text(&self, _: &str) -> Result<(), String> {
        Err("there is no clipboard".into())
    }

    fn export_file(&self, _: &str, _: &[u8]) -> Result<bool, String> {
        Ok(false)
    }

    fn import_file(&self) -> Result<Option<Box<dyn Read>>, String> {
        Ok(None)
    }

    fn leave(&self) {}
}

fn ask<C: Command>(backend: &Backend, request: C) -> Result<C::Reply, Fault> {
    let ticket = Ticket {
        lane: Lane::Chore,
        number: 1,
    };
    serde_json::from_str(&backend.answer(&Call::new(ticket, &request), &drop)).unwrap()
}

/// Each round of play takes a millisecond off the best time.
fn round_of(saved: &Saved) -> u32 {
    saved
        .records
        .bests
        .get(TIME)
        .map_or(0, |best| u32::MAX - best.value)
}

fn game_of(round: u32) -> SavedGame {
    let link = Link::Tiles {
        size: 5,
        seed: round.into(),
    };
    SavedGame {
        puzzle: Puzzles::default().deal(&link).unwrap(),
        moves: Vec::new(),
        redo: Vec::new(),
        elapsed_ms: Some(round),
        assisted: false,
        daily: None,
    }
}

fn solve_of(round: u32) -> Solve {
    let link = "sidle://tiles?board=1,2/0,3".parse().unwrap();
    Solve {
        finished_ms: round.into(),
        utc_offset_minutes: 0,
        puzzle: Puzzles::default().deal(&link).unwrap(),
        moves: vec!["L".parse().unwrap()],
        time_ms: round,
        assisted: false,
        repeat: false,
    }
}

/// The child: saves without pause, and prints each round once it is committed.
fn play_until_killed(folder: &Path) -> ! {
    let backend = Backend::new(folder.into(), PlainFiles);
    let mut saved = ask(&backend, Launch).unwrap().saved;
    loop {
        let round = round_of(&saved) + 1;
        let best = Best {
            value: u32::MAX - round,
            fewest: None,
        };
        saved.records.bests.offer(TIME, best);
        saved.games.tiles = Some(game_of(round));
        ask(&backend, Save(Box::new(saved.clone()))).unwrap();
        ask(&backend, RecordSolve(solve_of(round))).unwrap();
        println!("\ncommitted {round}");
    }
}

struct Player {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Player {
    fn start(folder: &Path) -> Self {
        let mut process = Process::new(env::current_exe().unwrap())
            .arg("--nocapture")
            .env(PLAYER_FOLDER, folder)
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        Self { process, output }
    }

    fn commits(&mut self) -> impl Iterator<Item = u32> {
        let lines = (&mut self.output).lines().map_while(Result::ok);
        lines.filter_map(|line| line.strip_prefix("committed ")?.parse().ok())
    }

    /// SIGKILL on Unix.
    fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        self.kill();
    }
}

/// One test, which is also the child's way in.
#[test]
fn the_save_is_safe_between_processes() {
    if let Some(folder) = env::var_os(PLAYER_FOLDER) {
        play_until_killed(folder.as_ref());
    }
    a_second_sidle_plays_unsaved_until_the_first_ends();
    two_hundred_kills_lose_nothing_that_was_committed();
}

fn a_second_sidle_plays_unsaved_until_the_first_ends() {
    let folder = TempDir::new().unwrap();
    let mut first = Player::start(folder.path());
    let committed = first.commits().next().unwrap();
    let second = Backend::new(folder.path().into(), PlainFiles);
    let launched = ask(&second, Launch).unwrap();
    assert!(!launched.can_save && launched.notices[0].contains("Another Sidle"));
    assert!(round_of(&launched.saved) >= committed);
    let refusal = Err(Fault::System(launched.notices[0].clone()));
    assert_eq!(ask(&second, Save(Box::default())), refusal);
    assert_eq!(ask(&second, RecordSolve(solve_of(1))), refusal);
    first.kill();
    assert!(ask(&second, Launch).unwrap().can_save);
}

fn two_hundred_kills_lose_nothing_that_was_committed() {
    // A fresh folder now and then keeps the history, which every child reads, short.
    for batch in 0..10 {
        let folder = TempDir::new().unwrap();
        for kill in 0..20 {
            let mut player = Player::start(folder.path());
            let first = player.commits().next().unwrap();
            thread::sleep(Duration::from_micros((kill * 10 + batch) * 37));
            player.kill();
            check_survivor(folder.path(), player.commits().last().unwrap_or(first));
        }
    }
}

fn check_survivor(folder: &Path, committed: u32) {
    let backend = Backend::new(folder.into(), PlainFiles);
    let launched = ask(&backend, Launch).unwrap();
    assert_eq!((launched.notices, launched.can_save), (vec![], true));
    let round = round_of(&launched.saved);
    assert!(round >= committed, "round {committed} was lost");
    assert_eq!(launched.saved.games.tiles, Some(game_of(round)));
    let (category, page) = (Category::Pasted, 0);
    let newest = ask(&backend, Summarise { category, page }).unwrap().solves;
    assert!(newest.iter().any(|solve| solve.time_ms == committed));
}
