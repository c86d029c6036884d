//! Reviews and replays.

use std::ops::Range;

use sidle_protocol::coaching::Part;
use sidle_protocol::rules::{Move, Position, write_moves};
use sidle_protocol::{Analysis, Bounds, Detour, Link};

use super::board::move_phrase;
use super::grammar::{Message, counted};
use super::{method, names, time};
use crate::game::{Attempt, Clock};

pub(crate) const REVIEW: &str = "Review";
pub(crate) const REPLAY: &str = "Replay";
pub(crate) const SOLUTION: &str = "Solution";
pub(crate) const REVIEWING: &str = "Reviewing. Left and Right walk through the moves.";
pub(crate) const REPLAYING: &str = "Replaying. Escape stops it.";

/// `stage` is from 0.
pub(crate) fn title(kind: &str, stage: Option<usize>, link: &Link) -> String {
    match stage {
        Some(stage) => format!("{kind}: stage {}", stage + 1),
        None => format!("{kind}: {}", names::puzzle_kind(link)),
    }
}

pub(crate) fn model_title(part: Part) -> String {
    format!("Show me: {}", method::part(part))
}

pub(crate) fn model_ending(part: Part, moves: u32) -> Message {
    Message::new(
        format!("That finishes the {}.", method::part(part)),
        format!("It took {}.", counted(moves, "move")),
    )
}

/// Nothing, unless the solve had a clock and yet its moves have no times.
pub(crate) fn untimed(attempt: &Attempt) -> &'static str {
    let is_old = attempt.clock != Clock::default() && !attempt.timing().is_known();
    if is_old {
        " This older solve has no times for its moves."
    } else {
        ""
    }
}

pub(crate) fn pause(length_ms: u32, number: u32) -> String {
    format!(
        " Longest stop: {}, before move {number}.",
        time::seconds(length_ms)
    )
}

pub(crate) fn ending(is_won: bool, moves: u32) -> Message {
    let title = if is_won {
        "Solved."
    } else {
        "The game ended here."
    };
    Message::new(title, format!("{} in all.", counted(moves, "move")))
}

/// About a move that is no mistake. `numbers` are those that it has in a solve of `total`.
pub(crate) fn step(
    position: &Position,
    step: Move,
    numbers: Range<u32>,
    total: u32,
    needed: Option<Bounds>,
) -> Message {
    let title = format!(
        "{} of {total}: {}.",
        numbered(numbers),
        move_phrase(position, step)
    );
    Message::new(title, still_needed(needed))
}

pub(crate) fn mistake(
    position: &Position,
    played: Move,
    numbers: Range<u32>,
    detour: &Detour,
) -> Message {
    let advice = match &detour.better[..] {
        [] => "They end where they began.".to_owned(),
        [better] => format!("Better: {}.", move_phrase(position, *better)),
        better @ [first, ..] => format!(
            "Better: {}, as the start of {}.",
            move_phrase(position, *first),
            shortened(better)
        ),
    };
    let text = format!("You played {}. {advice}", move_phrase(position, played));
    Message::new(verdict(numbers, detour) + ".", text)
}

pub(crate) fn reading(played: u32, needed: Option<Bounds>) -> String {
    format!(
        "After {}. {}",
        counted(played, "move"),
        still_needed(needed)
    )
}

fn still_needed(needed: Option<Bounds>) -> String {
    match needed {
        None => String::new(),
        Some(bounds) if bounds.is_exact() => {
            format!("{} still needed.", counted(bounds.at_most, "move"))
        }
        Some(Bounds { at_least, at_most }) => {
            format!("Between {at_least} and {at_most} moves still needed.")
        }
    }
}

/// The chart in a sentence.
pub(crate) fn summary(moves: u32, analysis: Option<&Analysis>, is_searching: bool) -> String {
    let played = counted(moves, "move");
    let Some((analysis, start)) = analysis.and_then(|it| Some((it, *it.needed.first()?))) else {
        return format!("{played}.");
    };
    let wasted: u32 = analysis.detours.iter().map(|detour| detour.wasted).sum();
    let places = counted(analysis.detours.len(), "place");
    let fewest = if start.is_exact() {
        start.at_most.to_string()
    } else {
        format!("{} to {}", start.at_least, start.at_most)
    };
    // Waste includes the way back from a wrong move, which an unfinished game has not played.
    let left = analysis.needed.last().filter(|it| it.at_most > 0);
    let finding = match (analysis.is_exact(), wasted) {
        _ if is_searching => "Still looking…".to_owned(),
        (_, 1..) if left.is_some() => {
            format!(
                "It went astray in {places}. {}",
                still_needed(left.copied())
            )
        }
        (true, 0) => "None was wasted.".to_owned(),
        (true, _) => format!("{wasted} wasted, in {places}."),
        (false, 0) => "Bounds only; no shortcut found.".to_owned(),
        (false, _) => format!("Bounds only; shortcuts in {places} save {wasted}."),
    };
    format!("{played}; fewest {fewest}. {finding}")
}

/// "Move 7 wasted 2".
pub(crate) fn verdict(numbers: Range<u32>, detour: &Detour) -> String {
    format!("{} wasted {}", numbered(numbers), detour.wasted)
}

/// "Moves 7 to 9", for 6..9.
fn numbered(Range { start, end }: Range<u32>) -> String {
    match start + 1 {
        first if first >= end => format!("Move {first}"),
        first => format!("Moves {first} to {end}"),
    }
}

fn shortened(moves: &[Move]) -> String {
    const SHOWN: usize = 12;
    let rest = if moves.len() > SHOWN { " …" } else { "" };
    write_moves(&moves[..moves.len().min(SHOWN)]) + rest
}
