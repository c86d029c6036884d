//! Any text gives boards that read back from their written form, or short refusals.

#![no_main]

use sidle_protocol::Fingerprint;
use sidle_protocol::rules::Position;
use sidle_reading::{Choices, decode, read};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let entries = read(&decode(bytes), &Choices::default());
    assert!(!entries.is_empty());
    for entry in entries {
        if let Some(position) = entry.position() {
            let again: Position = position.to_string().parse().unwrap();
            assert_eq!(Fingerprint::of(&again), Fingerprint::of(position));
            assert_eq!(again.to_string(), position.to_string());
        } else if let Err(refusal) = entry.found {
            assert!(refusal.to_string().len() < 400);
        }
    }
});
