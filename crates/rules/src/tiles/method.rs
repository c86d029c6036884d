//! The terms in which a person's method is told, which the solver and the player's side share.

use serde::{Deserialize, Serialize};

/// What one stage of a method finishes. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Part {
    Row(u8),
    Column(u8),
    /// The 3x3 that the frame method ends in.
    Corner,
    /// The two rows that the strips method ends in.
    LastStrip,
}

/// What a few moves are for. Squares count from 0 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aim {
    /// Walk a tile home.
    Place { tile: u8 },
    /// Put the second-last tile of a line in the home of the last.
    Park { tile: u8, last: u8 },
    /// The last tile is trapped beside the parked one: get it out. A `Park` follows.
    Free { tile: u8, parked: u8 },
    /// Bring the last tile to this square, next to the parked one.
    Follow { tile: u8, parked: u8, square: u8 },
    /// Turn the two into their homes.
    Rotate { parked: u8, last: u8 },
    /// Turn the last three tiles round their 2x2 block.
    Loop,
}

/// Why a stage took too long. `at` is the move of the solve, from 0, where it began to go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// The moves `at..until` came back to a position, which may lie part-way through a long push.
    Circle { at: u32, until: u32 },
    /// A line that was finished was disturbed.
    BrokeLine { at: u32, line: Part },
    /// The second-last tile of a line went home without the last.
    HomeTooEarly { at: u32, tile: u8, last: u8 },
}
