//! What is said round a lesson's own texts.

use super::grammar::{counted, listed};
use crate::lessons::{Script, Step, Stray};

pub(crate) const DONE: &str = "Done!";

/// `step` is from 0.
pub(crate) fn introduction(script: &Script, step: usize) -> String {
    format!(
        "{}, step {} of {}.",
        script.title,
        step + 1,
        script.steps.len()
    )
}

pub(crate) fn done(step: &Step) -> String {
    format!("Done. {} Press Enter to go on.", step.moral)
}

pub(crate) fn guidance(stray: &Stray, step: &Step) -> String {
    match stray {
        Stray::Disturbed(tiles) => format!(
            "That disturbs {}, which must stay home. Undo it, and take the gap another way.",
            listed(&Vec::from_iter(tiles.iter().map(u8::to_string)))
        ),
        Stray::WonSlowly { taken, fewest } => format!(
            "That took {}, and {fewest} will do. Start again, and use Show me if you are stuck.",
            counted(*taken, "move")
        ),
        Stray::WonInstead => {
            "That solves it, but this step asks for something else. Start again.".to_owned()
        }
        Stray::SlideTooMany => format!("Undo that: it costs a move too many. {}", step.tip),
        Stray::OffModel => step.tip.to_owned(),
    }
}

pub(crate) fn parity(inversions: usize, gap_row: Option<usize>) -> String {
    let sum = |row: usize| {
        format!(
            " With the gap's row, {row}, that makes {}.",
            inversions + row
        )
    };
    format!(
        "Inversions: {inversions}.{}",
        gap_row.map(sum).unwrap_or_default()
    )
}

pub(crate) fn taken_back(slides: usize) -> String {
    format!("{} taken back.", counted(slides, "move"))
}
