//! Any text is a board that reads back from its written form, or gets a short refusal.

#![no_main]

use sidle_protocol::Fingerprint;
use sidle_protocol::rules::Position;

libfuzzer_sys::fuzz_target!(|text: &str| match text.parse::<Position>() {
    Ok(position) => {
        let again: Position = position.to_string().parse().unwrap();
        assert_eq!(Fingerprint::of(&again), Fingerprint::of(&position));
        assert_eq!(again, position);
    }
    Err(refusal) => assert!(refusal.to_string().len() < 300),
});
