//! Hearing a board without moving anything.

use sidle_protocol::rules::jam::Square;
use sidle_protocol::rules::{Direction, Position};

use crate::context::Context;
use crate::event::{Event, Key, Piece, Sound};
use crate::game::squares_of;
use crate::outcome::Outcome;
use crate::view::{BoardView, MarkKind};
use crate::words;

#[derive(Default)]
pub(crate) struct Explorer {
    /// The square being explored.
    cursor: Option<usize>,
}

impl Explorer {
    pub(crate) fn is_exploring(&self) -> bool {
        self.cursor.is_some()
    }

    /// `in_hand` is the piece that is held or has the focus.
    pub(crate) fn handle(
        &mut self,
        event: &Event,
        position: &Position,
        in_hand: Option<Piece>,
        cx: &mut Context,
    ) -> Outcome {
        let square = || self.cursor.unwrap_or_else(|| square_of(position, in_hand));
        match (event, self.cursor) {
            (Event::Escape | Event::Key(Key::Explore), Some(_)) => {
                self.cursor = None;
                cx.say(words::board::DONE_EXPLORING);
            }
            (Event::Key(Key::Explore), None) => {
                cx.say(words::board::EXPLORING);
                self.visit(square(), position, cx);
            }
            (&Event::Key(Key::Arrow(direction)), Some(from)) => {
                match direction.step(from, 1, position.width(), position.height()) {
                    Some(square) => self.visit(square, position, cx),
                    None => {
                        cx.sound(Sound::Blocked);
                        cx.say(words::board::EDGE);
                    }
                }
            }
            (Event::Key(Key::ReadRow), _) => {
                cx.say(words::board::line(position, square(), Direction::Right));
            }
            (Event::Key(Key::ReadColumn), _) => {
                cx.say(words::board::line(position, square(), Direction::Down));
            }
            (Event::Key(Key::Blockers), _) => cx.say(blockers(position, square())),
            _ => return Outcome::Ignored,
        }
        Outcome::Done
    }

    /// Ends exploring, and gives the piece that a key now acts on.
    pub(crate) fn choose(&mut self, position: &Position, in_hand: Option<Piece>) -> Option<Piece> {
        (self.cursor.take()).map_or(in_hand, |square| piece_on(position, square))
    }

    pub(crate) fn draw(&self, board: &mut BoardView) {
        board.mark(MarkKind::Cursor, self.cursor.as_slice());
    }

    fn visit(&mut self, square: usize, position: &Position, cx: &mut Context) {
        self.cursor = Some(square);
        cx.say(words::board::square(position, square));
    }
}

/// The square that questions are about: failing all else, the gap or the starred car's.
fn square_of(position: &Position, in_hand: Option<Piece>) -> usize {
    let heart = match position {
        Position::Tiles(_) => Piece::Tile(0),
        Position::Jam(lot) => Piece::Vehicle(lot.star().letter),
    };
    let pieces = in_hand.into_iter().chain([heart]);
    let mut squares = pieces.flat_map(|piece| squares_of(position, piece));
    squares.next().unwrap_or_default()
}

fn piece_on(position: &Position, square: usize) -> Option<Piece> {
    match position {
        Position::Tiles(board) => {
            let tile = board.tiles().get(square).filter(|&&tile| tile > 0);
            tile.copied().map(Piece::Tile)
        }
        Position::Jam(lot) => match lot.square(square) {
            Square::Taken(vehicle) => Some(Piece::Vehicle(vehicle.letter)),
            Square::Empty | Square::Wall => None,
        },
    }
}

fn blockers(position: &Position, square: usize) -> String {
    match position {
        Position::Tiles(_) => words::board::overview(position),
        Position::Jam(lot) => match lot.square(square) {
            Square::Taken(vehicle) => words::jam::obstacles(lot, vehicle),
            Square::Empty | Square::Wall => words::jam::NO_VEHICLE_HERE.to_owned(),
        },
    }
}
