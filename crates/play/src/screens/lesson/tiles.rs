//! What only a lesson on tiles asks and shows.

use sidle_protocol::rules::Position;
use sidle_words::{Text, text};

use crate::lessons::Step;
use crate::view::Stat;

pub(super) fn disturbed(step: &Step, position: &Position) -> Vec<u8> {
    let is_away = |tile: &u8| matches!(position, Position::Tiles(board) if !board.is_home(*tile));
    step.locked.iter().copied().filter(is_away).collect()
}

/// The live count of inversions as figures and in a sentence, in the steps that are about it.
pub(super) fn parity(step: &Step, position: &Position) -> Option<(Vec<Stat>, Text)> {
    let (Position::Tiles(board), true) = (position, step.counts_inversions) else {
        return None;
    };
    let (inversions, row) = (board.parity().inversions, board.parity().gap_row);
    let evenness = |number: usize| Some(text!("detail-evenness", odd = number % 2 == 1));
    let count = Stat::new(text!("figure-inversions"), Some(inversions));
    let said = text!("lesson-inversions", inversions);
    if board.width() % 2 == 1 {
        return Some((vec![count.with(evenness(inversions))], said));
    }
    let sum = inversions + row;
    let stats = vec![
        count,
        Stat::new(text!("figure-gap-row"), Some(row)),
        Stat::new(text!("figure-sum"), Some(sum)).with(evenness(sum)),
    ];
    Some((stats, said.then(text!("lesson-sum", row, sum))))
}
