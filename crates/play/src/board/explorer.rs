//! Hearing a board without moving anything.

use sidle_protocol::rules::{Direction, Position};
use sidle_words::text;

use super::event::Piece;
use super::view::{BoardView, MarkKind};
use crate::context::Context;
use crate::effect::Sound;
use crate::event::{Event, Key};
use crate::outcome::Outcome;
use crate::seam::Seam;
use crate::words::squares;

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
        let line = |along| {
            squares::line(
                &position.layout().occupants(),
                position.width(),
                square(),
                along,
            )
        };
        match (event, self.cursor) {
            (Event::Escape | Event::Key(Key::Explore), Some(_)) => {
                self.cursor = None;
                cx.say(text!("board-done-exploring"));
            }
            (Event::Key(Key::Explore), None) => {
                cx.say(text!("board-exploring"));
                self.visit(square(), position, cx);
            }
            (&Event::Key(Key::Arrow(direction)), Some(from)) => {
                match direction.step(from, 1, position.width(), position.height()) {
                    Some(square) => self.visit(square, position, cx),
                    None => {
                        cx.sound(Sound::Blocked);
                        cx.say(text!("board-edge"));
                    }
                }
            }
            (Event::Key(Key::ReadRow), _) => {
                cx.say(line(Direction::Right));
            }
            (Event::Key(Key::ReadColumn), _) => {
                cx.say(line(Direction::Down));
            }
            (Event::Key(Key::Blockers), _) => cx.say(position.layout().blockers(square())),
            _ => return Outcome::Ignored,
        }
        Outcome::Done
    }

    /// Ends exploring, and gives the piece that a key now acts on.
    pub(crate) fn choose(&mut self, position: &Position, in_hand: Option<Piece>) -> Option<Piece> {
        (self.cursor.take()).map_or(in_hand, |square| position.layout().piece_on(square))
    }

    pub(crate) fn draw(&self, board: &mut BoardView) {
        board.mark(MarkKind::Cursor, self.cursor.as_slice());
    }

    fn visit(&mut self, square: usize, position: &Position, cx: &mut Context) {
        self.cursor = Some(square);
        let occupant = position.layout().occupants().swap_remove(square);
        cx.say(squares::square(occupant, square, position.width()));
    }
}

/// The square that questions are about.
fn square_of(position: &Position, in_hand: Option<Piece>) -> usize {
    let own = in_hand.and_then(|piece| position.layout().squares_of(piece).first().copied());
    own.unwrap_or_else(|| position.layout().heart())
}
