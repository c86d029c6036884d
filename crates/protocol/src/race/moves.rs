//! Moves and their times, as one digit of base 64 each. Links rely on all of this for ever.

use base64::alphabet::URL_SAFE;
use sidle_rules::{Move, Position};

use crate::{Fault, invalid};

/// In a choice, this digit is added to the next.
const HIGHEST: usize = 63;

pub(super) fn are_digits(text: &str) -> bool {
    text.chars().all(|it| URL_SAFE.as_str().contains(it))
}

fn digit(value: usize) -> char {
    URL_SAFE.as_str().as_bytes()[value].into()
}

fn values(digits: &str) -> impl Iterator<Item = usize> {
    digits.chars().filter_map(|it| URL_SAFE.as_str().find(it))
}

/// By the square that is tapped; or by a vehicle's first square, and then from left or up.
fn legal_moves(position: &Position) -> Vec<Move> {
    match position {
        Position::Tiles(board) => {
            let pushes = (0..board.tiles().len()).filter_map(|square| board.push_from(square));
            pushes.map(Move::Push).collect()
        }
        Position::Jam(lot) => {
            let first_square = |letter: char| lot.vehicle(letter)?.squares(lot.side()).next();
            let mut slides = Vec::from_iter(lot.slides());
            slides.sort_by_key(|slide| (first_square(slide.vehicle), slide.by));
            slides.into_iter().map(Move::Slide).collect()
        }
    }
}

pub(super) fn write_choices(start: &Position, moves: &[Move]) -> String {
    let place = |(position, step): (Position, &Move)| {
        legal_moves(&position).iter().position(|it| it == step)
    };
    let places = start.trail(moves).zip(moves).map_while(place);
    let digits =
        |place: usize| std::iter::repeat_n(HIGHEST, place / HIGHEST).chain([place % HIGHEST]);
    places.flat_map(digits).map(digit).collect()
}

pub(super) fn read_choices(start: &Position, digits: &str) -> Result<Vec<Move>, Fault> {
    let (mut position, mut moves, mut place) = (start.clone(), Vec::new(), 0);
    for value in values(digits) {
        place += value;
        if value < HIGHEST {
            let step = legal_moves(&position)
                .get(std::mem::take(&mut place))
                .copied();
            let next = step.and_then(|step| position.after(step));
            position = next.ok_or_else(|| invalid!("race-illegal", number = moves.len() + 1))?;
            moves.extend(step);
        }
    }
    (place == 0)
        .then_some(moves)
        .ok_or_else(|| invalid!("race-damaged"))
}

fn wait_ms(value: usize) -> u32 {
    value.pow(3) as u32
}

/// What a digit falls short by is added to the next wait, so errors never pile up.
pub(super) fn write_waits(times_ms: &[u32]) -> String {
    let mut written_ms = 0;
    let wait = |&time_ms: &u32| {
        let fits = |&value: &usize| wait_ms(value) <= time_ms - written_ms;
        let value = (0..=HIGHEST).rfind(fits).unwrap_or(0);
        written_ms += wait_ms(value);
        digit(value)
    };
    times_ms.iter().map(wait).collect()
}

/// The last move is made just as the clock stops.
pub(super) fn read_waits(digits: &str, whole_ms: u32) -> Vec<u32> {
    let mut times_ms = Vec::from_iter(values(digits).scan(0_u32, |time_ms, value| {
        *time_ms = time_ms.saturating_add(wait_ms(value)).min(whole_ms);
        Some(*time_ms)
    }));
    times_ms
        .last_mut()
        .into_iter()
        .for_each(|last| *last = whole_ms);
    times_ms
}
