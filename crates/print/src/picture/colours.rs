//! The light theme of `ui/static/styles`.

use std::fmt;

use sidle_protocol::rules::jam::Colour;

use crate::drawing::{Part, TilePart, VehiclePart};

pub(super) const PAGE: Rgb = Rgb(0xf4f1ea);
pub(super) const INK: Rgb = Rgb(0x22203a);
pub(super) const SOFT_INK: Rgb = Rgb(0x5b5870);
pub(super) const ACCENT: Rgb = Rgb(0x4b3fd1);
const WHITE: Rgb = Rgb(0xffffff);

#[derive(Clone, Copy)]
pub(super) struct Rgb(u32);

impl fmt::Display for Rgb {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "#{:06x}", self.0)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Paint {
    pub(super) fill: Option<Rgb>,
    pub(super) stroke: Option<(Rgb, i32)>,
    pub(super) is_glossy: bool,
}

impl Paint {
    fn solid(fill: Rgb) -> Self {
        Self {
            fill: Some(fill),
            stroke: None,
            is_glossy: false,
        }
    }

    fn line(ink: Rgb, width: i32) -> Self {
        Self {
            fill: None,
            stroke: Some((ink, width)),
            is_glossy: false,
        }
    }

    fn edged(self, ink: Rgb, width: i32) -> Self {
        Self {
            stroke: Some((ink, width)),
            ..self
        }
    }
}

/// `None` for what only paper shows.
pub(super) fn paint(part: Part) -> Option<Paint> {
    Some(match part {
        Part::Frame => Paint::solid(Rgb(0x34305c)),
        Part::Well => Paint::solid(Rgb(0x232043)),
        Part::Tile { part, rank } => tile(part, rank),
        Part::Kerb => Paint::solid(Rgb(0xc9c3b4)).edged(Rgb(0xb3ad9f), 2),
        Part::Asphalt => Paint::solid(Rgb(0x474c5c)),
        Part::BayLine => Paint::line(Rgb(0x585c6b), 2),
        Part::Post => Paint::solid(Rgb(0xffd23f)),
        Part::PostStripe => Paint::solid(Rgb(0x23212f)),
        Part::Arrow => Paint::solid(WHITE).edged(WHITE, 3),
        Part::Wall => Paint::solid(Rgb(0x8f8a80)).edged(Rgb(0xb9b4a8), 7),
        Part::WallStripe => Paint::line(Rgb(0xa39e93), 9),
        Part::Vehicle {
            part,
            colour,
            is_starred,
        } => return vehicle(part, colour, is_starred),
    })
}

fn vehicle(part: VehiclePart, colour: Colour, is_starred: bool) -> Option<Paint> {
    let [body, roof, shade] = match colour {
        Colour::Red => [0xe0262f, 0xbd1821, 0xffffff],
        Colour::Blue => [0x1f6bf2, 0x1757cc, 0xffffff],
        Colour::Green => [0x3cb371, 0x6fd39a, 0x1d6b40],
        Colour::Yellow => [0xf3cc30, 0xfce477, 0x947408],
        Colour::Purple => [0x9d74e3, 0xbfa2f3, 0x573596],
        Colour::Orange => [0xf5923a, 0xfcb673, 0xa1510d],
        Colour::White => [0xdcdfe6, 0xf8f9fb, 0x7c8292],
        Colour::Pink => [0xf291c4, 0xfabcdd, 0xa3477a],
        Colour::Brown => [0xa8774f, 0xc99f7a, 0x5d3c22],
        Colour::Lime => [0xa9dc3f, 0xcdf07f, 0x5c7f12],
        Colour::Teal => [0x2fc0cf, 0x7fe0ea, 0x126b75],
        Colour::Grey => [0x8b909c, 0xb0b4be, 0xd5d8df],
    }
    .map(Rgb);
    let is_dark = matches!(colour, Colour::Red | Colour::Blue);
    Some(match part {
        VehiclePart::Footprint | VehiclePart::Letter => return None,
        VehiclePart::Shadow => Paint::solid(Rgb(0x363a46)),
        VehiclePart::Tyre => Paint::solid(Rgb(0x15151c)),
        VehiclePart::Trim => Paint::solid(shade),
        VehiclePart::Body => Paint::solid(body).edged(shade, if is_starred { 4 } else { 2 }),
        VehiclePart::Glass => Paint::solid(Rgb(0x1d2a44)),
        VehiclePart::Pillar => Paint::line(body, 3),
        VehiclePart::Roof => Paint::solid(roof),
        VehiclePart::Crease => Paint::line(halfway(body, shade), 2),
        VehiclePart::Lamp => Paint::solid(Rgb(0xfffbe0)),
        VehiclePart::TailLight => Paint::solid(Rgb(0xc81e2b)),
        VehiclePart::Mark => Paint::solid(if is_dark { WHITE } else { Rgb(0x1c1a2e) }),
    })
}

fn halfway(Rgb(first): Rgb, Rgb(second): Rgb) -> Rgb {
    let half = |colour: u32| colour >> 1 & 0x7f7f7f;
    Rgb(half(first) + half(second))
}

fn tile(part: TilePart, rank: i32) -> Paint {
    /// Sky blue, green, amber and rose.
    const HUES: [i32; 4] = [245, 155, 78, 2];
    let stretch = (rank * 3 / 100).clamp(0, 2);
    let (from, to) = (HUES[stretch as usize], HUES[stretch as usize + 1]);
    let hue = (from + (to - from) * (rank * 3 - stretch * 100) / 100) as f32;
    // Yellows turn to mud unless they are lighter than the other hues.
    let light = 0.76 + (60.0 - (hue - 102.0).abs()).max(0.0) * 0.002;
    match part {
        TilePart::Side => Paint::solid(oklch(light - 0.2, 0.125, hue)),
        TilePart::Face => Paint {
            is_glossy: true,
            ..Paint::solid(oklch(light, 0.15, hue))
        },
        TilePart::HomeRing => Paint::line(oklch(0.5, 0.09, hue), 2),
        TilePart::Number => Paint::solid(oklch(0.26, 0.05, hue)),
    }
}

/// Few SVG viewers know CSS's `oklch()`. The matrices are those that define Oklab.
fn oklch(light: f32, chroma: f32, hue: f32) -> Rgb {
    const TO_CONES: [[f32; 2]; 3] = [
        [0.39634, 0.21580],
        [-0.10556, -0.06385],
        [-0.08948, -1.29149],
    ];
    const TO_RGB: [[f32; 3]; 3] = [
        [4.07674, -3.30771, 0.23097],
        [-1.26844, 2.60976, -0.34132],
        [-0.00420, -0.70342, 1.70761],
    ];
    let (sine, cosine) = hue.to_radians().sin_cos();
    let [long, medium, short] =
        TO_CONES.map(|[a, b]| (light + chroma * (a * cosine + b * sine)).powi(3));
    let [red, green, blue] = TO_RGB.map(|[l, m, s]| {
        let linear = (l * long + m * medium + s * short).clamp(0.0, 1.0);
        let encoded = if linear < 0.00313 {
            12.92 * linear
        } else {
            1.055 * linear.powf(1.0 / 2.4) - 0.055
        };
        (encoded * 255.0).round() as u32
    });
    Rgb(red << 16 | green << 8 | blue)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn oklch_gives_the_primaries_and_white() {
        assert_eq!(oklch(0.62796, 0.25768, 29.234).to_string(), "#ff0000");
        assert_eq!(oklch(0.45201, 0.31321, 264.052).to_string(), "#0000ff");
        assert_eq!(oklch(1.0, 0.0, 0.0).to_string(), "#ffffff");
    }
}
