//! Tells taps from swipes and drags.

use std::cell::{Cell, RefCell};

use sidle_play::Event;
use sidle_play::board::{BoardEvent, BoardView, Piece, PieceView};
use sidle_protocol::rules::Direction;
use web_sys::{MouseEvent, PointerEvent};

use crate::runtime::send;
use crate::system::piece_ids::piece_at;
use crate::system::window::document;
use crate::taps;

/// A finger wobbles this much in a tap.
pub(crate) const TAP_SLOP_PX: f32 = 9.0;
/// In squares.
const SWIPE: f32 = 0.25;
/// A click this soon after a pointer let go is that same tap again.
const ECHO_MS: f64 = 700.0;

thread_local! {
    /// One for each finger, so that two thumbs lose no tap.
    static GESTURES: RefCell<Vec<Gesture>> = const { RefCell::new(Vec::new()) };
    static RELEASED_MS: Cell<Option<f64>> = const { Cell::new(None) };
    /// The square that the mouse was last over.
    static HOVERED: Cell<Option<usize>> = const { Cell::new(None) };
}

#[derive(Clone, Copy)]
struct Gesture {
    pointer: i32,
    piece: Piece,
    origin: (i32, i32),
    square_px: f32,
    is_upright: bool,
    /// It has become a swipe or a drag, and so is no tap.
    has_moved: bool,
}

impl Gesture {
    /// In squares, right and down.
    fn travel(self, event: &PointerEvent) -> (f32, f32) {
        let (x, y) = (
            event.client_x() - self.origin.0,
            event.client_y() - self.origin.1,
        );
        (x as f32 / self.square_px, y as f32 / self.square_px)
    }
}

/// Whatever is being dragged glides back, and the fingers that are down do nothing more.
pub(crate) fn abandon_gestures() {
    if !GESTURES.take().is_empty() {
        send(BoardEvent::DragLost);
    }
}

pub(super) fn pressed(event: PointerEvent) {
    let is_meant = event.button() == 0 && !taps::is_stray(&event);
    let Some((piece, button)) = piece_at(&event).filter(|_| is_meant) else {
        return;
    };
    let size = button.get_bounding_client_rect();
    let gesture = Gesture {
        pointer: event.pointer_id(),
        piece,
        origin: (event.client_x(), event.client_y()),
        square_px: size.width().min(size.height()).max(1.0) as f32,
        is_upright: size.height() > size.width(),
        has_moved: false,
    };
    // A new first finger means that any gesture still listed lost its end.
    if event.is_primary() {
        abandon_gestures();
    }
    // Two vehicles dragged at once could be driven into each other.
    if matches!(piece, Piece::Tile(_)) || GESTURES.with_borrow(Vec::is_empty) {
        let _ = button.set_pointer_capture(gesture.pointer);
        GESTURES.with_borrow_mut(|gestures| gestures.push(gesture));
    }
}

pub(super) fn moved(event: PointerEvent) {
    let Some(mut gesture) = take(&event) else {
        return;
    };
    let (right, down) = gesture.travel(&event);
    let distance = right.abs().max(down.abs());
    let meaning = match gesture.piece {
        // It has landed, so the finger has no more to do.
        Piece::Tile(tile) if distance >= 1.0 => {
            return send(BoardEvent::Swipe(tile, heading(right, down)));
        }
        Piece::Tile(tile) => {
            gesture.has_moved |= distance > SWIPE;
            Some(Event::Board(BoardEvent::Pull(tile, right, down)))
        }
        Piece::Vehicle(letter) => {
            gesture.has_moved |= distance * gesture.square_px > TAP_SLOP_PX;
            let along = if gesture.is_upright { down } else { right };
            gesture
                .has_moved
                .then_some(Event::Board(BoardEvent::Drag(letter, along)))
        }
    };
    GESTURES.with_borrow_mut(|gestures| gestures.push(gesture));
    if let Some(meaning) = meaning {
        send(meaning);
    }
}

pub(super) fn released(event: PointerEvent) {
    RELEASED_MS.set(Some(event.time_stamp()));
    let Some(gesture) = take(&event) else { return };
    let (right, down) = gesture.travel(&event);
    send(match gesture.piece {
        piece if !gesture.has_moved => Event::Board(BoardEvent::Tap(piece)),
        Piece::Tile(tile) if right.abs().max(down.abs()) > SWIPE => {
            Event::Board(BoardEvent::Swipe(tile, heading(right, down)))
        }
        Piece::Tile(_) => Event::Board(BoardEvent::DragLost),
        Piece::Vehicle(_) => Event::Board(BoardEvent::Drop),
    });
}

pub(super) fn lost(event: PointerEvent) {
    if take(&event).is_some() {
        send(BoardEvent::DragLost);
    }
}

/// By the events' own times, so that a slow redraw between the two does not part them.
pub(crate) fn is_echo(click: &MouseEvent, released_ms: Option<f64>) -> bool {
    released_ms.is_some_and(|at| click.time_stamp() < at + ECHO_MS) && click.detail() > 0
}

/// Screen readers and voice control click without any pointer.
pub(super) fn clicked(click: MouseEvent) {
    let is_echo = is_echo(&click, RELEASED_MS.get());
    if let Some((piece, _)) = piece_at(&click).filter(|_| !is_echo) {
        send(BoardEvent::Press(piece));
    }
}

/// Goes by the square under the mouse, because a tile that is still gliding away would be hit again.
pub(super) fn hovered(event: &PointerEvent, board: &BoardView) {
    let floor = document().query_selector("#board .floor").ok().flatten();
    let Some(floor) = floor.filter(|_| event.pointer_type() == "mouse" && event.buttons() == 0)
    else {
        return;
    };
    let floor = floor.get_bounding_client_rect();
    let index = |px: f64, length_px: f64, squares: usize| {
        (0.0..length_px)
            .contains(&px)
            .then(|| (px / length_px * squares as f64) as usize)
    };
    let column = index(
        f64::from(event.client_x()) - floor.left(),
        floor.width(),
        board.width,
    );
    let row = index(
        f64::from(event.client_y()) - floor.top(),
        floor.height(),
        board.height,
    );
    let square = row
        .zip(column)
        .map(|(row, column)| row * board.width + column);
    let left = HOVERED.replace(square);
    if let Some(entered) = square.filter(|_| left != square) {
        // A deal may have put the gap under a mouse at rest, so it is reported as it is left.
        let tile_on = |square: usize| match board.pieces.iter().find(|it| it.square == square) {
            Some(&PieceView {
                piece: Piece::Tile(tile),
                ..
            }) => tile,
            _ => 0,
        };
        let from_gap = left.filter(|&left| tile_on(left) == 0);
        for square in from_gap.into_iter().chain([entered]) {
            send(BoardEvent::Hover(tile_on(square)));
        }
    }
}

fn take(event: &PointerEvent) -> Option<Gesture> {
    GESTURES.with_borrow_mut(|gestures| {
        let place = gestures
            .iter()
            .position(|gesture| gesture.pointer == event.pointer_id())?;
        Some(gestures.remove(place))
    })
}

fn heading(right: f32, down: f32) -> Direction {
    match (right.abs() > down.abs(), right > 0.0, down > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}
