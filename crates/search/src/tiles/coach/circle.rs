//! Finding where a stage came back to a position.

use std::collections::HashMap;
use std::ops::Range;

use sidle_rules::tiles::{Board, Push};

use super::trail::Trail;
use crate::tiles::grid::Layout;
use crate::tiles::taught::pair::Block;

/// Two steps taken back are a change of mind.
const SHORTEST_CIRCLE: usize = 6;
/// The way out of a trap may go back over the way in.
const LONGEST_ESCAPE: usize = 12;

/// The cells and the pushes of the first of the longest circles in `played`. A tile may be trapped
/// in any of `blocks`.
pub(super) fn longest_circle(
    trail: &Trail,
    played: &Range<usize>,
    blocks: &[Block],
) -> Option<(u32, Range<usize>)> {
    // A circle may begin or end part-way through a long push, so this goes cell by cell.
    let (mut boards, mut pushes) = (vec![trail.moments[played.start].board], Vec::new());
    for at in played.clone() {
        let (board, push) = (trail.moments[at].board, trail.pushes[at]);
        for tiles in 1..=push.tiles {
            boards.push(board.after(Push { tiles, ..push })?);
            pushes.push(at);
        }
    }
    let is_trapped = |board: &Board| blocks.iter().any(|it| it.is_trapped(&Layout::of(board)));
    let is_escape = |way: &[Board]| {
        way.len() - 1 <= LONGEST_ESCAPE
            && way.iter().eq(way.iter().rev())
            && way.iter().any(is_trapped)
    };
    let last_seen: HashMap<_, usize> = boards.iter().zip(0..).collect();
    let (from, back) = (0..boards.len())
        .map(|from| (from, last_seen[&boards[from]]))
        .filter(|&(from, back)| back - from >= SHORTEST_CIRCLE && !is_escape(&boards[from..=back]))
        .rev()
        .max_by_key(|&(from, back)| back - from)?;
    Some(((back - from) as u32, pushes[from]..pushes[back - 1] + 1))
}
