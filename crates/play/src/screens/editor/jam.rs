//! A lot that is being drawn. Unlike a `Lot`, it may have no vehicle yet.

use sidle_protocol::rules::jam::{Axis, Colour, Edge, LOT_SIDES, Livery, Lot, Vehicle};
use sidle_words::{Text, text};

use super::event::Edit;
use super::hand::{Hand, Report};
use crate::jam::speech;
use crate::words::squares;

/// X is left out, since a lot would take it for the starred car. Even 7x7 needs only 24.
const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWYZ";

#[derive(Clone)]
pub(super) struct JamSketch {
    pub(super) side: usize,
    walls: u64,
    /// The starred one first, each with its colour if that was chosen. `lot` gives the letters.
    vehicles: Vec<(Vehicle, Option<Colour>)>,
    /// Whether the exit is at the left or the top.
    exits_backwards: bool,
}

impl JamSketch {
    pub(super) fn blank(side: usize) -> Self {
        Self {
            side,
            walls: 0,
            vehicles: Vec::new(),
            exits_backwards: false,
        }
    }

    pub(super) fn of(lot: &Lot) -> Self {
        let painted = |&vehicle: &Vehicle| (vehicle, lot.chosen_colour(vehicle.letter));
        Self {
            side: lot.side(),
            walls: lot.walls(),
            vehicles: lot.vehicles().iter().map(painted).collect(),
            exits_backwards: lot.exit_sign() < 0,
        }
    }

    /// The lot's own text, or else the side and the walls.
    pub(super) fn write(&self) -> String {
        let bare = || format!("{};{}", self.side, self.walls);
        self.lot().map_or_else(bare, |lot| lot.to_string())
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let Some((side, walls)) = text.split_once(';') else {
            return Some(Self::of(&text.parse().ok()?));
        };
        let (side, walls): (usize, u64) = (side.parse().ok()?, walls.parse().ok()?);
        (LOT_SIDES.contains(&side) && walls >> (side * side) == 0).then(|| Self {
            walls,
            ..Self::blank(side)
        })
    }

    pub(super) fn is_blank(&self) -> bool {
        self.walls == 0 && self.vehicles.is_empty()
    }

    /// `None` without a vehicle, or if one is where it can't be.
    pub(super) fn lot(&self) -> Option<Lot> {
        let exit = match (self.vehicles.first()?.0.axis, self.exits_backwards) {
            (Axis::Flat, false) => Edge::Right,
            (Axis::Flat, true) => Edge::Left,
            (Axis::Upright, false) => Edge::Bottom,
            (Axis::Upright, true) => Edge::Top,
        };
        let all = || {
            self.vehicles
                .iter()
                .zip(LETTERS.iter().map(|&it| char::from(it)))
        };
        let lettered = all().map(|(&(vehicle, _), letter)| Vehicle { letter, ..vehicle });
        let mut lot = Lot::new(self.side, exit, self.walls, lettered.collect()).ok()?;
        for (&(_, colour), letter) in all() {
            if let Some(colour) = colour {
                lot = lot.with_colour(letter, colour);
            }
        }
        Some(lot)
    }

    pub(super) fn colours(&self) -> Vec<Colour> {
        let liveries = self.lot().map(|lot| Livery::all(&lot, Colour::Red));
        liveries.iter().flatten().map(|it| it.colour).collect()
    }

    pub(super) fn is_wall(&self, square: usize) -> bool {
        self.walls & 1 << square != 0
    }

    pub(super) fn ground(&self, square: usize) -> Text {
        match self.is_wall(square) {
            true => text!("board-wall"),
            false => text!("board-empty"),
        }
    }

    pub(super) fn vehicle_on(&self, square: usize) -> Option<usize> {
        let mut vehicles = self.vehicles.iter();
        vehicles.position(|(it, _)| it.squares(self.side).any(|own| own == square))
    }

