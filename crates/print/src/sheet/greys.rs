//! How a drawing is inked for a printer with no colour. 0 is black and 1 is white.

use crate::drawing::{Part, TilePart, VehiclePart};

pub(super) const BLACK: f32 = 0.0;
const WHITE: f32 = 1.0;

#[derive(Clone, Copy)]
pub(super) struct Ink {
    pub(super) fill: Option<f32>,
    /// A grey and a width.
    pub(super) stroke: Option<(f32, f32)>,
}

/// `None` for decoration. No meaning rests on a grey, which a photocopier may drop.
pub(super) fn ink(part: Part) -> Option<Ink> {
    let (fill, stroke) = match part {
        Part::Frame | Part::Kerb => (Some(0.8), Some((BLACK, 4.0))),
        Part::Tile {
            part: TilePart::Face,
            ..
        } => (Some(WHITE), Some((BLACK, 2.5))),
        Part::Tile {
            part: TilePart::Number,
            ..
        }
        | Part::Arrow => (Some(BLACK), None),
        Part::Asphalt => (Some(WHITE), None),
        Part::BayLine => (None, Some((0.55, 2.5))),
        Part::Post => (Some(BLACK), None),
        Part::Wall => (Some(0.75), Some((BLACK, 4.0))),
        Part::WallStripe => (None, Some((BLACK, 7.0))),
        Part::Vehicle {
            part, is_starred, ..
        } => match (part, is_starred) {
            (VehiclePart::Footprint, false) => (Some(0.92), Some((BLACK, 4.0))),
            (VehiclePart::Footprint, true) => (Some(BLACK), Some((BLACK, 4.0))),
            (VehiclePart::Letter, false) => (Some(BLACK), None),
            (VehiclePart::Letter | VehiclePart::Mark, true) => (Some(WHITE), None),
            _ => return None,
        },
        Part::Well | Part::Tile { .. } | Part::PostStripe => return None,
    };
    Some(Ink { fill, stroke })
}
