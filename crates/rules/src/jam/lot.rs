//! A lot and the slides that are legal in it.

use std::ops::RangeInclusive;

use sidle_words::Text;

use super::{Colour, Slide, Vehicle};
use crate::text::invalid;
use crate::{Direction, Invalid};

/// The sides that a pasted or drawn lot may have.
pub const LOT_SIDES: RangeInclusive<usize> = 4..=7;

/// The edge that the exit is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edge {
    Top,
    Bottom,
    Left,
    Right,
}

impl Edge {
    pub const ALL: [Self; 4] = [Self::Top, Self::Bottom, Self::Left, Self::Right];

    pub fn name(self) -> &'static str {
        ["top", "bottom", "left", "right"][self as usize]
    }

    /// The way a car drives to leave through this edge.
    pub fn outwards(self) -> Direction {
        match self {
            Self::Top => Direction::Up,
            Self::Bottom => Direction::Down,
            Self::Left => Direction::Left,
            Self::Right => Direction::Right,
        }
    }
}

/// What stands on one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Empty,
    Wall,
    Taken(Vehicle),
}

/// Squares are numbered from 0 in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Lot {
    side: u8,
    exit: Edge,
    walls: u64,
    vehicles: Vec<Vehicle>,
    /// Those that were chosen, by letter.
    colours: [Option<Colour>; 26],
}

impl Lot {
    /// Checks a lot. The starred car is `X` if there is one, as on printed cards, or else `A`.
    /// Bit `n` of `walls` is square `n`.
    pub fn new(
        side: usize,
        exit: Edge,
        walls: u64,
        mut vehicles: Vec<Vehicle>,
    ) -> Result<Self, Invalid> {
        if !LOT_SIDES.contains(&side) {
            return Err(invalid!("rules-lot-side", side));
        }
        if walls >> (side * side) != 0 {
            return Err(invalid!("rules-wall"));
        }
        vehicles.sort_by_key(|vehicle| (vehicle.letter != 'X', vehicle.letter));
        let mut taken = walls;
        for (index, vehicle) in vehicles.iter().enumerate() {
            let letter = vehicle.letter;
            if !letter.is_ascii_uppercase() || index > 0 && vehicles[index - 1].letter == letter {
                return Err(invalid!("rules-letters"));
            }
            if !(2..=3).contains(&vehicle.length) {
                let [row, column] = [vehicle.row, vehicle.column].map(|it| usize::from(it) + 1);
                let length = vehicle.length;
                return Err(invalid!("rules-length", letter, row, column, length));
            }
            let far_end = usize::from(vehicle.offset()) + usize::from(vehicle.length);
            if usize::from(vehicle.line()) >= side || far_end > side {
                return Err(invalid!("rules-sticks-out", letter));
            }
            for square in vehicle.squares(side) {
                if taken & 1 << square != 0 {
                    return Err(invalid!("rules-overlaps", letter));
                }
                taken |= 1 << square;
            }
        }
        let star = vehicles
            .first()
            .filter(|vehicle| matches!(vehicle.letter, 'A' | 'X'))
            .ok_or_else(|| invalid!("rules-no-star"))?;
        if star.axis.sign(exit.outwards()).is_none() {
            return Err(invalid!(
                "rules-faces-away",
                letter = star.letter,
                edge = exit
            ));
        }
        Ok(Self {
            side: side as u8,
            exit,
            walls,
            vehicles,
            colours: [None; 26],
        })
    }

    /// The same lot with one vehicle painted, if it has that vehicle.
    pub fn with_colour(mut self, letter: char, colour: Colour) -> Self {
        if self.vehicle(letter).is_some() {
            self.colours[letter as usize - 'A' as usize] = Some(colour);
        }
        self
    }

    /// The same lot in the usual colours.
    pub fn without_colours(&self) -> Self {
        Self {
            colours: [None; 26],
            ..self.clone()
        }
    }

    /// `None` for a vehicle that has its usual colour. [`super::Livery::all`] gives both kinds.
    pub fn chosen_colour(&self, letter: char) -> Option<Colour> {
        *self
            .colours
            .get((letter as usize).checked_sub('A' as usize)?)?
    }

    pub fn side(&self) -> usize {
        self.side.into()
    }

    pub fn exit(&self) -> Edge {
        self.exit
    }

    /// Bit `n` is set if square `n` is a wall.
    pub fn walls(&self) -> u64 {
        self.walls
    }

    /// The starred car first, then the rest by letter. Slides keep this order.
    pub fn vehicles(&self) -> &[Vehicle] {
        &self.vehicles
    }

    pub fn star(&self) -> Vehicle {
        self.vehicles[0]
    }

    pub fn vehicle(&self, letter: char) -> Option<Vehicle> {
        self.vehicles
            .iter()
            .copied()
            .find(|vehicle| vehicle.letter == letter)
    }

    /// Everything outside the lot counts as wall.
    pub fn square(&self, square: usize) -> Square {
        if square >= self.side() * self.side() || self.walls & 1 << square != 0 {
            return Square::Wall;
        }
        let covers = |vehicle: &&Vehicle| vehicle.squares(self.side()).any(|own| own == square);
        self.vehicles
            .iter()
            .find(covers)
            .map_or(Square::Empty, |&vehicle| Square::Taken(vehicle))
    }

    /// The squares from just beyond a vehicle's end to the edge, nearest first; `sign` picks the end.
    pub fn squares_ahead(&self, vehicle: Vehicle, sign: i8) -> impl Iterator<Item = usize> + use<> {
        let side = self.side();
        let mut own = vehicle.squares(side);
        let end = if sign > 0 {
            own.next_back()
        } else {
            own.next()
        };
        let direction = vehicle.axis.direction(sign);
        (1..side).map_while(move |steps| direction.step(end?, steps, side, side))
    }

    /// How far a vehicle can slide each way; it always includes 0.
    pub fn reach(&self, vehicle: Vehicle) -> RangeInclusive<i8> {
        let free = |sign: i8| {
            let ahead = self.squares_ahead(vehicle, sign);
            ahead
                .take_while(|&square| self.square(square) == Square::Empty)
                .count() as i8
        };
        -free(-1)..=free(1)
    }

    /// Every legal slide.
    pub fn slides(&self) -> impl Iterator<Item = Slide> {
        self.vehicles.iter().flat_map(|&vehicle| {
            let distances = self.reach(vehicle).filter(|&by| by != 0);
            distances.map(move |by| Slide {
                vehicle: vehicle.letter,
                by,
            })
        })
    }

    /// The lot after `slide`, or `None` if it is blocked or there is no such vehicle.
    pub fn after(&self, slide: Slide) -> Option<Self> {
        let index = self
            .vehicles
            .iter()
            .position(|vehicle| vehicle.letter == slide.vehicle)?;
        let vehicle = self.vehicles[index];
        if slide.by == 0 || !self.reach(vehicle).contains(&slide.by) {
            return None;
        }
        let mut next = self.clone();
        next.vehicles[index] = vehicle.at(vehicle.offset().checked_add_signed(slide.by)?);
        Some(next)
    }

    /// The sign of a slide that takes the starred car towards the exit.
    pub fn exit_sign(&self) -> i8 {
        match self.exit {
            Edge::Bottom | Edge::Right => 1,
            Edge::Top | Edge::Left => -1,
        }
    }

    /// Whether the starred car touches the exit.
    pub fn is_won(&self) -> bool {
        self.squares_ahead(self.star(), self.exit_sign())
            .next()
            .is_none()
    }
}

/// The key of its variant in a message.
impl From<Edge> for Text {
    fn from(edge: Edge) -> Self {
        edge.name().into()
    }
}
