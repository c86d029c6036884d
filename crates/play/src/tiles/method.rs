//! What hints, reviews and drills all say of a method's stages.

use sidle_protocol::coaching::{Aim, NEAR_PAR_CELLS, Part};
use sidle_protocol::rules::Metric;
use sidle_words::{Text, text};

pub(crate) fn part(part: Part) -> Text {
    let (kind, line) = match part {
        Part::Row(row) => ("row", row),
        Part::Column(column) => ("column", column),
        Part::Corner => ("corner", 0),
        Part::LastStrip => ("strip", 0),
    };
    text!("part", kind, line = u32::from(line) + 1)
}

pub(super) fn aim(stage: Part, aim: Aim) -> Text {
    let part = part(stage);
    match aim {
        Aim::Place { tile } => text!("aim-place", part, tile),
        Aim::Park { tile, last } => text!("aim-park", part, tile, last),
        Aim::Free { tile, parked } => text!("aim-free", part, tile, parked),
        Aim::Follow { tile, parked, .. } => text!("aim-follow", part, tile, parked),
        Aim::Rotate { parked, last } => text!("aim-rotate", part, parked, last),
        Aim::Loop => text!("aim-loop", part),
    }
}

/// Par is in cells, which are called moves unless the player's moves are slides.
pub(crate) fn cells(cells: u32, shown: Metric) -> Text {
    match shown {
        Metric::Cells => text!("moves", moves = cells),
        Metric::Slides => text!("cells", cells),
    }
}

/// Within a fifth of par, or within a few cells of a small one.
pub(crate) fn is_near_par(played: u32, par: u32) -> bool {
    played.saturating_sub(par) <= (par / 5).max(NEAR_PAR_CELLS)
}
