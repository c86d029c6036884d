//! The lessons as data. `screens::lesson` plays them.

mod jam;
mod script;
mod tiles;

pub(crate) use script::{Goal, Script, Step, Stray};
use sidle_protocol::coaching::{Cause, Exercise, Part};
use sidle_protocol::{Game, Method};

pub(crate) fn catalogue() -> impl Iterator<Item = (Game, &'static Script)> {
    let tiles = tiles::LESSONS.iter().map(|lesson| (Game::Tiles, lesson));
    tiles.chain(jam::LESSONS.iter().map(|lesson| (Game::Jam, lesson)))
}

/// The place in the catalogue of the lesson that helps most with a stage.
pub(crate) fn lesson_for(exercise: &Exercise, cause: Option<Cause>) -> usize {
    let name = match (cause, exercise.part) {
        (Some(Cause::Circle { .. } | Cause::BrokeLine { .. }), Part::Row(_) | Part::Column(_)) => {
            "one-tile"
        }
        (None, Part::Row(_)) if exercise.method == Method::Strips => "strips",
        (_, Part::Row(_)) => "last-two",
        (_, Part::Column(_)) => "left-column",
        (_, Part::Corner) => "shrinking",
        (_, Part::LastStrip) => "strips",
    };
    catalogue()
        .position(|(_, script)| script.name == name)
        .unwrap_or_default()
}

/// The stage that a lesson makes ready for.
pub(crate) fn drill_after(script: &Script) -> Option<(Method, Part)> {
    Some(match script.name {
        "last-two" => (Method::Frame, Part::Row(0)),
        "left-column" => (Method::Frame, Part::Column(0)),
        "shrinking" => (Method::Frame, Part::Corner),
        "strips" => (Method::Strips, Part::LastStrip),
        _ => return None,
    })
}
