//! The board and everything drawn on it.

use sidle_protocol::rules::Direction;
use sidle_protocol::rules::jam::{Axis, Edge, Livery};
use sidle_words::{Text, text};

use super::event::Piece;
use crate::view::Action;

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    /// Changes when another board is put up, as opposed to a move being made.
    pub number: u32,
    pub width: usize,
    pub height: usize,
    pub ground: Ground,
    pub label: Text,
    /// In an order that moves never change.
    pub pieces: Vec<PieceView>,
    /// The squares that the held vehicle can reach.
    pub spots: Vec<Spot>,
    pub marks: Vec<Mark>,
    /// The squares that the gap is to go through, from its own.
    pub way: Vec<usize>,
    /// A refusal that names no piece shakes the whole board.
    pub bump: Option<Bump>,
    /// Rises whenever a piece that the player pushed lands or is blocked.
    pub knocks: u32,
    pub is_live: bool,
    pub is_celebrating: bool,
    pub is_solved: bool,
    /// Whether the page keeps room for the buttons that move a held piece.
    pub has_nudger: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Frame {
        gap_home: usize,
    },
    /// `door` is the square at the exit, and bit `n` of `walls` is square `n`.
    Lot {
        exit: Edge,
        door: usize,
        walls: u64,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct PieceView {
    pub piece: Piece,
    /// Its first square in reading order.
    pub square: usize,
    /// The line that it goes along.
    pub axis: Axis,
    pub label: Text,
    pub face: Face,
    pub is_held: bool,
    /// It is home, and can stay there.
    pub is_ticked: bool,
    /// It does not matter just now.
    pub is_dimmed: bool,
    /// How far it is being dragged along its line: plus is right or down.
    pub drag: Option<f32>,
    pub bump: Option<Bump>,
    pub cue: Option<Cue>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Tile {
        home: usize,
    },
    /// The starred car has its way to the exit: plus is right or down.
    Vehicle {
        length: u8,
        livery: Livery,
        exit: Option<i8>,
    },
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
    pub label: Text,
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
    /// A hand that moves a piece from `first` to `last`.
    Hand,
    Cursor,
}

/// The two one-square buttons, and between them the one that chooses their vehicle.
#[derive(Clone, Debug, PartialEq)]
pub struct Nudger {
    pub back: (Direction, Action),
    pub choose: Action,
    pub forth: (Direction, Action),
}

impl PieceView {
    pub(crate) fn new(piece: Piece, square: usize, axis: Axis, label: Text, face: Face) -> Self {
        Self {
            piece,
            square,
            axis,
            label,
            face,
            is_held: false,
            is_ticked: face == Face::Tile { home: square },
            is_dimmed: false,
            drag: None,
            bump: None,
            cue: None,
        }
    }
}

impl BoardView {
    pub(crate) fn new([width, height]: [usize; 2], ground: Ground, label: Text) -> Self {
        Self {
            number: 0,
            width,
            height,
            ground,
            label,
            pieces: Vec::new(),
            spots: Vec::new(),
            marks: Vec::new(),
            way: Vec::new(),
            bump: None,
            knocks: 0,
            is_live: false,
            is_celebrating: false,
            is_solved: false,
            has_nudger: false,
        }
    }

    pub(crate) fn piece_mut(&mut self, piece: Piece) -> Option<&mut PieceView> {
        self.pieces.iter_mut().find(|view| view.piece == piece)
    }

    pub(crate) fn cue(&mut self, piece: Piece, cue: Cue) {
        if let Some(view) = self.piece_mut(piece) {
            if matches!(cue, Cue::Hint(_)) && !matches!(view.cue, Some(Cue::Mistake(_))) {
                view.label = text!("board-hinted", label = &view.label);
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

    /// Dims every tile that is not pointed out. Vehicles all matter, since any may be in the way.
    pub(crate) fn dim_the_rest(&mut self) {
        for view in &mut self.pieces {
            view.is_dimmed = view.cue.is_none() && matches!(view.face, Face::Tile { .. });
        }
    }

    /// Unless it is pointed out already.
    pub(crate) fn spotlight(&mut self, piece: Piece) {
        if let Some(view) = self.piece_mut(piece) {
            view.cue.get_or_insert(Cue::Spotlight);
        }
    }
}
