//! `sidle-rules` as released.

use crate::*;

built! { rules::Counts { cells: u32, slides: u32 } }
const _: () = {
    fn pinned<M: Copy + Into<rules::Move>>(moves: &[M]) {
        let _: rules::Counts = rules::Counts::of(moves);
    }
};
function! { rules::Counts::get(rules::Counts, rules::Metric) -> u32 }
implements! { rules::Counts { Copy, Debug, Default, Eq, Serialize, DeserializeOwned } }

variants! { rules::Direction { Up, Down, Left, Right } }
const _: [rules::Direction; 4] = rules::Direction::ALL;
function! { rules::Direction::opposite(rules::Direction) -> rules::Direction }
function! { rules::Direction::offset(rules::Direction) -> (isize, isize) }
function! { rules::Direction::name(rules::Direction) -> &'static str }
function! { rules::Direction::step(rules::Direction, usize, usize, usize, usize) -> Option<usize> }
implements! { rules::Direction { Copy, Debug, Eq, Hash } }

implements! { rules::Invalid { Clone, Debug, Eq, Error, Display } }

const _: usize = rules::LONGEST_TEXT;

variants! { rules::Metric { Cells, Slides } }
implements! { rules::Metric { Copy, Debug, Default, Eq, Hash, Serialize, DeserializeOwned } }

function! { rules::Move::Push(rules::tiles::Push) -> rules::Move }
function! { rules::Move::Slide(rules::jam::Slide) -> rules::Move }
function! { rules::Move::cost(rules::Move, rules::Metric) -> u32 }
function! { rules::Move::reversed(rules::Move) -> rules::Move }
function! { rules::Move::joined(rules::Move, rules::Move) -> Option<Option<rules::Move>> }
implements! { rules::Move {
    Copy, Debug, Eq, Hash, From<rules::tiles::Push>, From<rules::jam::Slide>, FromStr, Display,
    Serialize, DeserializeOwned,
} }

function! { rules::Position::Tiles(rules::tiles::Board) -> rules::Position }
function! { rules::Position::Jam(rules::jam::Lot) -> rules::Position }
function! { rules::Position::is_won(&rules::Position) -> bool }
function! { rules::Position::width(&rules::Position) -> usize }
function! { rules::Position::height(&rules::Position) -> usize }
function! { rules::Position::usual_metric(&rules::Position) -> rules::Metric }
function! { rules::Position::after(&rules::Position, rules::Move) -> Option<rules::Position> }
function! { rules::Position::after_all(
    &rules::Position, &[rules::Move],
) -> Option<rules::Position> }
function! { rules::Position::read_moves(
    &rules::Position, &str,
) -> Result<Vec<rules::Move>, rules::Invalid> }
implements! { rules::Position {
    Clone, Debug, Eq, Hash, FromStr, Display, Serialize, DeserializeOwned,
} }

function! { rules::excerpt(&str) -> String }

function! { rules::tidy(&str) -> Result<String, rules::Invalid> }

const _: () = {
    fn pinned<M: std::fmt::Display>(moves: &[M]) {
        let _: String = rules::write_moves(moves);
    }
};

variants! { rules::jam::Axis { Flat, Upright } }
function! { rules::jam::Axis::direction(rules::jam::Axis, i8) -> rules::Direction }
function! { rules::jam::Axis::sign(rules::jam::Axis, rules::Direction) -> Option<i8> }
implements! { rules::jam::Axis { Copy, Debug, Eq, Hash } }

const _: usize = rules::jam::CHALLENGE_STAGES;

variants! { rules::jam::Edge { Top, Bottom, Left, Right } }
const _: [rules::jam::Edge; 4] = rules::jam::Edge::ALL;
function! { rules::jam::Edge::name(rules::jam::Edge) -> &'static str }
function! { rules::jam::Edge::outwards(rules::jam::Edge) -> rules::Direction }
implements! { rules::jam::Edge { Copy, Debug, Eq, Hash } }

variants! { rules::jam::Level { Easy, Medium, Hard, Expert } }
const _: [rules::jam::Level; 4] = rules::jam::Level::ALL;
function! { rules::jam::Level::name(rules::jam::Level) -> &'static str }
function! { rules::jam::Level::slides(
    rules::jam::Level, usize,
) -> Option<std::ops::RangeInclusive<u32>> }
implements! { rules::jam::Level { Copy, Debug, Ord, Hash, Serialize, DeserializeOwned, FromStr } }

function! { rules::jam::Lot::new(
    usize, rules::jam::Edge, u64, Vec<rules::jam::Vehicle>,
) -> Result<rules::jam::Lot, rules::Invalid> }
function! { rules::jam::Lot::side(&rules::jam::Lot) -> usize }
function! { rules::jam::Lot::exit(&rules::jam::Lot) -> rules::jam::Edge }
function! { rules::jam::Lot::walls(&rules::jam::Lot) -> u64 }
function! { rules::jam::Lot::vehicles(&rules::jam::Lot) -> &[rules::jam::Vehicle] }
function! { rules::jam::Lot::star(&rules::jam::Lot) -> rules::jam::Vehicle }
function! { rules::jam::Lot::vehicle(&rules::jam::Lot, char) -> Option<rules::jam::Vehicle> }
function! { rules::jam::Lot::square(&rules::jam::Lot, usize) -> rules::jam::Square }
const _: () = {
    fn pinned(this: &rules::jam::Lot, vehicle: rules::jam::Vehicle, sign: i8) {
        fn is(_: impl Iterator<Item = usize>) {}
        is(rules::jam::Lot::squares_ahead(this, vehicle, sign));
    }
};
function! { rules::jam::Lot::reach(
    &rules::jam::Lot, rules::jam::Vehicle,
) -> std::ops::RangeInclusive<i8> }
const _: () = {
    fn pinned(this: &rules::jam::Lot) {
        fn is(_: impl Iterator<Item = rules::jam::Slide>) {}
        is(rules::jam::Lot::slides(this));
    }
};
function! { rules::jam::Lot::after(&rules::jam::Lot, rules::jam::Slide) -> Option<rules::jam::Lot> }
function! { rules::jam::Lot::exit_sign(&rules::jam::Lot) -> i8 }
function! { rules::jam::Lot::is_won(&rules::jam::Lot) -> bool }
implements! { rules::jam::Lot {
    Clone, Debug, Eq, Hash, FromStr, Display, Serialize, DeserializeOwned,
} }

const _: std::ops::RangeInclusive<usize> = rules::jam::SIDES;

built! { rules::jam::Slide { vehicle: char, by: i8 } }
function! { rules::jam::Slide::reversed(rules::jam::Slide) -> rules::jam::Slide }
implements! { rules::jam::Slide { Display, Copy, Debug, Eq, Hash } }

variants! { rules::jam::Square { Empty, Wall } }
function! { rules::jam::Square::Taken(rules::jam::Vehicle) -> rules::jam::Square }
implements! { rules::jam::Square { Copy, Debug, Eq } }

built! { rules::jam::Vehicle {
    letter: char, axis: rules::jam::Axis, length: u8, row: u8, column: u8,
} }
function! { rules::jam::Vehicle::offset(rules::jam::Vehicle) -> u8 }
function! { rules::jam::Vehicle::line(rules::jam::Vehicle) -> u8 }
function! { rules::jam::Vehicle::at(rules::jam::Vehicle, u8) -> rules::jam::Vehicle }
const _: () = {
    fn pinned(this: rules::jam::Vehicle, side: usize) {
        fn is(_: impl DoubleEndedIterator<Item = usize>) {}
        is(rules::jam::Vehicle::squares(this, side));
    }
};
implements! { rules::jam::Vehicle { Copy, Debug, Eq, Hash } }

function! { rules::tiles::Board::new(
    usize, usize, &[u8],
) -> Result<rules::tiles::Board, rules::Invalid> }
function! { rules::tiles::Board::solved(
    usize, usize,
) -> Result<rules::tiles::Board, rules::Invalid> }
function! { rules::tiles::Board::width(&rules::tiles::Board) -> usize }
function! { rules::tiles::Board::height(&rules::tiles::Board) -> usize }
function! { rules::tiles::Board::tiles(&rules::tiles::Board) -> &[u8] }
function! { rules::tiles::Board::gap(&rules::tiles::Board) -> usize }
function! { rules::tiles::Board::square_of(&rules::tiles::Board, u8) -> Option<usize> }
function! { rules::tiles::Board::is_home(&rules::tiles::Board, u8) -> bool }
function! { rules::tiles::Board::tiles_at_home(&rules::tiles::Board) -> usize }
function! { rules::tiles::Board::is_solved(&rules::tiles::Board) -> bool }
function! { rules::tiles::Board::push_from(
    &rules::tiles::Board, usize,
) -> Option<rules::tiles::Push> }
function! { rules::tiles::Board::pushed_square(
    &rules::tiles::Board, rules::tiles::Push,
) -> Option<usize> }
function! { rules::tiles::Board::after(
    &rules::tiles::Board, rules::tiles::Push,
) -> Option<rules::tiles::Board> }
function! { rules::tiles::Board::with_swapped(
    &rules::tiles::Board, u8, u8,
) -> Option<rules::tiles::Board> }
function! { rules::tiles::Board::parity(&rules::tiles::Board) -> rules::tiles::Parity }
function! { rules::tiles::Board::is_solvable(&rules::tiles::Board) -> bool }
function! { rules::tiles::Board::mending_swap(&rules::tiles::Board) -> Option<(u8, u8)> }
implements! { rules::tiles::Board {
    Copy, Debug, Eq, Hash, FromStr, Display, Serialize, DeserializeOwned,
} }

read! { rules::tiles::Parity { inversions: usize, gap_row: usize } }
function! { rules::tiles::Parity::is_solvable(rules::tiles::Parity) -> bool }
implements! { rules::tiles::Parity { Copy, Debug, Eq, Display } }

built! { rules::tiles::Push { direction: rules::Direction, tiles: u8 } }
function! { rules::tiles::Push::cost(rules::tiles::Push, rules::Metric) -> u32 }
function! { rules::tiles::Push::reversed(rules::tiles::Push) -> rules::tiles::Push }
implements! { rules::tiles::Push { Copy, Debug, Eq, Hash, Display } }

const _: std::ops::RangeInclusive<usize> = rules::tiles::SIDES;
