//! What only a lesson on jams asks.

use sidle_protocol::rules::Position;

/// The squares that a vehicle would cover so far along its line.
pub(super) fn parked(position: &Position, letter: char, offset: u8) -> Option<Vec<usize>> {
    let Position::Jam(lot) = position else {
        return None;
    };
    Some(
        lot.vehicle(letter)?
            .at(offset)
            .squares(lot.side())
            .collect(),
    )
}
