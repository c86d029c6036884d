//! The lessons on tiles, in the order that they are taken.

use sidle_words::text;

use crate::board::Piece::Tile;
use crate::lessons::{Script, Step, StepGoal};

pub(super) fn lessons() -> Vec<Script> {
    vec![
        Script {
            name: "one-tile",
            title: text!("one-tile-title"),
            summary: text!("one-tile-summary"),
            is_extra: false,
            steps: vec![
                Step {
                    board: "6 7 1/8 0 5/2 4 3",
                    task: text!("one-tile-1-task"),
                    goal: StepGoal::Place(&[(1, 1)]),
                    model: "D L",
                    tip: text!("one-tile-1-tip"),
                    moral: text!("one-tile-1-moral"),
                    spotlight: &[Tile(1)],
                    ..Step::PLAIN
                },
                Step {
                    board: "6 1 0/8 7 5/2 4 3",
                    task: text!("one-tile-2-task"),
                    goal: StepGoal::Place(&[(1, 0)]),
                    model: "U R2 D L",
                    tip: text!("one-tile-2-tip"),
                    moral: text!("one-tile-2-moral"),
                    spotlight: &[Tile(1)],
                    ..Step::PLAIN
                },
                Step {
                    board: "4 15 13 12/3 2 0 5/10 14 1 9/8 7 6 11",
                    task: text!("one-tile-3-task"),
                    goal: StepGoal::Place(&[(1, 0)]),
                    model: "U R D L D R U R D L",
                    tip: text!("one-tile-3-tip"),
                    moral: text!("one-tile-3-moral"),
                    spotlight: &[Tile(1)],
                    ..Step::PLAIN
                },
                Step {
                    board: "1 7 10 12/2 0 15 11/6 13 3 14/8 9 5 4",
                    task: text!("one-tile-4-task"),
                    goal: StepGoal::Place(&[(2, 1)]),
                    model: "R U L2 D2 R U",
                    tip: text!("one-tile-4-tip"),
                    moral: text!("one-tile-4-moral"),
                    spotlight: &[Tile(2)],
                    locked: &[1],
                    ..Step::PLAIN
                },
            ],
        },
        Script {
            name: "last-two",
            title: text!("last-two-title"),
            summary: text!("last-two-summary"),
            is_extra: false,
            steps: vec![
                Step {
                    board: "1 2 13 6/12 7 3 0/5 9 4 15/11 8 14 10",
                    task: text!("last-two-1-task"),
                    goal: StepGoal::Place(&[(3, 3)]),
                    model: "R D L U",
                    tip: text!("last-two-1-tip"),
                    moral: text!("last-two-1-moral"),
                    spotlight: &[Tile(3)],
                    locked: &[1, 2],
                    ..Step::PLAIN
                },
                Step {
                    board: "1 2 6 3/12 7 13 0/5 9 4 15/11 8 14 10",
                    task: text!("last-two-2-task"),
                    goal: StepGoal::Place(&[(3, 3), (4, 7)]),
                    model: "U R D L U",
                    tip: text!("last-two-2-tip"),
                    moral: text!("last-two-2-moral"),
                    spotlight: &[Tile(3), Tile(4)],
                    locked: &[1, 2],
                    ..Step::PLAIN
                },
                Step {
                    board: "1 2 6 3/12 7 15 4/5 9 13 0/11 8 14 10",
                    task: text!("last-two-3-task"),
                    goal: StepGoal::Place(&[(3, 2), (4, 3)]),
                    model: "R D2 L U",
                    tip: text!("last-two-3-tip"),
                    moral: text!("last-two-3-moral"),
                    spotlight: &[Tile(3), Tile(4)],
                    locked: &[1, 2],
                    ..Step::PLAIN
                },
                Step {
                    board: "1 2 4 3/8 13 0 15/6 11 10 5/12 7 14 9",
                    task: text!("last-two-4-task"),
                    goal: StepGoal::Place(&[(3, 3), (4, 10)]),
                    model: "D L U2 R D L D R",
                    tip: text!("last-two-4-tip"),
                    moral: text!("last-two-4-moral"),
                    is_hard: true,
                    spotlight: &[Tile(3), Tile(4)],
                    locked: &[1, 2],
                    ..Step::PLAIN
                },
            ],
        },
        Script {
            name: "left-column",
            title: text!("left-column-title"),
            summary: text!("left-column-summary"),
            is_extra: false,
            steps: vec![
                Step {
                    board: "1 2 3 4/14 11 8 10/15 5 0 13/6 9 7 12",
                    task: text!("left-column-1-task"),
                    goal: StepGoal::Place(&[(5, 4)]),
                    model: "D R U R D L",
                    tip: text!("left-column-1-tip"),
                    moral: text!("left-column-1-moral"),
                    spotlight: &[Tile(5)],
                    locked: &[1, 2, 3, 4],
                    ..Step::PLAIN
                },
                Step {
                    board: "1 2 3 4/5 0 11 10/14 15 8 13/6 9 7 12",
                    task: text!("left-column-2-task"),
                    goal: StepGoal::Place(&[(9, 12)]),
                    model: "U R U L",
                    tip: text!("left-column-2-tip"),
                    moral: text!("left-column-2-moral"),
                    spotlight: &[Tile(9)],
                    locked: &[1, 2, 3, 4, 5],
                    ..Step::PLAIN
                },
                Step {
                    board: "1 2 3 4/5 15 11 10/6 14 8 13/9 0 7 12",
                    task: text!("left-column-3-task"),
                    goal: StepGoal::Place(&[(9, 12), (13, 13)]),
                    model: "D L2 U R D R U L",
                    tip: text!("left-column-3-tip"),
                    moral: text!("left-column-3-moral"),
                    spotlight: &[Tile(9), Tile(13)],
                    locked: &[1, 2, 3, 4, 5],
                    ..Step::PLAIN
                },
                Step {
                    board: "1 2 3 4/5 15 11 10/6 14 8 12/9 13 0 7",
                    task: text!("left-column-4-task"),
                    goal: StepGoal::Place(&[(9, 8), (13, 12)]),
                    model: "D R2 U L",
                    tip: text!("left-column-4-tip"),
                    moral: text!("left-column-4-moral"),
                    spotlight: &[Tile(9), Tile(13)],
                    locked: &[1, 2, 3, 4, 5],
                    ..Step::PLAIN
                },
            ],
        },
        Script {
            name: "loop",
            title: text!("loop-title"),
            summary: text!("loop-summary"),
            is_extra: false,
            steps: vec![
                Step {
                    board: "3 1/2 0",
                    task: text!("loop-1-task"),
                    goal: StepGoal::Win,
                    model: "R D L U",
                    tip: text!("loop-1-tip"),
                    moral: text!("loop-1-moral"),
                    spotlight: &[Tile(2)],
                    ..Step::PLAIN
                },
                Step {
                    board: "1 2 3/4 6 8/7 5 0",
                    task: text!("loop-2-task"),
                    goal: StepGoal::Win,
                    model: "D R U L",
                    tip: text!("loop-2-tip"),
                    moral: text!("loop-2-moral"),
                    spotlight: &[Tile(5), Tile(6), Tile(8)],
                    locked: &[1, 2, 3, 4, 7],
                    ..Step::PLAIN
                },
                Step {
                    board: "1 2 3/7 4 5/8 6 0",
                    task: text!("loop-3-task"),
                    goal: StepGoal::Win,
                    model: "R2 D L2 U",
                    tip: text!("loop-3-tip"),
                    moral: text!("loop-3-moral"),
                    locked: &[1, 2, 3],
                    ..Step::PLAIN
                },
            ],
        },
        Script {
            name: "shrinking",
            title: text!("shrinking-title"),
            summary: text!("shrinking-summary"),
            is_extra: false,
            steps: vec![
                Step {
                    board: "1 2 3 4/5 6 11 12/9 14 0 7/13 10 8 15",
                    task: text!("shrinking-1-task"),
                    goal: StepGoal::Place(&[(7, 6), (8, 7)]),
                    model: "D L U2 R D L U R D2 L U",
                    tip: text!("shrinking-1-tip"),
                    moral: text!("shrinking-1-moral"),
                    is_hard: true,
                    spotlight: &[Tile(7), Tile(8)],
                    locked: &[1, 2, 3, 4, 5, 6, 9, 13],
                    ..Step::PLAIN
                },
                Step {
                    board: "1 2 3 4/5 6 7 8/9 11 0 15/13 10 12 14",
                    task: text!("shrinking-2-task"),
                    goal: StepGoal::Win,
                    model: "U L D R2 U L2",
                    tip: text!("shrinking-2-tip"),
                    moral: text!("shrinking-2-moral"),
                    spotlight: &[Tile(10), Tile(14)],
                    locked: &[1, 2, 3, 4, 5, 6, 7, 8, 9, 13],
                    ..Step::PLAIN
                },
            ],
        },
        Script {
            name: "whole",
            title: text!("whole-title"),
            summary: text!("whole-summary"),
            is_extra: false,
            steps: vec![Step {
                board: "6 1 8 3/2 0 11 4/13 5 7 15/10 9 12 14",
                task: text!("whole-1-task"),
                moral: text!("whole-1-moral"),
                ..Step::PLAIN
            }],
        },
        Script {
            name: "strips",
            title: text!("strips-title"),
            summary: text!("strips-summary"),
            is_extra: true,
            steps: vec![
                Step {
                    board: "1 13 11 3/9 0 2 4/10 6 7 14/15 5 12 8",
                    task: text!("strips-1-task"),
                    goal: StepGoal::Place(&[(2, 1), (3, 2), (4, 3)]),
                    model: "L D R U L D L U",
                    tip: text!("strips-1-tip"),
                    moral: text!("strips-1-moral"),
                    spotlight: &[Tile(2), Tile(3), Tile(4)],
                    locked: &[1],
                    ..Step::PLAIN
                },
                Step {
                    board: "1 2 3 4/10 5 11 7/0 14 6 8/9 15 12 13",
                    task: text!("strips-2-task"),
                    goal: StepGoal::Place(&[(5, 4), (6, 5), (7, 6), (8, 7)]),
                    model: "D L U L D R U L D L U",
                    tip: text!("strips-2-tip"),
                    moral: text!("strips-2-moral"),
                    spotlight: &[Tile(5), Tile(6), Tile(7), Tile(8)],
                    locked: &[1, 2, 3, 4],
                    ..Step::PLAIN
                },
                Step {
                    board: "1 2 3 4/5 6 7 8/10 11 13 14/15 9 0 12",
                    task: text!("strips-3-task"),
                    goal: StepGoal::Place(&[(9, 8), (13, 12)]),
                    model: "D R2 U L2 D R2 U L",
                    tip: text!("strips-3-tip"),
                    moral: text!("strips-3-moral"),
                    is_hard: true,
                    spotlight: &[Tile(9), Tile(13)],
                    locked: &[1, 2, 3, 4, 5, 6, 7, 8],
                    ..Step::PLAIN
                },
                Step {
                    board: "1 2 3 4/5 6 7 8/9 15 10 14/13 0 11 12",
                    task: text!("strips-4-task"),
                    goal: StepGoal::Win,
                    model: "D L U R D L2 U R D R U L2",
                    tip: text!("strips-4-tip"),
                    moral: text!("strips-4-moral"),
                    spotlight: &[Tile(10), Tile(14)],
                    locked: &[1, 2, 3, 4, 5, 6, 7, 8, 9, 13],
                    ..Step::PLAIN
                },
            ],
        },
        Script {
            name: "big-boards",
            title: text!("big-boards-title"),
            summary: text!("big-boards-summary"),
            is_extra: true,
            steps: vec![Step {
                board: "1 2 3 4 5/6 9 17 19 22/11 14 24 7 13/10 8 0 23 15/16 21 12 20 18",
                task: text!("big-boards-1-task"),
                goal: StepGoal::Place(&[(16, 15), (21, 20)]),
                model: "R2 U L",
                tip: text!("big-boards-1-tip"),
                moral: text!("big-boards-1-moral"),
                spotlight: &[Tile(16), Tile(21)],
                locked: &[1, 2, 3, 4, 5, 6, 11],
                ..Step::PLAIN
            }],
        },
        Script {
            name: "parity",
            title: text!("parity-title"),
            summary: text!("parity-summary"),
            is_extra: true,
            steps: vec![
                Step {
                    board: "1 2 3/5 6 0/4 7 8",
                    task: text!("parity-1-task"),
                    goal: StepGoal::Place(&[(5, 4), (6, 5)]),
                    model: "R2",
                    tip: text!("parity-1-tip"),
                    moral: text!("parity-1-moral"),
                    spotlight: &[Tile(5), Tile(6)],
                    counts_inversions: true,
                    ..Step::PLAIN
                },
                Step {
                    board: "1 2 3/0 5 6/4 7 8",
                    task: text!("parity-2-task"),
                    goal: StepGoal::Place(&[(4, 3)]),
                    model: "U",
                    tip: text!("parity-2-tip"),
                    moral: text!("parity-2-moral"),
                    spotlight: &[Tile(4)],
                    counts_inversions: true,
                    ..Step::PLAIN
                },
                Step {
                    board: "1 2 3 4/5 6 7 8/9 10 0 11/13 14 15 12",
                    task: text!("parity-3-task"),
                    goal: StepGoal::Place(&[(7, 10)]),
                    model: "D",
                    tip: text!("parity-3-tip"),
                    moral: text!("parity-3-moral"),
                    spotlight: &[Tile(7)],
                    counts_inversions: true,
                    ..Step::PLAIN
                },
                Step {
                    board: "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0",
                    task: text!("parity-4-task"),
                    goal: StepGoal::Place(&[(14, 13), (15, 14), (0, 15)]),
                    model: "D R U R D L2 U R2 D L U L",
                    tip: text!("parity-4-tip"),
                    moral: text!("parity-4-moral"),
                    spotlight: &[Tile(14), Tile(15)],
                    locked: &[1, 2, 3, 4, 5, 6, 7, 8, 9, 13],
                    counts_inversions: true,
                    ..Step::PLAIN
                },
            ],
        },
    ]
}
