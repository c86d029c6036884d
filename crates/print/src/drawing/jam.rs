//! A lot, its exit and its vehicles.

use sidle_protocol::rules::jam::{Axis, Colour, Livery, Lot, RoofMark, Square, Vehicle};

use super::shape::{Drawing, Outline, Part, Point, SQUARE, VehiclePart, corner_of};

const KERB: i32 = 17;
/// How far the road runs on past the squares.
const ROAD: i32 = 38;

/// A layer of a vehicle that faces right.
enum Layer {
    /// The corner, the size and the radius.
    Box(VehiclePart, [i32; 5]),
    Polygon(VehiclePart, &'static [Point]),
}

const CAR: &[Layer] = &[
    Layer::Box(VehiclePart::Tyre, [32, 7, 30, 86, 4]),
    Layer::Box(VehiclePart::Tyre, [138, 7, 30, 86, 4]),
    Layer::Box(VehiclePart::Trim, [122, 6, 11, 88, 3]),
    Layer::Box(VehiclePart::Body, [7, 13, 186, 74, 30]),
    Layer::Box(VehiclePart::Glass, [33, 22, 115, 56, 21]),
    Layer::Polygon(VehiclePart::Pillar, &[[38, 23], [58, 31]]),
    Layer::Polygon(VehiclePart::Pillar, &[[38, 77], [58, 69]]),
    Layer::Polygon(VehiclePart::Pillar, &[[133, 21], [115, 31]]),
    Layer::Polygon(VehiclePart::Pillar, &[[133, 79], [115, 69]]),
    Layer::Polygon(VehiclePart::Pillar, &[[86, 21], [86, 79]]),
    Layer::Box(VehiclePart::Roof, [52, 28, 70, 44, 11]),
    Layer::Polygon(VehiclePart::Crease, &[[156, 33], [178, 38]]),
    Layer::Polygon(VehiclePart::Crease, &[[156, 67], [178, 62]]),
    Layer::Polygon(
        VehiclePart::Lamp,
        &[[172, 18], [183, 24], [189, 34], [178, 28]],
    ),
    Layer::Polygon(
        VehiclePart::Lamp,
        &[[172, 82], [183, 76], [189, 66], [178, 72]],
    ),
    Layer::Polygon(
        VehiclePart::TailLight,
        &[[16, 24], [19, 27], [15, 38], [10, 38]],
    ),
    Layer::Polygon(
        VehiclePart::TailLight,
        &[[16, 76], [19, 73], [15, 62], [10, 62]],
    ),
];

const TRUCK: &[Layer] = &[
    Layer::Box(VehiclePart::Tyre, [24, 5, 29, 90, 4]),
    Layer::Box(VehiclePart::Tyre, [59, 5, 29, 90, 4]),
    Layer::Box(VehiclePart::Tyre, [236, 6, 32, 88, 4]),
    Layer::Box(VehiclePart::Trim, [200, 32, 28, 36, 0]),
    Layer::Box(VehiclePart::Body, [220, 13, 73, 74, 16]),
    Layer::Box(VehiclePart::Glass, [246, 20, 29, 60, 9]),
    Layer::Box(VehiclePart::Roof, [226, 21, 31, 58, 5]),
    Layer::Box(VehiclePart::Lamp, [283, 21, 6, 13, 3]),
    Layer::Box(VehiclePart::Lamp, [283, 66, 6, 13, 3]),
    Layer::Box(VehiclePart::Body, [7, 10, 206, 80, 8]),
    Layer::Box(VehiclePart::Roof, [15, 18, 190, 64, 5]),
    Layer::Polygon(VehiclePart::Crease, &[[34, 25], [34, 75]]),
    Layer::Polygon(VehiclePart::Crease, &[[52, 25], [52, 75]]),
    Layer::Polygon(VehiclePart::Crease, &[[70, 25], [70, 75]]),
    Layer::Polygon(VehiclePart::Crease, &[[150, 25], [150, 75]]),
    Layer::Polygon(VehiclePart::Crease, &[[168, 25], [168, 75]]),
    Layer::Polygon(VehiclePart::Crease, &[[186, 25], [186, 75]]),
    Layer::Box(VehiclePart::TailLight, [6, 19, 4, 13, 0]),
    Layer::Box(VehiclePart::TailLight, [6, 68, 4, 13, 0]),
];

#[rustfmt::skip]
const STAR: &[Point] = &[
    [0, -22], [6, -8], [22, -6], [10, 4], [13, 20], [0, 12], [-13, 20], [-10, 4], [-22, -6], [-6, -8],
];

/// A strip one square wide, in which things are drawn as if they faced right.
#[derive(Clone, Copy)]
struct Strip {
    corner: Point,
    length: i32,
    axis: Axis,
    faces_forwards: bool,
}

impl Strip {
    fn point(self, [along, across]: Point) -> Point {
        let along = if self.faces_forwards {
            along
        } else {
            self.length - along
        };
        let [x, y] = self.corner;
        match self.axis {
            Axis::Flat => [x + along, y + across],
            Axis::Upright => [x + across, y + along],
        }
    }

    fn rounded(self, [along, across, length, width, radius]: [i32; 5]) -> Outline {
        let [left, top] = self.point([along, across]);
        let [right, bottom] = self.point([along + length, across + width]);
        let size = [(right - left).abs(), (bottom - top).abs()];
        Outline::rounded([left.min(right), top.min(bottom)], size, radius)
    }

