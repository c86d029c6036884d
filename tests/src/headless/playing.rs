//! What a player does with a pointer.

use std::sync::LazyLock;

use sidle_engine::Puzzles;
use sidle_play::Event;
use sidle_play::board::{BoardEvent, Cue, MarkKind, Piece};
use sidle_play::dialogs::Dialog;
use sidle_protocol::Method;
use sidle_protocol::rules::{Metric, Move, Position};
use sidle_words::Text;

use super::Headless;

/// A solver that the app does not know about, so using it is no assistance.
pub fn puzzles() -> &'static Puzzles {
    static PUZZLES: LazyLock<Puzzles> = LazyLock::new(Puzzles::default);
    &PUZZLES
}

pub fn shortest(from: &Position, metric: Metric) -> Vec<Move> {
    puzzles().route(from, Method::Best, metric).unwrap().moves()
}

impl Headless {
    /// Presses the first enabled button with this label, by way of the menu if it is there.
    pub fn press(&mut self, label: Text) {
        let found = self.buttons().into_iter().find(|it| it.label == label);
        let button = found.unwrap_or_else(|| panic!("no {label:?} among {:#?}", self.buttons()));
        if self.view().dialog.is_none() && self.scene().more.contains(&button) {
            self.send(Dialog::Menu);
            assert!(
                self.buttons().contains(&button),
                "the menu has no {label:?}"
            );
        }
        self.send(button.event);
    }

    pub fn press_all(&mut self, labels: &[Text]) {
        labels.iter().for_each(|label| self.press(label.clone()));
    }

    pub fn press_in_notice(&mut self, label: Text) {
        let mut buttons = self.chrome().notices.into_iter().filter_map(|it| it.action);
        let button = buttons.find(|button| button.label == label);
        self.send(button.expect("no notice offers it").event);
    }

    /// Taps a tile or drags a vehicle.
    pub fn make(&mut self, step: Move) {
        match (step, self.position()) {
            (Move::Push(push), Position::Tiles(board)) => {
                let square = board.pushed_square(push).expect("an illegal push");
                self.send(BoardEvent::Tap(Piece::Tile(board.tiles()[square])));
            }
            (Move::Slide(slide), Position::Jam(_)) => self.drag(slide.vehicle, slide.by.into()),
            _ => panic!("{step} is a move of the other game"),
        }
    }

    pub fn drag(&mut self, vehicle: char, squares: f32) {
        self.send_all([
            Event::Board(BoardEvent::Drag(vehicle, squares)),
            Event::Board(BoardEvent::Drop),
        ]);
    }

    pub fn make_all(&mut self, moves: &[Move]) {
        for &step in moves {
            self.make(step);
        }
    }

    /// Makes moves that are written like `R2 D` or `A+2 C-1`.
    pub fn play(&mut self, moves: &str) {
        for step in moves.split(' ') {
            self.make(step.parse().unwrap());
        }
    }

    /// Wins by a shortest route, unassisted.
    pub fn win(&mut self, metric: Metric) {
        self.make_all(&shortest(&self.position(), metric));
    }

    /// Makes the move that the hint on the board shows.
    pub fn take_hint(&mut self) {
        let hinted = self.hinted().expect("no hint is shown");
        let Some(Cue::Hint(Some(direction))) = hinted.cue else {
            panic!("the hint does not show its move");
        };
        let Piece::Vehicle(letter) = hinted.piece else {
            return self.send(BoardEvent::Tap(hinted.piece));
        };
        let board = self.board();
        let mut marks = board.marks.iter();
        let target = marks.find(|mark| mark.kind == MarkKind::Target).unwrap();
        let (down, right) = direction.offset();
        let stride = down.unsigned_abs() * board.width + right.unsigned_abs();
        let squares = target.first.abs_diff(hinted.square) / stride;
        self.drag(letter, squares as f32 * (down + right) as f32);
    }
}