    pub(super) fn edit(&mut self, edit: Edit, hand: &mut Hand) -> Report {
        match (edit, *hand) {
            (Edit::Tap(square), Hand::Moving(index)) => {
                let vehicle = self.vehicles[index].0;
                self.put_over(index, vehicle, [square].into_iter(), hand)
            }
            (Edit::Tap(square), _) => self.tap(square, hand),
            (Edit::Drag(from, to), _) => match self.vehicle_on(from) {
                Some(index) => self.shift(index, from, to, hand),
                None => self.draw(from, to, hand),
            },
            (Edit::Size(side, _), _) => self.resize(side.into(), hand),
            (Edit::Move, Hand::Vehicle(index) | Hand::Moving(index)) => {
                *hand = Hand::Moving(index);
                Ok(text!("editor-tap-its-place"))
            }
            (_, Hand::Vehicle(index) | Hand::Moving(index)) => {
                *hand = Hand::Vehicle(index);
                self.alter(index, edit, hand)
            }
            _ => Err(text!("editor-choose-a-vehicle")),
        }
    }

    fn tap(&mut self, square: usize, hand: &mut Hand) -> Report {
        let held = std::mem::take(hand);
        match (self.vehicle_on(square), held) {
            (Some(index), _) if held == Hand::Vehicle(index) => Ok(text!("editor-let-go")),
            (Some(index), _) => self.hold(index, hand),
            _ if self.is_wall(square) || held == Hand::Square(square) => {
                self.walls ^= 1 << square;
                Ok(squares::square(self.ground(square), square, self.side))
            }
            (None, Hand::Square(from)) if self.spans(from, square) => self.draw(from, square, hand),
            (None, _) => {
                *hand = Hand::Square(square);
                Ok(text!("editor-tap-the-other-end"))
            }
        }
    }

    fn alter(&mut self, index: usize, edit: Edit, hand: &mut Hand) -> Report {
        let vehicle = self.vehicles[index].0;
        match edit {
            Edit::Paint(colour) => self.vehicles[index].1 = Some(colour),
            Edit::Turn => {
                let axis = match vehicle.axis {
                    Axis::Flat => Axis::Upright,
                    Axis::Upright => Axis::Flat,
                };
                let turned = Vehicle { axis, ..vehicle };
                return self.put_over(index, turned, vehicle.squares(self.side), hand);
            }
            Edit::Exit => self.exits_backwards ^= true,
            Edit::Star => {
                self.keep_colours(|sketch| sketch.vehicles.swap(0, index));
                self.face_an_exit();
                return self.hold(0, hand);
            }
            Edit::Remove => {
                let lot = self.lot().ok_or(text!("editor-no-room"))?;
                let vehicle = speech::name(&lot, lot.vehicles()[index]);
                self.keep_colours(|sketch| _ = sketch.vehicles.remove(index));
                *hand = Hand::Empty;
                let heir = (index == 0).then(|| self.face_an_exit()).and(self.lot());
                let heir = heir.map(|lot| text!("editor-star-moves").then(describe(&lot, 0)));
                return Ok(text!("editor-removed", vehicle).then(heir.unwrap_or_default()));
            }
            _ => return Err(text!("editor-not-in-this-game")),
        }
        self.hold(index, hand)
    }

    /// Fails if the vehicle does not fit.
    fn hold(&self, index: usize, hand: &mut Hand) -> Report {
        let lot = self.lot().ok_or(text!("editor-no-room"))?;
        *hand = Hand::Vehicle(index);
        Ok(describe(&lot, index))
    }

    /// How many rows down and columns right one square is from another.
    fn travel(&self, from: usize, to: usize) -> (i8, i8) {
        let (from, to, side) = (from as i8, to as i8, self.side as i8);
        (to / side - from / side, to % side - from % side)
    }

    /// Whether one vehicle could have its ends on these squares.
    fn spans(&self, from: usize, to: usize) -> bool {
        let (down, right) = self.travel(from, to);
        down * right == 0 && (down + right).abs() <= 2
    }

