//! Hints, the solver, and waiting for either.

use sidle_protocol::Method;
use sidle_protocol::rules::{Move, Position};

use super::board::move_phrase;
use super::grammar::{Message, capitalised, counted};
use super::{jam, jam_reason, method, tiles};
use crate::event::Piece;
use crate::game::{Guide, Quality, Reveal, mover};
use crate::tiles::{Forecast, marks, service};

pub(crate) const SEARCHING: &str = "Searching…";
pub(crate) const STILL_SEARCHING: &str = "Searching. Escape stops it.";
pub(crate) const STOPPED: &str = "Stopped.";
pub(crate) const PAUSED: &str = "Paused.";
pub(crate) const PLAYING: &str = "Playing.";
pub(crate) const WRITTEN_END: &str = "Solved. That was the last step.";
pub(crate) const HINT_HIDDEN: &str = "Hint hidden.";

pub(crate) fn spoken_hint(hint: &Message) -> String {
    format!("Hint: {hint}")
}

pub(crate) fn hint_title(position: &Position, guide: &Guide, reveal: Reveal) -> Option<String> {
    let step = guide.next_move()?;
    Some(
        match (mover(position, step)?.0, position, reveal.the_move) {
            (Piece::Tile(_), _, true) => format!("Push {}.", move_phrase(position, step)),
            (Piece::Tile(tile), _, false) => format!("Look at tile {tile}."),
            (Piece::Vehicle(letter), Position::Jam(lot), false) => {
                format!("Look at the {}.", jam::name(lot, lot.vehicle(letter)?))
            }
            (Piece::Vehicle(_), ..) => format!("Slide {}.", move_phrase(position, step)),
        },
    )
}

/// `has_better` is whether a shorter route has been found since the hint was shown.
pub(crate) fn hint_text(
    position: &Position,
    guide: &Guide,
    reveal: Reveal,
    has_better: bool,
) -> String {
    let (moves, has_reason) = (guide.moves(), reveal.reasons > 0);
    let text = match (position, guide.aim()) {
        (Position::Tiles(board), Some((part, aim))) if has_reason => {
            format!(
                "{} {}",
                method::goal(part, aim),
                method::service(service(board, aim, &moves))
            )
        }
        (Position::Tiles(_), Some((part, aim))) => method::goal(part, aim),
        (Position::Tiles(board), None) if has_reason => {
            let is_proven = guide.quality == Quality::Shortest;
            let forecast = Forecast::of(board, &moves, guide.metric);
            forecast.map_or_else(String::new, |it| tiles::reason(&it, is_proven))
        }
        (Position::Jam(lot), _) if has_reason => jam_reason::reason(lot, &moves, reveal.reasons),
        (Position::Tiles(_) | Position::Jam(_), _) if reveal.the_move => outlook(guide),
        (Position::Tiles(_) | Position::Jam(_), _) => String::new(),
    };
    let more = match (reveal.the_move, has_reason) {
        (true, _) if has_better => "Press Hint again for a better route.",
        (true, _) => "",
        (false, true) => "Press Hint again for the move.",
        (false, false) => "Press Hint again for more.",
    };
    format!("{text} {more}").trim().to_owned()
}

/// The squares that a hint marks on the board.
pub(crate) fn hint_places(position: &Position, guide: &Guide, reveal: Reveal) -> String {
    match (position, guide.aim()) {
        (Position::Tiles(board), Some((_, aim))) => method::marks(&marks(aim), board.width()),
        (Position::Tiles(_), None) => String::new(),
        (Position::Jam(lot), _) => jam_reason::spoken_place(lot, &guide.moves(), reveal.reasons),
    }
}

/// "3. Tile 7 left".
pub(crate) fn written_step(before: &Position, step: Move, number: usize) -> String {
    format!("{number}. {}", written_move(before, step))
}

/// `stage` is given where one begins.
pub(crate) fn written_reading(
    before: &Position,
    step: Move,
    (number, of): (usize, usize),
    stage: Option<&String>,
) -> String {
    let stage = stage
        .map(|name| capitalised(name) + ". ")
        .unwrap_or_default();
    format!(
        "{stage}Step {number} of {of}: {}.",
        written_move(before, step)
    )
}

fn written_move(before: &Position, step: Move) -> String {
    let phrase = move_phrase(before, step);
    let phrase = capitalised(phrase.trim_start_matches("the "));
    match step {
        Move::Push(push) if push.tiles > 1 => format!("{phrase}, pushing {} more", push.tiles - 1),
        Move::Push(_) | Move::Slide(_) => phrase,
    }
}

pub(crate) fn stage(guide: &Guide) -> String {
    capitalised(guide.stage()) + "."
}

pub(crate) fn solving(guide: &Guide) -> String {
    let length = counted(guide.length(), "move");
    format!("Solving in {length}. Escape stops it. {}", stage(guide))
}

/// How far a route has to go, claiming no more than is proven.
pub(crate) fn outlook(guide: &Guide) -> String {
    let moves = counted(guide.length(), "move");
    match (guide.quality, guide.method) {
        (Quality::Shortest, _) => format!("Shortest route: {moves} to go."),
        (Quality::Quick, _) => format!("Quick route, not proven: at most {moves} to go."),
        (Quality::Final, Method::Best) => format!("Best found, not proven: at most {moves} to go."),
        (Quality::Final, _) => format!("{moves} to go by this method."),
        (Quality::Strayed, _) => format!("At most {moves} to go."),
    }
}

pub(crate) fn progress(positions: u64) -> String {
    match positions {
        0..1000 => String::new(),
        1000..1_000_000 => format!("{} thousand positions so far.", positions / 1000),
        _ => format!(
            "{}.{} million positions so far.",
            positions / 1_000_000,
            positions / 100_000 % 10
        ),
    }
}
