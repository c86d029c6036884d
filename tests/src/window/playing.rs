//! Making moves with each kind of input. Every method returns the position that should result.

use sidle_rules::jam::{Lot, Slide};
use sidle_rules::{Direction, Move, Position};

use super::App;

impl App {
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

    /// Plays a jam by dragging, each time once the vehicles have come to rest.
    #[track_caller]
    pub fn play_by_drags(&self, start: &Position, moves: &[Move]) -> Position {
        moves.iter().fold(start.clone(), |position, &step| {
            let (Position::Jam(lot), Move::Slide(slide)) = (&position, step) else {
                panic!("only vehicles are dragged");
            };
            self.wait_for_board(&position);
            let (down, right) = heading(lot, slide).offset();
            let pixels = self.square() * f64::from(slide.by.abs());
            let vehicle = vehicle_selector(slide);
            self.drag(&vehicle, right as f64 * pixels, down as f64 * pixels);
            after(&position, step)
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
                    let square = board.pushed_square(push).expect("a legal push");
                    self.click(&format!("#tile-{}", board.tiles()[square]));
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
    fn choose_vehicle(&self, selector: &str) {
        self.move_focus("Right", || self.has_focus(selector));
    }

    #[track_caller]
    fn tap_square(&self, square: usize, side: usize) {
        let floor = self.rect("#board .floor");
        let middle = |index: usize| (index as f64 + 0.5) * floor.width / side as f64;
        self.press_at((
            floor.x + middle(square % side),
            floor.y + middle(square / side),
        ));
        self.release();
    }
}

#[track_caller]
fn after(position: &Position, step: Move) -> Position {
    position
        .after(step)
        .unwrap_or_else(|| panic!("{step} is illegal on {position}"))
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
