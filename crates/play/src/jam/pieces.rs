//! The vehicles of a lot.

use sidle_protocol::rules::jam::{Colour, Edge, Livery, Lot, Square, Vehicle};
use sidle_protocol::rules::{Direction, Move};

use crate::board::{BoardView, Face, Ground, Piece, PieceView};
use crate::seam::{Pieces, Speech};

impl Pieces for Lot {
    fn view(&self, star: Colour) -> BoardView {
        let side = self.side();
        let piece = |(&vehicle, livery): (&Vehicle, Livery)| {
            let Vehicle {
                letter,
                axis,
                length,
                ..
            } = vehicle;
            let exit = (vehicle == self.star()).then(|| self.exit_sign());
            let square = vehicle.squares(side).next().unwrap_or_default();
            let label = super::speech::label(self, vehicle, livery);
            let face = Face::Vehicle {
                length,
                livery,
                exit,
            };
            PieceView::new(Piece::Vehicle(letter), square, axis, label, face)
        };
        let (line, last) = (usize::from(self.star().line()), side - 1);
        let door = match self.exit() {
            Edge::Top => line,
            Edge::Bottom => last * side + line,
            Edge::Left => line * side,
            Edge::Right => line * side + last,
        };
        let (exit, walls) = (self.exit(), self.walls());
        let vehicles = self.vehicles().iter().zip(Livery::all(self, star));
        BoardView {
            pieces: vehicles.map(piece).collect(),
            is_solved: self.is_won(),
            ..BoardView::new(
                [side; 2],
                Ground::Lot { exit, door, walls },
                self.overview(),
            )
        }
    }

    fn finished_view(&self, star: Colour) -> Option<BoardView> {
        let own = self.star();
        let last = self.side() as u8 - own.length;
        let at_exit = own.at(if self.exit_sign() > 0 { last } else { 0 });
        let lot = Lot::new(self.side(), self.exit(), 0, vec![at_exit]).ok()?;
        Some(BoardView {
            label: self.task(star),
            ..lot.view(star)
        })
    }

    fn stroke(&self, step: Move) -> Option<[usize; 2]> {
        let (piece, direction) = self.mover(step)?;
        let front = |squares: Vec<usize>| match direction {
            Direction::Up | Direction::Left => squares.first().copied(),
            Direction::Down | Direction::Right => squares.last().copied(),
        };
        Some([front(self.squares_of(piece))?, front(self.target(step))?])
    }

    fn mover(&self, step: Move) -> Option<(Piece, Direction)> {
        let Move::Slide(slide) = step else {
            return None;
        };
        let direction = self.vehicle(slide.vehicle)?.axis.direction(slide.by);
        Some((Piece::Vehicle(slide.vehicle), direction))
    }

    fn squares_of(&self, piece: Piece) -> Vec<usize> {
        let own = (self.vehicles().iter()).filter(|it| Piece::Vehicle(it.letter) == piece);
        own.flat_map(|it| it.squares(self.side())).collect()
    }

    fn piece_on(&self, square: usize) -> Option<Piece> {
        match self.square(square) {
            Square::Taken(vehicle) => Some(Piece::Vehicle(vehicle.letter)),
            Square::Empty | Square::Wall => None,
        }
    }

    fn heart(&self) -> usize {
        self.star().squares(self.side()).next().unwrap_or_default()
    }

    fn target(&self, step: Move) -> Vec<usize> {
        let Move::Slide(slide) = step else {
            return Vec::new();
        };
        let piece = Piece::Vehicle(slide.vehicle);
        (self.after(slide)).map_or_else(Vec::new, |it| it.squares_of(piece))
    }

    fn is_driven(&self) -> bool {
        true
    }

    fn is_race(&self) -> bool {
        false
    }
}
