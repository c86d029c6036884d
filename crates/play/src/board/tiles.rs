//! Turns taps, swipes, arrows and the hovering mouse into pushes.

use sidle_protocol::rules::Direction;
use sidle_protocol::rules::tiles::{Board, Push};
use sidle_words::text;

use super::event::{BoardEvent, Piece};
use super::gesture::Gesture;
use super::view::BoardView;
use crate::context::Context;
use crate::event::{Event, Key};
use crate::words::squares;

/// A click this soon after the mouse moved a tile was aimed at that tile as it was.
const HOVER_ECHO_MS: u64 = 500;

#[derive(Default)]
pub(super) struct Pusher {
    /// The tile that hovering last moved, and when.
    hovered: Option<(u8, u64)>,
    /// Until the mouse has found the gap, it is only crossing the board.
    has_met_gap: bool,
    /// The push that a finger has begun, and how much of a square it has gone.
    pulled: Option<(Push, f32)>,
}

impl Pusher {
    pub(super) fn read(&mut self, event: &Event, board: &Board, cx: &Context) -> Option<Gesture> {
        let now = cx.now.steady_ms;
        let echo = self.hovered.filter(|&(_, at)| now < at + HOVER_ECHO_MS);
        Some(match *event {
            Event::Board(BoardEvent::Tap(Piece::Tile(tile)) | BoardEvent::Swipe(tile, _))
                if echo.is_some_and(|(hovered, _)| hovered == tile) =>
            {
                Gesture::Nothing
            }
            Event::Board(
                BoardEvent::Tap(Piece::Tile(tile)) | BoardEvent::Press(Piece::Tile(tile)),
            ) => push(board, tile, None),
            Event::Board(BoardEvent::Swipe(tile, direction)) => {
                self.pulled = None;
                push(board, tile, Some(direction))
            }
            Event::Board(BoardEvent::Pull(tile, right, down)) => {
                let push = board.push_from(board.square_of(tile)?)?;
                let (rows, columns) = push.direction.offset();
                let along = right * columns as f32 + down * rows as f32;
                self.pulled = along.is_finite().then(|| (push, along.clamp(0.0, 1.0)));
                Gesture::Grasp
            }
            Event::Board(BoardEvent::Hover(0)) => {
                self.has_met_gap = true;
                Gesture::Nothing
            }
            Event::Board(BoardEvent::Hover(tile))
                if cx.profile.settings.move_on_hover && self.has_met_gap =>
            {
                let push = board.push_from(board.square_of(tile)?)?;
                self.hovered = Some((tile, now));
                Gesture::Move(push.into())
            }
            Event::Key(Key::Arrow(direction)) => {
                let push = Push {
                    direction,
                    tiles: 1,
                };
                match board.after(push) {
                    Some(_) => Gesture::Move(push.into()),
                    None => {
                        let reason = text!("tiles-stuck", way = direction);
                        Gesture::Blocked(None, Some(direction), reason)
                    }
                }
            }
            _ => return None,
        })
    }

    pub(super) fn lose_mouse(&mut self) {
        self.has_met_gap = false;
    }

    pub(super) fn end_pull(&mut self) {
        self.pulled = None;
    }

    /// The tiles between the finger and the gap go along.
    pub(super) fn draw(&self, board: &Board, view: &mut BoardView) {
        let Some((push, along)) = self.pulled else {
            return;
        };
        let (rows, columns) = push.direction.offset();
        for square in
            (1..=push.tiles).filter_map(|tiles| board.pushed_square(Push { tiles, ..push }))
        {
            if let Some(tile) = view.piece_mut(Piece::Tile(board.tiles()[square])) {
                tile.drag = Some(along * (rows + columns) as f32);
            }
        }
    }
}

fn push(board: &Board, tile: u8, wanted: Option<Direction>) -> Gesture {
    let reason = match board
        .square_of(tile)
        .and_then(|square| board.push_from(square))
    {
        Some(push) if wanted.is_none_or(|way| way == push.direction) => {
            return Gesture::Move(push.into());
        }
        Some(push) => text!("tile-one-way", tile, way = push.direction),
        None => {
            let place = squares::place(board.gap(), board.width());
            text!("tile-stuck", tile, place)
        }
    };
    Gesture::Blocked(Some(Piece::Tile(tile)), wanted, reason)
}