    fn polygon(self, points: &[Point]) -> Outline {
        Outline::Polygon(points.iter().map(|&point| self.point(point)).collect())
    }
}

pub(super) fn draw(lot: &Lot) -> Drawing {
    let side = lot.side();
    let length = side as i32 * SQUARE;
    let mut drawing = Drawing::new(side, side, ROAD);
    drawing.add(Part::Kerb, Outline::within([0, 0], [length; 2], -KERB, 28));
    drawing.add(Part::Asphalt, Outline::within([0, 0], [length; 2], 0, 12));
    for at in (1..side as i32).map(|line| line * SQUARE) {
        drawing.add(
            Part::BayLine,
            Outline::Polygon(vec![[at, 1], [at, length - 1]]),
        );
        drawing.add(
            Part::BayLine,
            Outline::Polygon(vec![[1, at], [length - 1, at]]),
        );
    }
    add_exit(&mut drawing, lot);
    for square in (0..side * side).filter(|&square| lot.square(square) == Square::Wall) {
        add_wall(&mut drawing, corner_of(square, side));
    }
    for (&vehicle, livery) in lot.vehicles().iter().zip(Livery::all(lot, Colour::Blue)) {
        add_vehicle(&mut drawing, strip_of(lot, vehicle), vehicle, livery);
    }
    drawing
}

fn add_exit(drawing: &mut Drawing, lot: &Lot) {
    let end = lot.side() as i32 * SQUARE;
    let lane = Strip {
        length: end,
        ..strip_of(lot, lot.star().at(0))
    };
    // A post beside a corner would stick out of the kerb's curve.
    let line = usize::from(lot.star().line());
    let posts = [
        (line > 0).then_some(-42),
        (line + 1 < lot.side()).then_some(SQUARE),
    ];
    for post in posts.into_iter().flatten() {
        drawing.add(Part::Post, lane.rounded([end, post, KERB, 42, 0]));
        for at in [post + 2, post + 20] {
            let stripe = [
                [end, at],
                [end + KERB, at + 11],
                [end + KERB, at + 20],
                [end, at + 9],
            ];
            drawing.add(Part::PostStripe, lane.polygon(&stripe));
        }
    }
    drawing.add(
        Part::Asphalt,
        lane.rounded([end - 14, 1, ROAD + 14, SQUARE - 2, 0]),
    );
    let arrow = [[end + 5, 26], [end + 31, 50], [end + 5, 74]];
    drawing.add(Part::Arrow, lane.polygon(&arrow));
}

fn add_wall(drawing: &mut Drawing, [x, y]: Point) {
    drawing.add(Part::Wall, Outline::within([x, y], [SQUARE; 2], 10, 10));
    for [from, to] in [[20, 50], [20, 80], [50, 80]] {
        let stripe = vec![[x + from, y + to], [x + to, y + from]];
        drawing.add(Part::WallStripe, Outline::Polygon(stripe));
    }
}

fn strip_of(lot: &Lot, vehicle: Vehicle) -> Strip {
    Strip {
        corner: [vehicle.column, vehicle.row].map(|it| i32::from(it) * SQUARE),
        length: i32::from(vehicle.length) * SQUARE,
        axis: vehicle.axis,
        // Parked vehicles face both ways, as they do in the app.
        faces_forwards: if vehicle.letter == lot.star().letter {
            lot.exit_sign() > 0
        } else {
            vehicle.letter as u32 % 3 != 1
        },
    }
}

fn add_vehicle(drawing: &mut Drawing, strip: Strip, vehicle: Vehicle, livery: Livery) {
    let (colour, is_starred) = (livery.colour, livery.mark == RoofMark::Star);
    let mut add = |part, outline| {
        drawing.add(
            Part::Vehicle {
                part,
                colour,
                is_starred,
            },
            outline,
        )
    };
    let (layers, roof) = if vehicle.length == 2 {
        (CAR, 87)
    } else {
        (TRUCK, 110)
    };

    let [x, y] = strip.corner;
    let lower = Strip {
        corner: [x + 1, y + 4],
        ..strip
    };
    add(
        VehiclePart::Shadow,
        lower.rounded([5, 6, strip.length - 10, 88, 26]),
    );
    add(
        VehiclePart::Footprint,
        strip.rounded([8, 10, strip.length - 16, 80, 22]),
    );
    for layer in layers {
        match *layer {
            Layer::Box(part, measures) => add(part, strip.rounded(measures)),
            Layer::Polygon(part, points) => add(part, strip.polygon(points)),
        }
    }
    for (part, outline) in roof_mark(livery.mark, strip.point([roof, 50])) {
        add(part, outline);
    }
    // The starred car's letter makes room for its star.
    let along = if is_starred {
        roof + 58
    } else {
        strip.length / 2
    };
    let letter = Outline::Label {
        centre: strip.point([along, 50]),
        size: 54,
        text: vehicle.letter.into(),
    };
    add(VehiclePart::Letter, letter);
}

fn roof_mark(mark: RoofMark, [x, y]: Point) -> Vec<(VehiclePart, Outline)> {
    use VehiclePart::{Mark, Roof};
    let disc = |right: i32, radius: i32| Outline::within([x + right, y], [0, 0], -radius, radius);
    let polygon = |points: &[Point]| {
        Outline::Polygon(
            points
                .iter()
                .map(|[right, down]| [x + right, y + down])
                .collect(),
        )
    };
    match mark {
        RoofMark::Star => vec![(Mark, polygon(STAR))],
        RoofMark::Dot => vec![(Mark, disc(0, 11))],
        RoofMark::Bar => vec![(Mark, Outline::rounded([x - 16, y - 5], [32, 10], 0))],
        RoofMark::Ring => vec![(Mark, disc(0, 15)), (Roof, disc(0, 9))],
        RoofMark::Diamond => vec![(Mark, polygon(&[[0, -16], [14, 0], [0, 16], [-14, 0]]))],
        RoofMark::TwoDots => vec![(Mark, disc(-10, 7)), (Mark, disc(10, 7))],
    }
}
