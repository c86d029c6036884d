//! A lot under construction, and random changes to it.

use rand::Rng;
use sidle_rules::jam::{Axis, Edge, Lot, Vehicle};

use super::spots::{Spots, each};
use crate::dice::below;

/// The letters after the starred car's. `X` would take the star.
const LETTERS: &str = "BCDEFGHIJKLMNOPQRSTUVWYZ";

/// The starred car's length.
const CAR: u8 = 2;

/// Vehicles get their letters only when the layout becomes a lot.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    side: u8,
    exit: Edge,
    /// As bits, eight to a row.
    walls: u64,
    /// The starred car first.
    vehicles: Vec<Vehicle>,
}

impl Layout {
    /// Only the starred car, parked at the exit.
    pub(super) fn parked(side: u8, exit: Edge, lane: u8) -> Self {
        let (axis, offset) = match exit {
            Edge::Top => (Axis::Upright, 0),
            Edge::Bottom => (Axis::Upright, side - CAR),
            Edge::Left => (Axis::Flat, 0),
            Edge::Right => (Axis::Flat, side - CAR),
        };
        Self {
            side,
            exit,
            walls: 0,
            vehicles: vec![unlettered(axis, CAR, lane).at(offset)],
        }
    }

    /// The same lot with its vehicles elsewhere.
    pub(super) fn rearranged(&self, vehicles: Vec<Vehicle>) -> Self {
        Self { vehicles, ..*self }
    }

    pub(super) fn spots(&self) -> Spots {
        Spots::new(
            self.side.into(),
            self.exit,
            self.lot_walls(),
            &self.vehicles,
        )
    }

    /// Every vehicle but the starred car.
    pub(super) fn others(&self) -> &[Vehicle] {
        &self.vehicles[1..]
    }

    pub(super) fn squares_taken(&self) -> u32 {
        self.taken().count_ones()
    }

    /// Whether the same vehicles stand in the same places, in whatever order they came.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        let shared = |vehicle| other.vehicles.contains(vehicle);
        self.vehicles.len() == other.vehicles.len() && self.vehicles.iter().all(shared)
    }

    pub(super) fn without(&self, vehicle: Vehicle) -> Self {
        let rest = self.vehicles.iter().copied().filter(|&one| one != vehicle);
        self.rearranged(rest.collect())
    }

    /// Takes out a random vehicle, but never the starred car.
    pub(super) fn remove_any(&mut self, dice: &mut impl Rng) {
        let others = self.others().len() as u32;
        if others > 0 {
            self.vehicles.remove(1 + below(dice, others) as usize);
        }
    }

    /// Adds a random vehicle without taking more than `most_squares` in all, if one fits. It
    /// tries a truck first `trucks` times in three.
    pub(super) fn add_any(&mut self, dice: &mut impl Rng, most_squares: u32, trucks: u32) -> bool {
        let taken = self.taken();
        let lengths: &[u8] = if below(dice, 3) < trucks {
            &[3, 2]
        } else {
            &[2]
        };
        for &length in lengths {
            if taken.count_ones() + u32::from(length) > most_squares {
                continue;
            }
            if let Some(vehicle) = pick(dice, &self.places(length, taken)) {
                self.vehicles.push(vehicle);
                return true;
            }
        }
        false
    }

    /// The squares that are walls, numbered eight to a row.
    pub(super) fn walls(&self) -> Vec<usize> {
        each(self.walls.into()).collect()
    }

    pub(super) fn without_wall(&self, square: usize) -> Self {
        Self {
            walls: self.walls & !(1 << square),
            ..self.clone()
        }
    }

    /// Walls a random free square outside the starred car's lane, if there is one.
    pub(super) fn add_wall(&mut self, dice: &mut impl Rng) {
        let (star, taken) = (self.vehicles[0], self.taken());
        let across = (0..self.side).filter(|&line| line != star.line());
        let squares = across.flat_map(|line| {
            (0..self.side).map(move |offset| match star.axis {
                Axis::Flat => 8 * line + offset,
                Axis::Upright => 8 * offset + line,
            })
        });
        let free: Vec<u8> = squares.filter(|square| taken >> square & 1 == 0).collect();
        self.walls |= pick(dice, &free).map_or(0, |square| 1 << square);
    }

    /// Letters the vehicles in reading order.
    pub(super) fn into_lot(mut self) -> Lot {
        self.vehicles[1..].sort_by_key(|vehicle| (vehicle.row, vehicle.column));
        for (vehicle, letter) in self.vehicles[1..].iter_mut().zip(LETTERS.chars()) {
            vehicle.letter = letter;
        }
        Lot::new(self.side.into(), self.exit, self.lot_walls(), self.vehicles)
            .expect("vehicles are only ever put on free squares")
    }

    /// Where a new vehicle may go. The starred car keeps its lane to itself, and no line fills
    /// up, since its vehicles could never move.
    fn places(&self, length: u8, taken: u64) -> Vec<Vehicle> {
        let mut room = [[self.side; 7]; 2];
        for vehicle in &self.vehicles {
            room[vehicle.axis as usize][usize::from(vehicle.line())] -= vehicle.length;
        }
        let star = self.vehicles[0];
        room[star.axis as usize][usize::from(star.line())] = 0;
        let mut places = Vec::with_capacity(32);
        for axis in [Axis::Flat, Axis::Upright] {
            for line in (0..self.side).filter(|&line| room[axis as usize][line as usize] > length) {
                let vehicle = unlettered(axis, length, line);
                let along = (0..=self.side - length).map(|offset| vehicle.at(offset));
                places.extend(along.filter(|&place| self.footprint(place) & taken == 0));
            }
        }
        places
    }

    fn taken(&self) -> u64 {
        let footprints = self.vehicles.iter().map(|&one| self.footprint(one));
        footprints.fold(self.walls, |all, one| all | one)
    }

    /// The walls as a lot numbers them.
    fn lot_walls(&self) -> u64 {
        let bit = |square| 1_u64 << (square / 8 * usize::from(self.side) + square % 8);
        each(self.walls.into()).map(bit).sum()
    }

    /// Its squares as bits, eight to a row.
    fn footprint(&self, vehicle: Vehicle) -> u64 {
        let shape: u64 = match vehicle.axis {
            Axis::Flat => 0b111 >> (3 - vehicle.length),
            Axis::Upright => 0x01_01_01 >> (8 * (3 - vehicle.length)),
        };
        shape << (8 * vehicle.row + vehicle.column)
    }
}

/// A vehicle at the start of its line.
fn unlettered(axis: Axis, length: u8, line: u8) -> Vehicle {
    let (row, column) = match axis {
        Axis::Flat => (line, 0),
        Axis::Upright => (0, line),
    };
    Vehicle {
        letter: 'A',
        axis,
        length,
        row,
        column,
    }
}

/// A random one of the choices, if there are any.
pub(super) fn pick<T: Copy>(dice: &mut impl Rng, choices: &[T]) -> Option<T> {
    (!choices.is_empty()).then(|| choices[below(dice, choices.len() as u32) as usize])
}
