//! The tiles of a frame.

use sidle_protocol::rules::jam::{Axis, Colour};
use sidle_protocol::rules::tiles::{Board, Goal, Push};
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
        (self.goal() != Goal::Last).then(|| self.finished_view(Colour::Red))?
    }

    fn finished_view(&self, star: Colour) -> Option<BoardView> {
        Some(BoardView {
            label: super::speech::describe_goal(self),
            ..self.finished().view(star)
        })
    }

    fn stroke(&self, step: Move) -> Option<[usize; 2]> {
        let Move::Push(push) = step else { return None };
        let after = |tiles: u8| self.pushed_square(Push { tiles, ..push });
        let end = push
            .tiles
            .checked_sub(1)
            .filter(|&it| it > 0)
            .and_then(after);
        Some([after(push.tiles)?, end.unwrap_or(self.gap())])
    }

    fn draw_way(&self, moves: &[Move], view: &mut BoardView) {
        let mut way = vec![self.gap()];
        for gap in trail(*self, moves).map(|it| it.gap()) {
            let is_lap = gap == way[0] && way.len() > 2;
            if way.contains(&gap) && !is_lap {
                break;
            }
            way.push(gap);
            if is_lap {
                break;
            }
        }
        view.way = if way.len() > 1 { way } else { Vec::new() };
    }

    fn untick(&self, moves: &[Move], view: &mut BoardView) {
        let passed = Vec::from_iter(trail(*self, moves).map(|it| it.gap()));
        for piece in &mut view.pieces {
            piece.is_ticked &= !passed.contains(&piece.square);
        }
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

/// The board after each square that the gap travels.
fn trail(start: Board, moves: &[Move]) -> impl Iterator<Item = Board> {
    let cells = moves.iter().flat_map(|&step| match step {
        Move::Push(push) => vec![Push { tiles: 1, ..push }; push.tiles.into()],
        Move::Slide(_) => Vec::new(),
    });
    cells.scan(start, |board, push| {
        *board = board.after(push)?;
        Some(*board)
    })
}
