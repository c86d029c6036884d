//! Turns taps, swipes, drags and keys into moves.

use std::ops::RangeInclusive;

use sidle_protocol::rules::jam::{Lot, Slide, Vehicle};
use sidle_protocol::rules::tiles::{Board, Push};
use sidle_protocol::rules::{Direction, Position};

use super::{App, Screen};
use crate::game::Drag;
use crate::view::Bump;
use crate::words::{self, capitalised};
use crate::{Effect, Focus, Key, Piece};

/// What the player is touching. None of it enters the history.
#[derive(Default)]
pub(crate) struct Hand {
    pub(crate) held: Option<char>,
    pub(crate) drag: Option<Drag>,
    pub(crate) focused: Option<Piece>,
    /// The square being explored.
    pub(crate) cursor: Option<usize>,
    /// The board was won here and now, as opposed to being come back to.
    pub(crate) has_just_won: bool,
    pub(crate) bump: Option<Bump>,
    pub(crate) typing_fault: Option<String>,
    /// When the box for typing moves was opened.
    pub(super) typing_since_ms: Option<u64>,
}

impl Hand {
    pub(super) fn is_busy(&self) -> bool {
        self.held.is_some() || self.drag.is_some() || self.cursor.is_some()
    }
}

impl App {
    fn live_board(&self) -> Option<Board> {
        match self.position() {
            Some(&Position::Tiles(board)) if self.accepts_moves() => Some(board),
            _ => None,
        }
    }

    fn live_lot(&self) -> Option<&Lot> {
        match self.position() {
            Some(Position::Jam(lot)) if self.accepts_moves() => Some(lot),
            _ => None,
        }
    }

    pub(crate) fn live_vehicle(&self, letter: char) -> Option<(&Lot, Vehicle)> {
        self.live_lot()
            .and_then(|lot| Some((lot, lot.vehicle(letter)?)))
    }

    /// How far a vehicle can go each way before an obstacle or the budget stops it.
    pub(crate) fn reach(&self, lot: &Lot, vehicle: Vehicle) -> RangeInclusive<i8> {
        let affordable = self
            .run()
            .and_then(|run| i8::try_from(run.moves_left()).ok())
            .unwrap_or(i8::MAX);
        let (back, forth) = lot.reach(vehicle).into_inner();
        back.max(-affordable)..=forth.min(affordable)
    }

    pub(super) fn tap(&mut self, piece: Piece) {
        match piece {
            Piece::Vehicle(letter)
                if self.run().is_some() && self.live_vehicle(letter).is_some() =>
            {
                self.hand.held = Some(letter);
                self.slide_held(1);
            }
            _ => self.press(piece),
        }
    }

    pub(super) fn press(&mut self, piece: Piece) {
        match piece {
            Piece::Tile(tile) => self.push_tile(tile, None),
            Piece::Vehicle(letter) if self.hand.held == Some(letter) => self.let_go(),
            Piece::Vehicle(letter) => self.hold(letter),
        }
    }

    pub(super) fn swipe(&mut self, tile: u8, direction: Direction) {
        self.push_tile(tile, Some(direction));
    }

    pub(super) fn hover(&mut self, tile: u8) {
        let push = self
            .live_board()
            .and_then(|board| board.push_from(board.square_of(tile)?));
        if let Some(push) = push.filter(|_| self.settings.move_on_hover && !self.is_working()) {
            self.play(push.into());
        }
    }

    fn push_tile(&mut self, tile: u8, wanted: Option<Direction>) {
        let Some(board) = self.live_board() else {
            return;
        };
        let push = board
            .square_of(tile)
            .and_then(|square| board.push_from(square));
        let push = push.filter(|push| wanted.is_none_or(|direction| direction == push.direction));
        if !push.is_some_and(|push| self.play(push.into())) {
            self.refuse(
                Some(Piece::Tile(tile)),
                wanted,
                words::tiles::refusal(&board, tile),
            );
        }
    }

    fn hold(&mut self, letter: char) {
        if let Some((lot, vehicle)) = self.live_vehicle(letter) {
            let (name, freedom) = (
                words::jam::name(lot, vehicle),
                words::jam::freedom(lot, vehicle),
            );
            self.say(format!("Holding the {name}, which {freedom}."));
            self.hand.held = Some(letter);
        }
    }

    pub(super) fn hold_next(&mut self) {
        if let Some(letter) = self.vehicle_beside(self.hand.held, 1) {
            self.hold(letter);
        }
    }

    /// Ends the innermost of a drag, exploring, holding and a hint.
    pub(super) fn let_go(&mut self) {
        if self.hand.drag.take().is_some() {
            self.say("Drag cancelled.");
        } else if self.hand.cursor.take().is_some() {
            self.say("Back to playing.");
        } else if self.hand.held.take().is_some() {
            self.say("Released.");
        } else {
            self.help.hint = None;
        }
    }

