//! Measures the real window: launch, input to paint, Escape, idling and memory.
//!
//! `cargo xtask bench` runs it on a release build.

mod processes;

use std::thread::sleep;
use std::time::{Duration, Instant};

use processes::Family;
use sidle_tests::samples::{milliseconds, report};
use sidle_tests::window::App;

const FOUR_BY_FOUR: &str = "sidle://tiles?size=4&seed=1";
/// One of the boards that need 80 moves, whose proof takes long enough to measure beside.
const HARDEST: &str = "sidle://tiles?board=0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1";
const LAUNCHES: usize = 7;
const MOVES: usize = 60;
const STOPS: usize = 7;

/// Times each key from its arrival to the change of the page, and to the end of the next frame.
const WATCH_KEYS: &str = "
    window.changed = []; window.painted = [];
    if (window.isWatching) return;
    window.isWatching = true;
    let pressed;
    addEventListener('keydown', () => pressed = performance.now(), true);
    new MutationObserver(() => {
        const start = pressed;
        if (start === undefined) return;
        pressed = undefined;
        changed.push(performance.now() - start);
        requestAnimationFrame(() => {
            const afterFrame = new MessageChannel();
            afterFrame.port1.onmessage = () => painted.push(performance.now() - start);
            afterFrame.port2.postMessage(0);
        });
    }).observe(document.querySelector('#board'), { subtree: true, attributeFilter: ['style'] });";

fn main() {
    let mut app = App::with_link(FOUR_BY_FOUR);
    launches(&mut app);
    idling(&app);
    moves(&app, "");

    app.open_link(HARDEST);
    app.wait_for_text(".chip", "Pasted");
    stops(&app);
    app.click_button("Menu");
    app.click_button("Settings");
    app.click_button("Show moves to go");
    app.keys("Escape");
    moves(&app, ", during a search");
    println!(
        "Memory with the 4x4 tables: {}",
        Family::of(app.process_id()).memory()
    );
}

fn launches(app: &mut App) {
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

fn idling(app: &App) {
    const WATCHED: Duration = Duration::from_secs(10);
    sleep(Duration::from_secs(6));
    let family = Family::of(app.process_id());
    let before = family.cpu_ms();
    sleep(WATCHED);
    println!(
        "CPU in {WATCHED:?} of idling: {} ms",
        family.cpu_ms() - before
    );
    println!("Memory at rest: {}", family.memory());
}

/// One of each pair of opposite keys is always legal, so the tile goes to and fro.
fn moves(app: &App, when: &str) {
    app.script::<()>(WATCH_KEYS, &[]);
    for key in ["Left", "Right"].into_iter().cycle().take(MOVES) {
        app.keys(key);
        sleep(Duration::from_millis(200));
    }
    report(
        &format!("Key to page changed{when}"),
        app.script("return changed", &[]),
    );
    report(
        &format!("Key to frame painted{when}"),
        app.script("return painted", &[]),
    );
}

/// From the key reaching the page until the thread that was searching sleeps.
fn stops(app: &App) {
    let family = Family::of(app.process_id());
    let stop = |_| {
        app.keys("s");
        app.click_button("Best");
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
}
