//! Whatever is rescued from a save or a line of history is written back without loss.

#![no_main]

use serde_json::Value;
use sidle_protocol::Solve;
use sidle_protocol::saved::State;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(stored) = serde_json::from_slice::<Value>(bytes) else {
        return;
    };
    if let Ok(loaded) = State::load(&stored) {
        let again = State::load(&Value::Object(loaded.state.to_entries())).unwrap();
        assert_eq!((again.state, again.dropped), (loaded.state, 0));
    }
    if let Some(win) = serde_json::from_value(stored).ok().filter(Solve::is_sound) {
        let line = serde_json::to_string(&win).unwrap();
        assert_eq!(serde_json::from_str(&line).ok(), Some(win));
    }
});
