//! What a review finds fault with.

use std::ops::Range;

use sidle_rules::tiles::Push;

/// Moves that were wasted.
///
/// Between two exact positions it is one push that cost more than it gained, and `better` is the
/// first push of a shortest route. Elsewhere `better` reaches the same position as the pushes
/// played, in `wasted` fewer moves; it is empty if they went round in a circle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detour {
    pub played: Range<usize>,
    pub wasted: u32,
    pub better: Vec<Push>,
}
