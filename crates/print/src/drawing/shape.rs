//! What a drawing is made of.

use sidle_protocol::rules::jam::Colour;

pub(crate) const SQUARE: i32 = 100;

pub(crate) type Point = [i32; 2];

pub(crate) struct Drawing {
    /// How far it reaches beyond the squares, whose top left corner is the origin.
    pub(crate) margin: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// From the back to the front.
    pub(crate) shapes: Vec<Shape>,
}

pub(crate) struct Shape {
    pub(crate) part: Part,
    pub(crate) outline: Outline,
}

pub(crate) enum Outline {
    Box {
        corner: Point,
        size: Point,
        radius: i32,
    },
    /// Two points make a line.
    Polygon(Vec<Point>),
    /// Digits or a capital, centred both ways.
    Label {
        centre: Point,
        size: i32,
        text: String,
    },
}

/// What a shape is, from which each medium chooses its ink, or leaves it out.
#[derive(Clone, Copy)]
pub(crate) enum Part {
    Frame,
    Well,
    /// `rank` runs from 0 for the first tile of the goal to 100 for the last.
    Tile {
        part: TilePart,
        rank: i32,
    },
    Kerb,
    Asphalt,
    BayLine,
    Post,
    PostStripe,
    Arrow,
    Wall,
    WallStripe,
    Vehicle {
        part: VehiclePart,
        colour: Colour,
        is_starred: bool,
    },
}

#[derive(Clone, Copy)]
pub(crate) enum TilePart {
    Side,
    Face,
    HomeRing,
    Number,
}

#[derive(Clone, Copy)]
pub(crate) enum VehiclePart {
    /// One outline for the whole vehicle, where a cab and a trailer might pass for two.
    Footprint,
    Shadow,
    Tyre,
    Trim,
    Body,
    Glass,
    Pillar,
    Roof,
    Crease,
    Lamp,
    TailLight,
    Mark,
    Letter,
}

impl Drawing {
    pub(super) fn new(columns: usize, rows: usize, margin: i32) -> Self {
        Self {
            margin,
            width: columns as i32 * SQUARE + 2 * margin,
            height: rows as i32 * SQUARE + 2 * margin,
            shapes: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, part: Part, outline: Outline) {
        self.shapes.push(Shape { part, outline });
    }
}

impl Outline {
    pub(super) fn rounded(corner: Point, size: Point, radius: i32) -> Self {
        Self::Box {
            corner,
            size,
            radius,
        }
    }

    /// A box that lies `inset` inside another.
    pub(super) fn within([x, y]: Point, [width, height]: Point, inset: i32, radius: i32) -> Self {
        let size = [width - 2 * inset, height - 2 * inset];
        Self::rounded([x + inset, y + inset], size, radius)
    }
}

/// The top left corner of a square that is numbered in reading order.
pub(super) fn corner_of(square: usize, columns: usize) -> Point {
    [square % columns, square / columns].map(|it| it as i32 * SQUARE)
}