    /// A stroke that strays or goes too far draws the longest vehicle that fits along it.
    fn draw(&mut self, from: usize, to: usize, hand: &mut Hand) -> Report {
        let (down, right) = self.travel(from, to);
        let (axis, by) = match right.abs() >= down.abs() {
            true => (Axis::Flat, right),
            false => (Axis::Upright, down),
        };
        let index = self.vehicles.len();
        for length in (2..=by.unsigned_abs().min(2) + 1).rev() {
            let vehicle = self.starting_on(
                from,
                Vehicle {
                    letter: 'A',
                    axis,
                    length,
                    row: 0,
                    column: 0,
                },
            );
            let behind = if by < 0 { length - 1 } else { 0 };
            self.vehicles
                .push((vehicle.at(vehicle.offset() - behind), None));
            if index == 0 {
                self.face_an_exit();
            }
            if let Ok(report) = self.hold(index, hand) {
                return Ok(report);
            }
            self.vehicles.pop();
        }
        Err(text!("editor-no-room"))
    }

    fn shift(&mut self, index: usize, from: usize, to: usize, hand: &mut Hand) -> Report {
        let (down, right) = self.travel(from, to);
        let vehicle = &mut self.vehicles[index].0;
        let row = vehicle.row.checked_add_signed(down);
        let place = row.zip(vehicle.column.checked_add_signed(right));
        (vehicle.row, vehicle.column) = place.ok_or(text!("editor-no-room"))?;
        self.hold(index, hand)
    }

    /// Puts a vehicle in the first place where it fits and covers one of `squares`.
    fn put_over(
        &mut self,
        index: usize,
        vehicle: Vehicle,
        squares: impl Iterator<Item = usize>,
        hand: &mut Hand,
    ) -> Report {
        for square in squares {
            let vehicle = self.starting_on(square, vehicle);
            for behind in 0..vehicle.length.min(vehicle.offset() + 1) {
                self.vehicles[index].0 = vehicle.at(vehicle.offset() - behind);
                if let Ok(report) = self.hold(index, hand) {
                    return Ok(report);
                }
            }
        }
        Err(text!("editor-no-room"))
    }

    fn starting_on(&self, square: usize, vehicle: Vehicle) -> Vehicle {
        Vehicle {
            row: (square / self.side) as u8,
            column: (square % self.side) as u8,
            ..vehicle
        }
    }

    /// Whatever still fits stays where it is.
    fn resize(&mut self, side: usize, hand: &mut Hand) -> Report {
        if !LOT_SIDES.contains(&side) {
            return Err(text!("editor-no-such-size"));
        }
        let old = self.clone();
        let fits = |square: usize| square / old.side < side && square % old.side < side;
        let walls = (0..old.side * old.side).filter(|&it| old.is_wall(it) && fits(it));
        self.keep_colours(|sketch| {
            sketch.side = side;
            sketch.walls = walls.fold(0, |all, it| {
                all | 1 << (it / old.side * side + it % old.side)
            });
            (sketch.vehicles).retain(|(it, _)| it.squares(old.side).all(fits));
        });
        *hand = Hand::Empty;
        let vehicles = old.vehicles.len() - self.vehicles.len();
        Ok(text!("editor-resized", side, vehicles))
    }

    /// The right or the bottom, unless the starred car is there already.
    fn face_an_exit(&mut self) {
        let is_at_the_end =
            |(star, _): &(Vehicle, _)| usize::from(star.offset() + star.length) == self.side;
        self.exits_backwards = self.vehicles.first().is_some_and(is_at_the_end);
    }

    /// The usual colours go by order, so a change of order would repaint the other vehicles.
    fn keep_colours(&mut self, reorder: impl FnOnce(&mut Self)) {
        let (old, old_colours) = (self.clone(), self.colours());
        reorder(self);
        for (index, shown) in self.colours().into_iter().enumerate().skip(1) {
            let (vehicle, chosen) = &mut self.vehicles[index];
            let was = old.vehicles.iter().position(|(it, _)| it == vehicle);
            let was = was
                .filter(|&place| place > 0)
                .map(|place| old_colours[place]);
            *chosen = chosen.or(was.filter(|&was| was != shown));
        }
    }
}

/// By its place among the lot's vehicles.
fn describe(lot: &Lot, index: usize) -> Text {
    let own = lot.vehicles()[index];
    let (vehicle, place) = (speech::name(lot, own), speech::place(own));
    let colour = lot.chosen_colour(own.letter).unwrap_or(Colour::Red).name();
    match index {
        0 => text!("editor-starred", vehicle, colour, place, edge = lot.exit()),
        _ => text!("board-square", occupant = vehicle, place),
    }
}
