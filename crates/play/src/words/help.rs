//! Hints, the solver, and waiting for either.

use sidle_protocol::Method;
use sidle_protocol::rules::Position;

use super::board::move_phrase;
use super::grammar::{Message, capitalised, counted};
use super::{jam, jam_reason, tiles};
use crate::event::Piece;
use crate::game::{Guide, Quality, Reveal, mover};
use crate::tiles::Forecast;

pub(crate) const SEARCHING: &str = "Searching…";
pub(crate) const STILL_SEARCHING: &str = "Searching. Escape stops it.";
pub(crate) const STOPPED: &str = "Stopped.";
pub(crate) const PAUSED: &str = "Paused.";
pub(crate) const PLAYING: &str = "Playing.";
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
    let stage = match guide.method {
        Method::Best => String::new(),
        Method::Frame | Method::Strips => stage(guide) + " ",
    };
    let text = match (position, reveal.reason) {
        (Position::Tiles(board), true) => {
            let is_proven = guide.quality == Quality::Shortest;
            let forecast = Forecast::of(board, &guide.moves(), guide.metric);
            stage + &forecast.map_or_else(String::new, |it| tiles::reason(&it, is_proven))
        }
        (Position::Jam(lot), true) => jam_reason::reason(lot, &guide.moves()),
        (_, false) if reveal.the_move => stage + &outlook(guide),
        (_, false) => String::new(),
    };
    text + match (reveal.the_move, reveal.reason) {
        (true, _) if has_better => " Press Hint again for a better route.",
        (true, _) => "",
        (false, true) => " Press Hint again for the move.",
        (false, false) => "Press Hint again for more.",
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
