//! Any text in the Open box names a puzzle whose link reads back, or gets a short refusal.

#![no_main]

use sidle_protocol::{Link, Pasted};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for reading in [text.parse(), text.parse::<Link>().map(Pasted::Link)] {
        match reading {
            Ok(Pasted::Link(link)) => assert_eq!(link.to_string().parse(), Ok(Pasted::Link(link))),
            Ok(Pasted::Number(number)) => {
                assert!(text.contains(|c: char| c.is_ascii_digit()), "{number}")
            }
            Err(refusal) => assert!(refusal.to_string().len() < 300),
        }
    }
});
