//! Measures the real window. Name some of `PARTS` as arguments, or none for all.
//!
//! `cargo xtask bench` runs it on a release build.

mod processes;
mod saves;

use std::env;
use std::thread::sleep;
use std::time::{Duration, Instant};

use processes::Family;
use sidle_rules::Move;
use sidle_tests::samples::{milliseconds, report};
use sidle_tests::scenarios::puzzles::{HARDEST_4X4, Puzzle, dither};
use sidle_tests::window::App;
use sidle_words::text;

const PARTS: [(&str, fn()); 6] = [
    ("launch", launches),
    ("idle", idling),
    ("move", moves),
    ("stop", stops),
    ("thinking", saves::thinking),
    ("history", saves::history),
];
const LAUNCHES: usize = 9;
const MOVES: usize = 40;
const STOPS: usize = 7;

fn main() {
    let wanted = Vec::from_iter(env::args().skip(1));
    for name in &wanted {
        let is_known = PARTS.iter().any(|part| part.0 == name);
        assert!(is_known, "no part is named {name}");
    }
    for (name, measure) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            measure();
        }
    }
}

fn four_by_four() -> App {
    App::with_link(&Puzzle::tiles(4, 1).link)
}

fn launches() {
    let mut app = four_by_four();
    let launch = |_| {
        app.relaunch();
        app.wait_for("#tile-1");
        let age_ms = Family::of(app.process_id()).age_ms();
        let asked = Instant::now();
        let playable_for_ms: f64 = app.script(
            "return performance.now() - performance.getEntriesByName('playable')[0].startTime",
            &[],
        );
        age_ms + milliseconds(asked.elapsed()) - playable_for_ms
    };
    report("Launch to playable", (0..LAUNCHES).map(launch).collect());
}

fn idling() {
    const WATCHED: Duration = Duration::from_secs(10);
    let app = four_by_four();
    sleep(Duration::from_secs(6));
    let family = Family::of(app.process_id());
    let before = family.cpu_ms();
    sleep(WATCHED);
    let spent = family.cpu_ms() - before;
    println!("CPU in {WATCHED:?} of idling: {spent} ms");
    println!("Memory at rest: {}", family.memory());
}

/// All that the app and its webview spend while a tile goes to and fro, each glide run to its end.
fn moves() {
    let (app, start) = (four_by_four(), Puzzle::tiles(4, 1).start);
    let play = |count: usize| {
        for step in dither(&start, count) {
            let Move::Push(push) = step else { continue };
            app.press_arrow(push.direction, 1);
            sleep(Duration::from_millis(300));
        }
    };
    play(6);
    let family = Family::of(app.process_id());
    let before = family.cpu_ms();
    play(MOVES);
    let each = (family.cpu_ms() - before) / MOVES as u64;
    app.wait_for_board(&start);
    println!("CPU for one tile move: {each} ms, the mean of {MOVES}");
}

/// From the key reaching the page until the thread that was searching sleeps.
fn stops() {
    let app = App::with_link(&Puzzle::pasted(HARDEST_4X4).link);
    let family = Family::of(app.process_id());
    let stop = |_| {
        app.keys("s");
        app.click_button(text!("dialog-best"));
        app.wait_for(".message .progress");
        sleep(Duration::from_millis(1500));
        let searcher = family.busiest_thread();
        app.script::<()>("addEventListener('keydown', () => window.escapedAt = Date.now(), { capture: true, once: true })", &[]);
        let rested_at = std::thread::scope(|scope| {
            let watcher = scope.spawn(|| searcher.wait_until_asleep());
            app.keys("Escape");
            watcher.join().expect("the watcher should not panic")
        });
        rested_at - app.script::<f64>("return escapedAt", &[])
    };
    report("Escape to the search's end", (0..STOPS).map(stop).collect());
    println!("Memory with the 4x4 tables: {}", family.memory());
}
