//! The board and everything drawn on it.

use sidle_protocol::rules::jam::Lot;
use sidle_protocol::rules::tiles::Goal;
use sidle_protocol::rules::{Direction, Move, Position};

use crate::event::Piece;
use crate::game::{mover, squares_of};
use crate::jam::{Block, Colour, Livery};
use crate::words;

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    /// Changes when another board is put up, as opposed to a move being made.
    pub number: u32,
    pub position: Position,
    pub label: String,
    /// In an order that moves never change.
    pub pieces: Vec<PieceView>,
    /// The squares that the held vehicle can reach.
    pub spots: Vec<Spot>,
    pub marks: Vec<Mark>,
    /// A refusal that names no piece shakes the whole board.
    pub bump: Option<Bump>,
    /// Rises whenever a piece that the player pushed lands or is blocked.
    pub knocks: u32,
    pub is_live: bool,
    pub is_celebrating: bool,
    pub is_being_replaced: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PieceView {
    pub piece: Piece,
    /// Its first square in reading order.
    pub square: usize,
    pub label: String,
    /// For vehicles.
    pub livery: Option<Livery>,
    pub is_held: bool,
    /// How far it is being dragged along its line: plus is right or down.
    pub drag: Option<f32>,
    pub bump: Option<Bump>,
    pub cue: Option<Cue>,
    /// Its place, from 1, in the chain of blockers.
    pub link_in_chain: Option<usize>,
}

/// Why a piece is pointed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// With the way to move it, once that is revealed.
    Hint(Option<Direction>),
    /// The reviewed game moved it next, this way, and that was a mistake.
    Mistake(Direction),
    /// The reviewed game moved the right piece, but the wrong way or the wrong distance.
    Amended {
        played: Direction,
        better: Direction,
    },
    Spotlight,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bump {
    pub(crate) piece: Option<Piece>,
    pub direction: Option<Direction>,
    /// Flips with each refusal.
    pub is_odd: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    pub square: usize,
    pub by: i8,
    pub label: String,
}

/// Covers the squares from `first` to `last`, which share a row or column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub kind: MarkKind,
    pub first: usize,
    pub last: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    /// Where the hinted vehicle is to stop.
    Target,
    /// Where a lesson wants a piece.
    Goal(Piece),
    /// An arrow from a vehicle's end, `first`, to a square that it needs.
    Need,
    Cursor,
}

impl BoardView {
    /// A board with nothing pointed out.
    pub(crate) fn plain(position: &Position, star: Colour) -> Self {
        let piece =
            |piece: Piece, square: usize, label: String, livery: Option<Livery>| PieceView {
                piece,
                square,
                label,
                livery,
                is_held: false,
                drag: None,
                bump: None,
                cue: None,
                link_in_chain: None,
            };
        let pieces = match position {
            Position::Tiles(board) => (1..board.tiles().len() as u8)
                .filter_map(|tile| Some((tile, board.square_of(tile)?)))
                .map(|(tile, square)| {
                    piece(
                        Piece::Tile(tile),
                        square,
                        words::tiles::label(board, square),
                        None,
                    )
                })
                .collect(),
            Position::Jam(lot) => (lot.vehicles().iter())
                .zip(Livery::all(lot, star))
                .map(|(&vehicle, livery)| {
                    let square = vehicle.squares(lot.side()).next().unwrap_or_default();
                    piece(
                        Piece::Vehicle(vehicle.letter),
                        square,
                        words::jam::label(lot, vehicle, livery),
                        Some(livery),
                    )
                })
                .collect(),
        };
        Self {
            number: 0,
            position: position.clone(),
            label: words::board::overview(position),
            pieces,
            spots: Vec::new(),
            marks: Vec::new(),
            bump: None,
            knocks: 0,
            is_live: false,
            is_celebrating: false,
            is_being_replaced: false,
        }
    }

    /// The finished board, unless everyone knows it.
    pub(crate) fn goal(&self) -> Option<Self> {
        match &self.position {
            Position::Tiles(board) if board.goal() != Goal::Last => Some(Self {
                label: words::tiles::goal(board),
                ..Self::plain(&Position::Tiles(board.finished()), Colour::Blue)
            }),
            _ => None,
        }
    }

    pub(crate) fn piece_mut(&mut self, piece: Piece) -> Option<&mut PieceView> {
        self.pieces.iter_mut().find(|view| view.piece == piece)
    }

    pub(crate) fn cue(&mut self, piece: Piece, cue: Cue) {
        if let Some(view) = self.piece_mut(piece) {
            if matches!(cue, Cue::Hint(_)) && !matches!(view.cue, Some(Cue::Mistake(_))) {
                view.label += words::board::HINTED;
            }
            view.cue = Some(match (view.cue, cue) {
                (Some(Cue::Mistake(played)), Cue::Hint(Some(better))) => {
                    Cue::Amended { played, better }
                }
                _ => cue,
            });
        }
    }

    pub(crate) fn mark(&mut self, kind: MarkKind, squares: &[usize]) {
        if let (Some(&first), Some(&last)) = (squares.first(), squares.last()) {
            self.marks.push(Mark { kind, first, last });
        }
    }

    pub(crate) fn point_at(&mut self, step: Move, reveals_move: bool) {
        let Some((piece, direction)) = mover(&self.position, step) else {
            return;
        };
        self.cue(piece, Cue::Hint(reveals_move.then_some(direction)));
        if let Some(after @ Position::Jam(_)) = self.position.after(step).filter(|_| reveals_move) {
            self.mark(MarkKind::Target, &squares_of(&after, piece));
        }
    }

    /// Unless it is pointed out already.
    pub(crate) fn spotlight(&mut self, piece: Piece) {
        if let Some(view) = self.piece_mut(piece) {
            view.cue.get_or_insert(Cue::Spotlight);
        }
    }

    /// One link of the chain of blockers, numbered from 1.
    pub(crate) fn draw_block(&mut self, lot: &Lot, block: Block, number: usize) {
        let mut own = block.blocked.squares(lot.side());
        let end = if block.sign > 0 {
            own.next_back()
        } else {
            own.next()
        };
        let (kind, last) = (MarkKind::Need, block.square);
        self.marks
            .extend(end.map(|first| Mark { kind, first, last }));
        let blocker = Piece::Vehicle(block.blocker.letter);
        self.spotlight(blocker);
        if let Some(view) = self.piece_mut(blocker) {
            view.link_in_chain = Some(number);
        }
    }
}
