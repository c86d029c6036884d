//! The lessons on jams.

use super::{Goal, Lesson, Step};
use crate::Piece::Vehicle;

pub(super) const LESSONS: &[Lesson] = &[Lesson {
    name: "backwards",
    title: "Start from the exit",
    summary: "Ask what blocks your lane, then what blocks that.",
    steps: &[
        Step {
            board: "oooBoooooBooAAoBooooooooooooooooCCoo",
            task: "The green truck blocks your lane and needs the bottom row. Move the yellow car out of its way.",
            goal: Goal::Park(&[('C', 1)]),
            model: "C-1",
            tip: "The yellow car only has to leave the truck's column.",
            moral: "The last blocker in the chain moves first.",
            spotlight: &[Vehicle('C')],
            ..Step::PLAIN
        },
        Step {
            board: "oooBoooooBooAAoBoooooooooooooooCCooo",
            task: "Now play the chain forwards, and drive out.",
            goal: Goal::WinInFewest,
            model: "B+3 A+4",
            tip: "The truck must go all the way down.",
            moral: "Think backwards, then play forwards.",
            ..Step::PLAIN
        },
    ],
}];
