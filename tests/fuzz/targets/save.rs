//! Whatever is rescued from a save or a line of history is written back without loss.

#![no_main]

use serde_json::Value;
use sidle_protocol::Solve;
use sidle_protocol::saved::Saved;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(stored) = serde_json::from_slice::<Value>(bytes) else {
        return;
    };
    if let Ok(loaded) = Saved::load(&stored) {
        let again = Saved::load(&Value::Object(loaded.saved.to_entries())).unwrap();
        assert_eq!((again.saved, again.dropped), (loaded.saved, 0));
    }
    if let Some(solve) = serde_json::from_value(stored).ok().filter(Solve::is_sound) {
        let line = serde_json::to_string(&solve).unwrap();
        assert_eq!(serde_json::from_str(&line).ok(), Some(solve));
    }
});
