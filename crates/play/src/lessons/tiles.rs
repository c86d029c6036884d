//! The lessons on tiles.

use super::{Goal, Lesson, Step};
use crate::Piece::Tile;

pub(super) const LESSONS: &[Lesson] = &[Lesson {
    name: "one-tile",
    title: "Placing one tile",
    summary: "Walk a tile home by bringing the gap round in front of it.",
    steps: &[Step {
        board: "5 3 1/4 0 2/7 8 6",
        task: "A tile can only step into the gap. Bring the gap to the left of 1, then push 1 into it.",
        goal: Goal::Place(&[(1, 1)]),
        model: "D L",
        tip: "Slide 3 down first: that opens the square that 1 needs.",
        moral: "The gap goes first and the tile follows.",
        spotlight: &[Tile(1)],
        ..Step::PLAIN
    }],
}];
