//! The tiles of a frame.

use sidle_protocol::rules::jam::{Axis, Colour};
use sidle_protocol::rules::tiles::{Board, Goal};
use sidle_protocol::rules::{Direction, Move, write_moves};

use crate::board::{BoardView, Face, Ground, Piece, PieceView};
use crate::seam::{Pieces, Speech};

impl Pieces for Board {
    fn view(&self, _: Colour) -> BoardView {
        let (width, gap) = (self.width(), self.gap());
        let piece = |tile: u8| {
            let (square, home) = (self.square_of(tile)?, self.home_of(tile)?);
            let axis = if square / width == gap / width {
                Axis::Flat
            } else {
                Axis::Upright
            };
            let (piece, label) = (Piece::Tile(tile), super::speech::label(self, square));
            Some(PieceView::new(
                piece,
                square,
                axis,
                label,
                Face::Tile { home },
            ))
        };
        let gap_home = self.home_of(0).unwrap_or(gap);
        BoardView {
            pieces: (1..self.tiles().len() as u8).filter_map(piece).collect(),
            is_solved: self.is_solved(),
            ..BoardView::new(
                [width, self.height()],
                Ground::Frame { gap_home },
                self.overview(),
            )
        }
    }

    fn goal_view(&self) -> Option<BoardView> {
        (self.goal() != Goal::Last).then(|| BoardView {
            label: super::speech::describe_goal(self),
            ..self.finished().view(Colour::Blue)
        })
    }

    fn mover(&self, step: Move) -> Option<(Piece, Direction)> {
        let Move::Push(push) = step else { return None };
        Some((self.piece_on(self.pushed_square(push)?)?, push.direction))
    }

    fn squares_of(&self, piece: Piece) -> Vec<usize> {
        match piece {
            Piece::Tile(tile) => Vec::from_iter(self.square_of(tile)),
            Piece::Vehicle(_) => Vec::new(),
        }
    }

    fn piece_on(&self, square: usize) -> Option<Piece> {
        let tile = self.tiles().get(square).filter(|&&tile| tile > 0);
        tile.copied().map(Piece::Tile)
    }

    fn heart(&self) -> usize {
        self.gap()
    }

    fn is_driven(&self) -> bool {
        false
    }

    fn is_race(&self) -> bool {
        true
    }

    fn carries_picture(&self) -> bool {
        true
    }

    /// Bare moves, unless they would not show the frame's size. They can't name another goal.
    fn scramble(&self, moves: &[Move]) -> Option<String> {
        let (width, height, moves) = (self.width(), self.height(), write_moves(moves));
        (self.goal() == Goal::Last).then(|| {
            match width == height && width > 2 && !self.is_home(1) {
                true => moves,
                false => format!("{width}x{height}: {moves}"),
            }
        })
    }
}
