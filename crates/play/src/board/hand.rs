//! What the player is touching. None of it enters the history.

use sidle_protocol::rules::Position;

use super::event::{BoardEvent, Piece};
use super::explorer::Explorer;
use super::gesture::Gesture;
use super::jam::{Grip, Room};
use super::tiles::Pusher;
use super::view::{BoardView, Bump, Nudger};
use crate::context::Context;
use crate::effect::{Focus, Sound};
use crate::event::{Event, Key};
use crate::outcome::Outcome;

#[derive(Default)]
pub(super) struct Hand {
    focused: Option<Piece>,
    explorer: Explorer,
    pusher: Pusher,
    grip: Grip,
    bump: Option<Bump>,
    knocks: u32,
}

impl Hand {
    /// Whether Escape has something to let go of.
    pub(super) fn is_busy(&self) -> bool {
        self.grip.is_busy() || self.explorer.is_exploring()
    }

    /// The events that move nothing, and so work on any board.
    pub(super) fn look(&mut self, event: &Event, position: &Position, cx: &mut Context) -> Outcome {
        match *event {
            Event::Board(BoardEvent::Focused(piece)) => {
                self.focused = piece;
                if let Some(Piece::Vehicle(letter)) = piece {
                    self.grip.keep_only(letter);
                }
            }
            Event::Board(BoardEvent::DragLost) => self.end_drag(),
            _ => return self.explorer.handle(event, position, self.piece(), cx),
        }
        Outcome::Done
    }

    /// A blocked push costs nothing, but is seen and heard.
    pub(super) fn read(
        &mut self,
        event: &Event,
        position: &Position,
        moves_left: Option<u32>,
        cx: &mut Context,
    ) -> Option<Gesture> {
        if *event == Event::Key(Key::Act) {
            let piece = self.explorer.choose(position, self.piece())?;
            cx.focus(Focus::Piece(piece));
            return self.read(
                &Event::Board(BoardEvent::Press(piece)),
                position,
                moves_left,
                cx,
            );
        }
        let gesture = match position {
            Position::Tiles(board) => self.pusher.read(event, board, cx)?,
            Position::Jam(lot) => {
                (self.grip).read(event, Room { lot, moves_left }, &mut self.focused, cx)?
            }
        };
        self.knocks += u32::from(matches!(gesture, Gesture::Move(_) | Gesture::Blocked(..)));
        if let Gesture::Blocked(piece, direction, ref reason) = gesture {
            // Alternating restarts the animation when the same push is refused again.
            let is_odd = self.bump.is_none_or(|bump| !bump.is_odd);
            self.bump = Some(Bump {
                piece,
                direction,
                is_odd,
            });
            cx.sound(Sound::Blocked);
            cx.say(reason.clone());
        }
        Some(gesture)
    }

    pub(super) fn end_drag(&mut self) {
        self.grip.end_drag();
        self.pusher.end_pull();
    }

    /// The player has turned to a button or a dialog.
    pub(super) fn leave_board(&mut self) {
        self.end_drag();
        self.pusher.lose_mouse();
    }

    pub(super) fn note_move(&mut self) {
        self.end_drag();
        self.bump = None;
    }

    pub(super) fn let_go(&mut self) {
        self.grip = Grip::default();
    }

    pub(super) fn draw(&self, position: &Position, moves_left: Option<u32>, board: &mut BoardView) {
        self.explorer.draw(board);
        let bumped = self.bump.and_then(|bump| bump.piece);
        match bumped.and_then(|piece| board.piece_mut(piece)) {
            Some(piece) => piece.bump = self.bump,
            None => board.bump = self.bump,
        }
        board.knocks = self.knocks;
        match position {
            _ if !board.is_live => {}
            Position::Tiles(tiles) => self.pusher.draw(tiles, board),
            Position::Jam(lot) => self.grip.draw(Room { lot, moves_left }, board),
        }
    }

    pub(super) fn nudger(&self, position: &Position) -> Option<Nudger> {
        match position {
            Position::Tiles(_) => None,
            Position::Jam(lot) => Some(self.grip.nudger(lot)),
        }
    }

    fn piece(&self) -> Option<Piece> {
        self.grip.held().or(self.focused)
    }
}
