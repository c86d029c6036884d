//! Any text is a list of legal moves that can be taken back, or gets a short refusal.

#![no_main]

use sidle_protocol::rules::{Move, Position, write_moves};
use sidle_reading::{Letters, Played, read_moves};

const STARTS: [&str; 2] = [
    "8 6 7 9/2 0 4 10/3 5 1 11",
    "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM",
];

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(step) = text.parse::<Move>() {
        assert_eq!(step.to_string().parse(), Ok(step));
    }
    for start in STARTS {
        let start: Position = start.parse().unwrap();
        match read_moves(&start, text, None, &Letters::default()) {
            Ok(Played { moves, .. }) => {
                let back: Vec<Move> = moves.iter().rev().map(|step| step.reversed()).collect();
                let end = start.after_all(&moves).unwrap();
                assert_eq!(end.after_all(&back).as_ref(), Some(&start));
                assert_eq!(start.read_moves(&write_moves(&moves)), Ok(moves));
            }
            Err(refusal) => assert!(refusal.to_string().len() < 300),
        }
    }
});
