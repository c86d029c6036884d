//! Any solve in a link is refused in a few words, or else reads back and wins as it claims.

#![no_main]

use sidle_protocol::race::Trace;
use sidle_protocol::rules::{Counts, Position};

const BOARDS: [&str; 2] = ["1 2/0 3", "oooBoooooBooAAoBoooooooooooooooooooo"];

libfuzzer_sys::fuzz_target!(|text: &str| {
    // No fuzzer would guess a checksum.
    let sealed = format!("{text}.{:08x}", crc32fast::hash(text.as_bytes()));
    for reading in Trace::find(text).into_iter().chain([sealed.parse()]) {
        let trace = match reading {
            Ok(trace) => trace,
            Err(refusal) => {
                assert!(refusal.to_string().len() < 300);
                continue;
            }
        };
        assert_eq!(trace.to_string().parse().as_ref(), Ok(&trace));
        for start in BOARDS.map(|it| it.parse::<Position>().unwrap()) {
            if let Some(replay) = trace.replay(&start).ok().filter(|_| trace.has_moves()) {
                assert!(
                    start.after_all(&replay.moves).unwrap().is_won() && replay.times_ms.is_sorted()
                );
                assert_eq!(Counts::of(&replay.moves), trace.totals.counts);
            }
        }
    }
});
