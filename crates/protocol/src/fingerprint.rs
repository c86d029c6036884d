//! A short, lasting name for a puzzle.

use serde::{Deserialize, Serialize};
use sidle_rules::Position;
use sidle_rules::jam::{Edge, Lot, Square};
use sidle_rules::tiles::{Board, Goal};

/// The same for renamed and mirrored copies of a jam. Saves hold these, so the way they are
/// computed never changes. They have 48 bits, which any JSON reader keeps whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(position: &Position) -> Self {
        let bytes = match position {
            Position::Tiles(board) => layout(board),
            Position::Jam(lot) => shape(lot, false).min(shape(lot, true)),
        };
        Self(digest(&bytes))
    }
}

/// 48 bits of FNV-1a, because the standard hasher may change between Rust versions.
pub(crate) fn digest(bytes: &[u8]) -> u64 {
    let hash = bytes.iter().fold(0xcbf2_9ce4_8422_2325_u64, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    (hash ^ hash >> 48) & 0xffff_ffff_ffff
}

fn layout(board: &Board) -> Vec<u8> {
    let mut bytes = [&[board.width() as u8], board.tiles()].concat();
    if board.goal() != Goal::Last {
        bytes.extend(board.finished().tiles());
    }
    bytes
}

/// The lot as seen from its exit, with vehicles numbered in the order they are met.
fn shape(lot: &Lot, mirrored: bool) -> Vec<u8> {
    let (side, last) = (lot.side(), lot.side() - 1);
    let mut met = vec![lot.star().letter];
    let describe = |index: usize| {
        let depth = index / side;
        let across = if mirrored {
            last - index % side
        } else {
            index % side
        };
        let (row, column) = match lot.exit() {
            Edge::Top => (depth, across),
            Edge::Bottom => (last - depth, across),
            Edge::Left => (across, depth),
            Edge::Right => (across, last - depth),
        };
        match lot.square(row * side + column) {
            Square::Empty => 100,
            Square::Wall => 101,
            Square::Taken(vehicle) => {
                let known = met.iter().position(|&letter| letter == vehicle.letter);
                known.unwrap_or_else(|| {
                    met.push(vehicle.letter);
                    met.len() - 1
                }) as u8
            }
        }
    };
    (0..side * side).map(describe).collect()
}
