//! The lessons as data. `screens::lesson` plays them.

mod script;

pub(crate) use script::{Script, Step, StepGoal, Stray};
use sidle_protocol::coaching::{Cause, Exercise, Part};
use sidle_protocol::{Game, Method};

use crate::seam;

pub(crate) fn catalogue() -> impl Iterator<Item = (Game, &'static Script)> {
    let lessons = |game| (seam::course(game).lessons.iter()).map(move |lesson| (game, lesson));
    Game::ALL.into_iter().flat_map(lessons)
}

/// The place in the catalogue of the lesson that follows in the same course.
pub(crate) fn lesson_after(script: &Script) -> Option<usize> {
    let place = catalogue().position(|(_, other)| other.name == script.name)?;
    let mut rest = catalogue()
        .skip(place)
        .map(|(game, script)| (game, script.is_extra));
    (rest.next() == rest.next()).then_some(place + 1)
}

/// The place in the catalogue of the lesson that helps most with a stage.
pub(crate) fn lesson_for(exercise: &Exercise, cause: Option<Cause>) -> usize {
    let name = match (cause, exercise.part) {
        (Some(Cause::Circle { .. } | Cause::BrokeLine { .. }), _) => "one-tile",
        (Some(Cause::HomeTooEarly { .. }), Part::Corner | Part::LastStrip) => "last-two",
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endings_lesson_follows_its_cause() {
        let early = Cause::HomeTooEarly {
            at: 0,
            tile: 2,
            last: 3,
        };
        for (method, part, usual) in [
            (Method::Frame, Part::Corner, "shrinking"),
            (Method::Strips, Part::LastStrip, "strips"),
        ] {
            let exercise = Exercise {
                start: "1 2 3/4 5 6/0 7 8".parse().unwrap(),
                method,
                part,
                tiles: Vec::from_iter(1..9),
                par: 2,
                allowance: 15,
            };
            let names = [None, Some(early), Some(Cause::Circle { at: 0, until: 8 })].map(|cause| {
                catalogue()
                    .nth(lesson_for(&exercise, cause))
                    .unwrap()
                    .1
                    .name
            });
            assert_eq!(names, [usual, "last-two", "one-tile"]);
        }
    }
}