    pub(super) fn slide_held(&mut self, by: i8) {
        let Some((lot, vehicle)) = self.hand.held.and_then(|letter| self.live_vehicle(letter))
        else {
            return;
        };
        if by != 0 && self.reach(lot, vehicle).contains(&by) {
            self.play(
                Slide {
                    vehicle: vehicle.letter,
                    by,
                }
                .into(),
            );
        } else {
            self.bump_vehicle(vehicle.letter, by.signum());
        }
    }

    pub(super) fn slide_and_release(&mut self, by: i8) {
        self.slide_held(by);
        if let Some(letter) = self.hand.held.take() {
            self.outbox
                .push(Effect::Focus(Focus::Piece(Piece::Vehicle(letter))));
        }
    }

    fn bump_vehicle(&mut self, letter: char, sign: i8) {
        if let Some((lot, vehicle)) = self.live_vehicle(letter) {
            let name = capitalised(&words::jam::name(lot, vehicle));
            let reason = format!("{name}. {}", words::jam::obstacle(lot, vehicle, sign));
            self.refuse(
                Some(Piece::Vehicle(letter)),
                Some(vehicle.axis.direction(sign)),
                reason,
            );
        }
    }

    pub(super) fn drag(&mut self, letter: char, finger: f32) {
        let Some(reach) = self
            .live_vehicle(letter)
            .map(|(lot, vehicle)| self.reach(lot, vehicle))
        else {
            return;
        };
        self.end_playback();
        let mut drag = self
            .hand
            .drag
            .filter(|drag| drag.vehicle == letter)
            .unwrap_or(Drag::new(letter));
        if drag.follow(finger, reach) {
            self.bump_vehicle(letter, if finger < 0.0 { -1 } else { 1 });
        }
        self.hand.drag = Some(drag);
        // On a budget a tap costs a move, so a drag is the free way to choose a vehicle.
        self.hand.held = self.run().map(|_| letter);
    }

    pub(super) fn drop_vehicle(&mut self) {
        if let Some(drag) = self.hand.drag.take() {
            self.play(
                Slide {
                    vehicle: drag.vehicle,
                    by: drag.squares_taken(),
                }
                .into(),
            );
        }
    }

    pub(super) fn note_focus(&mut self, piece: Option<Piece>) {
        self.hand.focused = piece;
        if let Some(Piece::Vehicle(letter)) = piece {
            self.hand.held.take_if(|held| *held != letter);
        }
    }

    pub(super) fn key(&mut self, key: Key) {
        match key {
            Key::Arrow(direction) if self.hand.cursor.is_some() => self.move_cursor(direction),
            Key::Arrow(direction) => self.arrow(direction),
            Key::Act if self.is_step_done() => self.next_step(),
            Key::Act if matches!(self.screen, Screen::Review(_)) => self.next_mistake(),
            Key::Act => {
                let piece = self.piece_in_hand();
                self.hand.cursor = None;
                if let Some(piece) = piece {
                    self.outbox.push(Effect::Focus(Focus::Piece(piece)));
                    self.press(piece);
                }
            }
            Key::Explore => self.toggle_exploring(),
            Key::ReadRow => self.read_line(Direction::Right),
            Key::ReadColumn => self.read_line(Direction::Down),
            Key::Blockers => self.tell_blockers(),
            Key::Status => self.tell_status(),
        }
    }

    fn arrow(&mut self, direction: Direction) {
        let sign = if matches!(direction, Direction::Left | Direction::Up) {
            -1
        } else {
            1
        };
        if matches!(self.screen, Screen::Review(_)) {
            self.walk(sign);
        } else if self.live_board().is_some() {
            if !self.play(
                Push {
                    direction,
                    tiles: 1,
                }
                .into(),
            ) {
                self.refuse(
                    None,
                    Some(direction),
                    format!("No tile can move {}.", direction.name()),
                );
            }
        } else if self.hand.held.is_some() {
            self.slide_held(sign);
        } else {
            let focused = match self.hand.focused {
                Some(Piece::Vehicle(letter)) => Some(letter),
                _ => None,
            };
            self.hand.focused = self.vehicle_beside(focused, sign).map(Piece::Vehicle);
            if let Some(piece) = self.hand.focused {
                self.outbox.push(Effect::Focus(Focus::Piece(piece)));
            }
        }
    }

    /// The next or previous vehicle in document order, going round; from nowhere, the starred car.
    fn vehicle_beside(&self, from: Option<char>, sign: i8) -> Option<char> {
        let vehicles = self.live_lot()?.vehicles();
        let place = vehicles
            .iter()
            .position(|vehicle| Some(vehicle.letter) == from);
        let beside = place.map_or(0, |place| {
            (place + vehicles.len()).saturating_add_signed(sign.into())
        });
        Some(vehicles[beside % vehicles.len()].letter)
    }
}
