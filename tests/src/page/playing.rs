//! Making moves with each kind of input. Every method returns the position that should result.

use sidle_rules::jam::{Lot, Slide};
use sidle_rules::tiles::{Board, Push};
use sidle_rules::{Direction, Move, Position};
use sidle_words::Text;

use super::Page;

impl Page {
    /// Plays in the quickest way that the device has.
    #[track_caller]
    pub fn play(&self, start: &Position, moves: &[Move]) -> Position {
        match start {
            _ if !self.is_touched() => self.play_by_keys(start, moves),
            Position::Tiles(_) => self.play_by_taps(start, moves),
            Position::Jam(_) => self.play_by_drags(start, moves),
        }
    }

    /// Plays by keys alone. The focus must be on the board.
    #[track_caller]
    pub fn play_by_keys(&self, start: &Position, moves: &[Move]) -> Position {
        moves.iter().fold(start.clone(), |position, &step| {
            let next = after(&position, step);
            match (&position, step) {
                (_, Move::Push(push)) => self.press_arrow(push.direction, push.tiles),
                (Position::Jam(lot), Move::Slide(slide)) => {
                    self.choose_vehicle(&vehicle_selector(slide));
                    self.keys("Enter");
                    self.press_arrow(heading(lot, slide), slide.by.unsigned_abs());
                    if !next.is_won() {
                        self.keys("Enter");
                    }
                }
                _ => unreachable!("the move is legal"),
            }
            next
        })
    }

    /// Drags each piece to its square, each time once the pieces have come to rest.
    #[track_caller]
    pub fn play_by_drags(&self, start: &Position, moves: &[Move]) -> Position {
        moves.iter().fold(start.clone(), |position, &step| {
            let next = after(&position, step);
            let (piece, direction, squares) = match (&position, step) {
                (Position::Tiles(board), Move::Push(push)) => {
                    (tile_selector(board, push), push.direction, 1)
                }
                (Position::Jam(lot), Move::Slide(slide)) => {
                    (vehicle_selector(slide), heading(lot, slide), slide.by.abs())
                }
                _ => unreachable!("the move is legal"),
            };
            self.wait_for_board(&position);
            self.bring_board_into_view();
            let (down, right) = direction.offset();
            let pixels = self.square() * f64::from(squares);
            self.drag(&piece, right as f64 * pixels, down as f64 * pixels);
            next
        })
    }

    /// Taps a tile to push it, or a vehicle and then the dot where its front should stop.
    #[track_caller]
    pub fn play_by_taps(&self, start: &Position, moves: &[Move]) -> Position {
        moves.iter().fold(start.clone(), |position, &step| {
            let next = after(&position, step);
            self.wait_for_board(&position);
            match (&position, step) {
                (Position::Tiles(board), Move::Push(push)) => {
                    self.click(&tile_selector(board, push));
                }
                (Position::Jam(lot), Move::Slide(slide)) => {
                    self.click(&vehicle_selector(slide));
                    self.wait_for(".spot");
                    self.tap_square(front_square(lot, slide), lot.side());
                }
                _ => unreachable!("the move is legal"),
            }
            next
        })
    }

    #[track_caller]
    pub fn press_arrow(&self, direction: Direction, times: u8) {
        for _ in 0..times {
            self.keys(&format!("{direction:?}"));
        }
    }

    /// Presses `key` until the focus is where it is wanted, or has surely been all the way round.
    #[track_caller]
    pub fn move_focus(&self, key: &str, mut has_arrived: impl FnMut() -> bool) {
        const MOST_STOPS: usize = 60;
        for _ in 0..MOST_STOPS {
            if has_arrived() {
                return;
            }
            self.keys(key);
        }
        panic!("{key} never took the focus there");
    }

    #[track_caller]
    pub fn move_focus_to(&self, key: &str, name: Text) {
        self.move_focus(key, || self.focused_label() == name.to_string());
    }

    /// With large text the page scrolls.
    #[track_caller]
    fn bring_board_into_view(&self) {
        let body = "document.querySelector('#board').scrollIntoView({ block: 'nearest' })";
        self.script::<()>(body, &[]);
    }

    #[track_caller]
    fn choose_vehicle(&self, selector: &str) {
        let focused = || Some(self.script::<String>("return document.activeElement.id", &[]));
        let mut last = None;
        self.move_focus("Right", || {
            // A busy page may not have handled the last press yet.
            self.wait_until("the focus to move", || focused() != last);
            last = focused();
            self.has_focus(selector)
        });
    }

    #[track_caller]
    fn tap_square(&self, square: usize, side: usize) {
        let floor = self.rect("#board .floor");
        let middle = |index: usize| (index as f64 + 0.5) * floor.width / side as f64;
        let (right, down) = (middle(square % side), middle(square / side));
        self.press_at((floor.x + right, floor.y + down));
        self.release();
    }
}

#[track_caller]
fn after(position: &Position, step: Move) -> Position {
    position
        .after(step)
        .unwrap_or_else(|| panic!("{step} is illegal on {position}"))
}

fn tile_selector(board: &Board, push: Push) -> String {
    let square = board.pushed_square(push).expect("a legal push");
    format!("#tile-{}", board.tiles()[square])
}

fn vehicle_selector(slide: Slide) -> String {
    format!("#vehicle-{}", slide.vehicle)
}

fn heading(lot: &Lot, slide: Slide) -> Direction {
    let vehicle = lot.vehicle(slide.vehicle).expect("a vehicle of this lot");
    vehicle.axis.direction(slide.by)
}

fn front_square(lot: &Lot, slide: Slide) -> usize {
    let vehicle = lot.vehicle(slide.vehicle).expect("a vehicle of this lot");
    lot.squares_ahead(vehicle, slide.by.signum())
        .nth(usize::from(slide.by.unsigned_abs()) - 1)
        .expect("a legal slide")
}
