//! Turns taps, drags and arrows into slides.

use std::ops::RangeInclusive;

use sidle_protocol::rules::Direction;
use sidle_protocol::rules::jam::{Axis, Lot, Slide, Vehicle};
use sidle_words::text;

use super::event::{BoardEvent, Piece};
use super::gesture::Gesture;
use super::view::{BoardView, Nudger, Spot};
use crate::context::Context;
use crate::effect::Focus;
use crate::event::{Event, Key};
use crate::jam::{Drag, speech};
use crate::view::Action;

/// The vehicle that is held or dragged.
#[derive(Default)]
pub(super) struct Grip {
    held: Option<char>,
    drag: Option<Drag>,
}

/// A lot, and the moves that a budget leaves for it.
#[derive(Clone, Copy)]
pub(super) struct Room<'a> {
    pub(super) lot: &'a Lot,
    pub(super) moves_left: Option<u32>,
}

impl Grip {
    pub(super) fn held(&self) -> Option<Piece> {
        self.held.map(Piece::Vehicle)
    }

    pub(super) fn is_busy(&self) -> bool {
        self.held.is_some() || self.drag.is_some()
    }

    pub(super) fn end_drag(&mut self) {
        self.drag = None;
    }

    /// Moving the focus to another vehicle lets go of this one.
    pub(super) fn keep_only(&mut self, letter: char) {
        self.held.take_if(|held| *held != letter);
    }

    pub(super) fn read(
        &mut self,
        event: &Event,
        room: Room,
        focused: &mut Option<Piece>,
        cx: &mut Context,
    ) -> Option<Gesture> {
        let lot = room.lot;
        let held = self.held.and_then(|letter| lot.vehicle(letter));
        Some(match *event {
            Event::Escape if self.drag.take().is_some() => {
                cx.say(text!("jam-drag-cancelled"));
                Gesture::Nothing
            }
            Event::Escape => self.release(cx)?,
            Event::Board(BoardEvent::Tap(Piece::Vehicle(letter))) if room.moves_left.is_some() => {
                let vehicle = lot.vehicle(letter)?;
                self.held = Some(letter);
                room.slide(vehicle, 1)
            }
            Event::Board(
                BoardEvent::Tap(Piece::Vehicle(letter)) | BoardEvent::Press(Piece::Vehicle(letter)),
            ) => {
                if self.held == Some(letter) {
                    self.release(cx)?
                } else {
                    self.hold(lot, lot.vehicle(letter)?, cx)
                }
            }
            Event::Board(BoardEvent::HoldNext) => self.hold(lot, beside(lot, self.held(), 1), cx),
            Event::Board(BoardEvent::Nudge(sign)) => room.slide(held?, sign),
            Event::Board(BoardEvent::SlideHeld(by)) => {
                cx.focus(Focus::Piece(Piece::Vehicle(self.held.take()?)));
                room.slide(held?, by)
            }
            Event::Board(BoardEvent::Drag(letter, finger)) => {
                self.drag(room, lot.vehicle(letter)?, finger)
            }
            Event::Board(BoardEvent::Drop) => {
                let drag = self.drag.take()?;
                match drag.squares_taken() {
                    0 => Gesture::Nothing,
                    by => room.slide(lot.vehicle(drag.vehicle)?, by),
                }
            }
            Event::Key(Key::Arrow(direction)) => {
                let is_back = matches!(direction, Direction::Left | Direction::Up);
                let sign = if is_back { -1 } else { 1 };
                if let Some(vehicle) = held {
                    return Some(room.slide(vehicle, sign));
                }
                let next = Piece::Vehicle(beside(lot, *focused, sign).letter);
                cx.focus(Focus::Piece(*focused.insert(next)));
                Gesture::Nothing
            }
            _ => return None,
        })
    }

