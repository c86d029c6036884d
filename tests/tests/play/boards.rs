//! Boards and moves that several topics use.

use sidle_play::board::{Face, PieceView};
use sidle_protocol::rules::jam::Livery;
use sidle_protocol::rules::{Metric, Move, Position};
use sidle_tests::headless::{Headless, shortest};
use sidle_words::Text;

pub(crate) const TILES: &str = "sidle://tiles?size=3&seed=7";
pub(crate) const BIG_TILES: &str = "sidle://tiles?size=4&seed=7";
pub(crate) const JAM: &str = "sidle://jam?size=6&level=easy&seed=7";
pub(crate) const CHALLENGE: &str = "sidle://challenge";
/// Purple (D) blocks yellow (C), which blocks green (B), which blocks the lane: `D-1 C+2 B+2 A-4`.
pub(crate) const CHAIN: &str = "oooooC/oBBBoC/oooooo/ooooDD/ooAooo/ooAooo:top";

pub(crate) fn jam_link(size: u8, level: &str, seed: u64) -> String {
    format!("sidle://jam?size={size}&level={level}&seed={seed}")
}

pub(crate) fn tiles_link(size: u8, seed: u64) -> String {
    format!("sidle://tiles?size={size}&seed={seed}")
}

pub(crate) fn legal_moves(position: &Position) -> Vec<Move> {
    match position {
        Position::Tiles(board) => (0..board.tiles().len())
            .filter_map(|square| board.push_from(square))
            .map(Move::from)
            .collect(),
        Position::Jam(lot) => lot.slides().map(Move::from).collect(),
    }
}

/// The legal moves that leave the game going on.
pub(crate) fn idle_moves(position: &Position) -> Vec<Move> {
    let mut moves = legal_moves(position);
    moves.retain(|&step| !position.after(step).unwrap().is_won());
    moves
}

/// Makes some move that does not win.
pub(crate) fn dawdle(sidle: &mut Headless) -> Move {
    let step = idle_moves(&sidle.position())[0];
    sidle.make(step);
    step
}

/// Makes a move and then its reverse, which wastes two slides.
pub(crate) fn go_there_and_back(sidle: &mut Headless) -> Move {
    let step = dawdle(sidle);
    sidle.make(step.reversed());
    step
}

/// Spends moves by rocking one piece a square, which an even number leaves where it stood.
pub(crate) fn waste(sidle: &mut Headless, moves: u32) {
    let mut idle = idle_moves(&sidle.position()).into_iter();
    let mut step = idle.find(|step| step.cost(Metric::Cells) == 1).unwrap();
    for _ in 0..moves {
        sidle.make(step);
        step = step.reversed();
    }
}

/// Wins by a shortest route, with a pause after its first move.
pub(crate) fn win_in(sidle: &mut Headless, seconds: u64) {
    let route = shortest(&sidle.position(), Metric::Cells);
    sidle.make(route[0]);
    sidle.skip(seconds * 1000);
    sidle.make_all(&route[1..]);
}

/// The first number in a text that is followed by this noun.
#[track_caller]
pub(crate) fn number_of(noun: &str, text: impl ToString) -> u32 {
    let text = text.to_string();
    let words: Vec<&str> = text.split(' ').collect();
    let mut counted = words.windows(2).filter(|pair| pair[1].starts_with(noun));
    match counted.find_map(|pair| pair[0].parse().ok()) {
        Some(number) => number,
        None => panic!("no {noun} is counted in {text:?}"),
    }
}

#[track_caller]
pub(crate) fn assert_has(text: impl ToString, part: impl ToString) {
    let (text, part) = (text.to_string(), part.to_string());
    assert!(text.contains(&part), "{part:?} is not in {text:?}");
}

pub(crate) trait English: ToString {
    fn en(&self) -> String {
        self.to_string()
    }
}
impl English for Text {}

pub(crate) trait Painted {
    fn livery(&self) -> Livery;
}

impl Painted for PieceView {
    fn livery(&self) -> Livery {
        match self.face {
            Face::Vehicle { livery, .. } => livery,
            Face::Tile { .. } => panic!("a tile has no livery"),
        }
    }
}
