//! The ids by which the pieces' buttons are found.

use sidle_play::board::Piece;
use web_sys::Element;
use yew::TargetCast;

pub(crate) fn piece_id(piece: Piece) -> String {
    match piece {
        Piece::Tile(tile) => format!("tile-{tile}"),
        Piece::Vehicle(letter) => format!("vehicle-{letter}"),
    }
}

/// The piece whose button holds an event's target.
pub(crate) fn piece_at(event: &web_sys::Event) -> Option<(Piece, Element)> {
    let button = event
        .target_dyn_into::<Element>()?
        .closest(".piece")
        .ok()??;
    let piece = match button.id().split_once('-')? {
        ("tile", tile) => Piece::Tile(tile.parse().ok()?),
        (_, letter) => Piece::Vehicle(letter.parse().ok()?),
    };
    Some((piece, button))
}
