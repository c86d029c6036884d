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
        Colour::Red if is_starred => [0xf5283a, 0xd8142a, 0xffffff],
        Colour::Red => [0xb9625f, 0xcf8783, 0x74342f],
        Colour::Blue if is_starred => [0x1673ff, 0x0b5be0, 0xffffff],
        Colour::Blue => [0x6287bd, 0x89a7d3, 0x34517c],
        Colour::Green => [0x6fab86, 0x91c4a4, 0x3f7356],
        Colour::Yellow => [0xd8c574, 0xe8dba0, 0x8f7f3c],
        Colour::Purple => [0x9a88c6, 0xb6a8da, 0x5f4f8c],
        Colour::Orange => [0xd69d6c, 0xe6ba93, 0x8f5f36],
        Colour::White => [0xcfd3dc, 0xe4e7ed, 0x7c8292],
        Colour::Pink => [0xd4a0ba, 0xe4bed1, 0x8f5c77],
        Colour::Brown => [0x97775d, 0xb3967e, 0x5a4330],
        Colour::Lime => [0xaac57c, 0xc4d9a0, 0x6a8343],
        Colour::Teal => [0x6ab0b7, 0x93c9ce, 0x3a7278],
        Colour::Grey => [0x868c99, 0xa5aab5, 0x545a68],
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
