//! The board and everything drawn on it.

use sidle_protocol::rules::jam::Lot;
use sidle_protocol::rules::{Direction, Move, Position};
use sidle_protocol::saved::Mode;

use crate::app::Screen;
use crate::game::{chain_of_blockers, moved_piece, squares_of};
use crate::{App, Colour, Livery, Piece, RoofMark, words};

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
    /// How far it is being dragged.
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

impl Mark {
    fn over(kind: MarkKind, squares: &[usize]) -> Option<Self> {
        Some(Self {
            kind,
            first: *squares.first()?,
            last: *squares.last()?,
        })
    }
}

impl BoardView {
    /// A board with nothing pointed out.
    pub(super) fn plain(position: &Position, star: Colour) -> Self {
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
                .map(|&vehicle| {
                    let livery = Livery::of(lot, vehicle.letter).unwrap_or(Livery {
                        colour: star,
                        mark: RoofMark::Star,
                    });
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
            label: words::overview(position),
            pieces,
            spots: Vec::new(),
            marks: Vec::new(),
            bump: None,
            is_live: false,
            is_celebrating: false,
            is_being_replaced: false,
        }
    }

    fn piece_mut(&mut self, piece: Piece) -> Option<&mut PieceView> {
        self.pieces.iter_mut().find(|view| view.piece == piece)
    }

    fn cue(&mut self, piece: Piece, cue: Cue) {
        if let Some(view) = self.piece_mut(piece) {
            view.cue = Some(match (view.cue, cue) {
                (Some(Cue::Mistake(played)), Cue::Hint(Some(better))) => {
                    Cue::Amended { played, better }
                }
                _ => cue,
            });
        }
    }

    /// The piece that makes a move, and the way it goes.
    fn mover(&self, step: Move) -> Option<(Piece, Direction)> {
        let direction = match (&self.position, step) {
            (Position::Jam(lot), Move::Slide(slide)) => {
                lot.vehicle(slide.vehicle)?.axis.direction(slide.by)
            }
            (_, Move::Push(push)) => push.direction,
            _ => return None,
        };
        Some((moved_piece(&self.position, step)?, direction))
    }

    fn point_at(&mut self, step: Move, reveals_move: bool) {
        let Some((piece, direction)) = self.mover(step) else {
            return;
        };
        self.cue(piece, Cue::Hint(reveals_move.then_some(direction)));
        if let Some(after @ Position::Jam(_)) = self.position.after(step).filter(|_| reveals_move) {
            self.marks
                .extend(Mark::over(MarkKind::Target, &squares_of(&after, piece)));
        }
    }

    fn draw_chain(&mut self, lot: &Lot, route: &[Move]) {
        for (index, block) in chain_of_blockers(lot, route)
            .into_iter()
            .flatten()
            .enumerate()
        {
            let mut own = block.blocked.squares(lot.side());
            let end = if block.sign > 0 {
                own.next_back()
            } else {
                own.next()
            };
            self.marks.extend(end.map(|first| Mark {
                kind: MarkKind::Need,
                first,
                last: block.square,
            }));
            if let Some(view) = self.piece_mut(Piece::Vehicle(block.blocker.letter)) {
                view.link_in_chain = Some(index + 1);
            }
        }
    }
}

impl App {
    pub(super) fn board_view(&self) -> Option<BoardView> {
        let position = self.position()?;
        let is_on_budget = match &self.screen {
            Screen::Play => self.mode == Mode::Challenge,
            Screen::Review(reviewing) => reviewing.stage.is_some(),
            Screen::Lesson(_) => false,
        };
        let mut view = BoardView {
            number: self.boards_shown,
            is_live: self.accepts_moves(),
            is_celebrating: self.hand.has_just_won,
            is_being_replaced: self.dealing.is_slow,
            ..BoardView::plain(
                position,
                if is_on_budget {
                    Colour::Red
                } else {
                    Colour::Blue
                },
            )
        };
        self.draw_teaching(&mut view);
        self.draw_hint(&mut view);
        self.draw_hand(&mut view);
        for piece in &mut view.pieces {
            let states = [
                (piece.is_held, ", held"),
                (matches!(piece.cue, Some(Cue::Hint(_))), ", hinted"),
            ];
            piece.label.extend(
                states
                    .into_iter()
                    .filter_map(|(applies, state)| applies.then_some(state)),
            );
        }
        Some(view)
    }

    fn draw_teaching(&self, view: &mut BoardView) {
        match &self.screen {
            Screen::Lesson(session) if session.accepts_moves() => {
                for &piece in session.step.spotlight {
                    view.cue(piece, Cue::Spotlight);
                }
                let targets = session.targets().into_iter();
                view.marks
                    .extend(targets.filter_map(|(piece, squares)| {
                        Mark::over(MarkKind::Goal(piece), &squares)
                    }));
            }
            Screen::Review(reviewing) => {
                let Some(detour) = reviewing.detour() else {
                    return;
                };
                if let Some((piece, direction)) = reviewing
                    .moves
                    .get(reviewing.shown)
                    .and_then(|&step| view.mover(step))
                {
                    view.cue(piece, Cue::Mistake(direction));
                }
                if let Some(&better) = detour.better.first() {
                    view.point_at(better, true);
                }
            }
            _ => {}
        }
    }

    fn draw_hint(&self, view: &mut BoardView) {
        let (Some(reveal), Some(guide)) = (self.help.hint, self.guide()) else {
            return;
        };
        if let Some(step) = guide.next_move() {
            view.point_at(step, reveal.the_move);
        }
        if let Some(Position::Jam(lot)) = self.position().filter(|_| reveal.reason) {
            view.draw_chain(lot, &guide.moves());
        }
    }

    fn draw_hand(&self, view: &mut BoardView) {
        view.marks.extend(
            self.hand
                .cursor
                .and_then(|square| Mark::over(MarkKind::Cursor, &[square])),
        );
        match self
            .hand
            .bump
            .and_then(|bump| bump.piece)
            .and_then(|piece| view.piece_mut(piece))
        {
            Some(piece) => piece.bump = self.hand.bump,
            None => view.bump = self.hand.bump,
        }
        if let Some(drag) = self.hand.drag
            && let Some(piece) = view.piece_mut(Piece::Vehicle(drag.vehicle))
        {
            piece.drag = Some(drag.offset);
        }
        let Some((lot, vehicle)) = self.hand.held.and_then(|letter| self.live_vehicle(letter))
        else {
            return;
        };
        if let Some(piece) = view.piece_mut(Piece::Vehicle(vehicle.letter)) {
            piece.is_held = true;
        }
        if self.run().is_none() {
            let spot = |by: i8| {
                let square = lot
                    .squares_ahead(vehicle, by)
                    .nth(usize::from(by.unsigned_abs()).checked_sub(1)?)?;
                Some(Spot {
                    square,
                    by,
                    label: format!("Slide {}", words::jam::travel(vehicle, by)),
                })
            };
            view.spots = self.reach(lot, vehicle).filter_map(spot).collect();
        }
    }
}