    pub(super) fn draw(&self, room: Room, board: &mut BoardView) {
        if let Some(drag) = self.drag
            && let Some(piece) = board.piece_mut(Piece::Vehicle(drag.vehicle))
        {
            piece.drag = Some(drag.offset);
        }
        let Some(vehicle) = self.held.and_then(|letter| room.lot.vehicle(letter)) else {
            return;
        };
        if let Some(piece) = board.piece_mut(Piece::Vehicle(vehicle.letter)) {
            piece.is_held = true;
            piece.label = text!("board-held", label = &piece.label);
        }
        let spot = |by: i8| {
            let steps = usize::from(by.unsigned_abs()).checked_sub(1)?;
            let square = room.lot.squares_ahead(vehicle, by).nth(steps)?;
            let label = text!("vehicle-spot", travel = speech::travel(vehicle, by));
            Some(Spot { square, by, label })
        };
        if room.moves_left.is_none() {
            board.spots = room.reach(vehicle).filter_map(spot).collect();
        }
    }

    pub(super) fn nudger(&self, lot: &Lot) -> Nudger {
        let held = self.held.and_then(|letter| lot.vehicle(letter));
        let nudge = |sign: i8| {
            let direction = held.map_or(Axis::Flat, |it| it.axis).direction(sign);
            let action = Action::new(
                text!("button-nudge", way = direction),
                BoardEvent::Nudge(sign),
            );
            (direction, action.when(held.is_some()))
        };
        let name = held.map(|vehicle| text!("capital", words = speech::name(lot, vehicle)));
        Nudger {
            back: nudge(-1),
            choose: Action::new(
                name.unwrap_or(text!("button-choose-vehicle")),
                BoardEvent::HoldNext,
            ),
            forth: nudge(1),
        }
    }

    fn hold(&mut self, lot: &Lot, vehicle: Vehicle, cx: &mut Context) -> Gesture {
        self.held = Some(vehicle.letter);
        let [back, forth] = speech::freedom(lot, vehicle);
        let vehicle = speech::name(lot, vehicle);
        cx.say(text!("vehicle-holding", vehicle, back, forth));
        Gesture::Grasp
    }

    fn release(&mut self, cx: &mut Context) -> Option<Gesture> {
        self.held.take()?;
        cx.say(text!("jam-released"));
        Some(Gesture::Nothing)
    }

    fn drag(&mut self, room: Room, vehicle: Vehicle, finger: f32) -> Gesture {
        self.drag.take_if(|drag| drag.vehicle != vehicle.letter);
        // On a budget a tap costs a move, so a drag is the free way to choose a vehicle.
        self.held = room.moves_left.map(|_| vehicle.letter);
        let drag = self.drag.get_or_insert(Drag::new(vehicle.letter));
        if drag.follow(finger, room.reach(vehicle)) {
            room.blocked(vehicle, if finger < 0.0 { -1 } else { 1 })
        } else {
            Gesture::Grasp
        }
    }
}

impl Room<'_> {
    /// How far a vehicle can go each way before an obstacle or the budget stops it.
    fn reach(self, vehicle: Vehicle) -> RangeInclusive<i8> {
        let affordable = self.moves_left.and_then(|left| i8::try_from(left).ok());
        let affordable = affordable.unwrap_or(i8::MAX);
        let (back, forth) = self.lot.reach(vehicle).into_inner();
        back.max(-affordable)..=forth.min(affordable)
    }

    fn slide(self, vehicle: Vehicle, by: i8) -> Gesture {
        if by != 0 && self.reach(vehicle).contains(&by) {
            let vehicle = vehicle.letter;
            Gesture::Move(Slide { vehicle, by }.into())
        } else {
            self.blocked(vehicle, by.signum())
        }
    }

    fn blocked(self, vehicle: Vehicle, sign: i8) -> Gesture {
        Gesture::Blocked(
            Some(Piece::Vehicle(vehicle.letter)),
            Some(vehicle.axis.direction(sign)),
            speech::obstacles(self.lot, vehicle, &[sign]),
        )
    }
}

/// The next or previous vehicle in document order, going round; from nowhere, the starred car.
fn beside(lot: &Lot, from: Option<Piece>, sign: i8) -> Vehicle {
    let vehicles = lot.vehicles();
    let place = (vehicles.iter()).position(|it| Some(Piece::Vehicle(it.letter)) == from);
    let beside = |place: usize| (place + vehicles.len()).saturating_add_signed(sign.into());
    vehicles[place.map_or(0, beside) % vehicles.len()]
}
