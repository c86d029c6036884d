//! What a long game and a long history cost.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use sidle_protocol::commands::Save;
use sidle_protocol::saved::{Change, Edit};
use sidle_protocol::{Deal, Lane, Link, Solve};
use sidle_rules::{Move, Position};
use sidle_search::tiles::{self, Solver};
use sidle_tests::samples::report;
use sidle_tests::scenarios::puzzles::{Puzzle, wander};
use sidle_words::text;

use crate::four_by_four;
use crate::processes::Family;

const WINS: u64 = 21;
const OPENINGS: usize = 5;

pub(crate) fn thinking() {
    let puzzle = Puzzle::tiles(4, 1);
    let moves = wander(&puzzle.start, 2001);
    let app = puzzle.resume_after(&moves[..2000]);
    let position = puzzle.start.after_all(&moves[..2000]);
    app.play_by_keys(&position.expect("legal moves"), &moves[2000..]);
    sleep(Duration::from_secs(2));
    let family = Family::of(app.process_id());
    let before = family.written();
    sleep(Duration::from_secs(10));
    let kilobytes = (family.written() - before) / 1000;
    println!("Written in 10 s of thinking, in a 2,000-move game: {kilobytes} KB");
}

pub(crate) fn history() {
    /// From the click until the frame after the solves are listed.
    const OPEN: &str = "
        const isHistory = (button) => button.textContent.trim() === arguments[0];
        const frame = () => new Promise(requestAnimationFrame);
        const start = performance.now();
        [...document.querySelectorAll('.dialog button')].find(isHistory).click();
        do await frame(); while (!document.querySelector('.solves'));
        await frame();
        return performance.now() - start";
    let solver = Solver::default();
    for count in [100, 100_000] {
        let mut app = four_by_four();
        let line = |seed| serde_json::to_string(&win(&solver, seed)).expect("plain data") + "\n";
        let lines: String = (0..count).map(line).collect();
        fs::write(app.data_folder().join("history.jsonl"), lines).expect("room for the history");
        let mut open = || {
            app.relaunch();
            app.click_button(text!("page-menu"));
            app.wait_for_stillness();
            app.script::<f64>(OPEN, &[text!("button-history").to_string().into()])
        };
        let what = format!("History at {count} solves");
        println!("{what}, with no index yet: {:.0} ms", open());
        let openings = (0..OPENINGS).map(|_| open()).collect();
        report(&format!("{what}, after a launch"), openings);
        let memory = Family::of(app.process_id()).memory();
        println!("Memory with it open: {memory}");
        app.relaunch();
        let record = |seed| {
            let edits = vec![(seed as u32, Edit::Win(Box::new(win(&solver, seed))))];
            let (writer, seen) = (1, u64::MAX);
            let changes = vec![Change {
                writer,
                seen,
                edits,
            }];
            let seen = Some(seen);
            let save = Save {
                writer,
                seen,
                changes,
            };
            app.call(Lane::Chore, &save).1
        };
        let wins = (count..count + WINS).map(record).collect();
        report(&format!("Recording a win at {count} solves"), wins);
    }
}

/// A 4x4 solved by the frame method, at three moves a second.
fn win(solver: &Solver, seed: u64) -> Solve {
    let board = tiles::deal(4, 4, seed).expect("a size that is dealt");
    let pushes = solver.frame(&board).expect("a solvable board").pushes();
    let times_ms = Vec::from_iter((1..=pushes.len() as u32).map(|step| step * 333));
    Solve {
        finished_ms: 1_700_000_000_000 + seed as i64 * 600_000,
        utc_offset_minutes: 0,
        puzzle: sidle_protocol::Puzzle {
            link: Link::Dealt(Deal::square(4), seed),
            start: Position::Tiles(board),
            fewest: None,
        },
        time_ms: pushes.len() as u32 * 333,
        moves: pushes.into_iter().map(Move::from).collect(),
        assisted: false,
        repeat: false,
        times_ms,
    }
}
