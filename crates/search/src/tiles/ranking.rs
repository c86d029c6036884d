//! Guesses at how far a position is from the goal, by which a beam keeps or drops it.

use super::estimator::{Bound, Estimator};

/// A guess that is made from sums over the tiles, so that one step changes it cheaply.
pub(super) trait Ranking {
    type Sums: Copy;

    fn sums(&self, tiles: &[u8]) -> Self::Sums;

    /// The sums once `tile` has moved.
    fn after(&self, sums: &Self::Sums, tile: u8, from: u8, to: u8) -> Self::Sums;

    /// Lower is nearer.
    fn score(&self, sums: &Self::Sums, gap: u8, bound: Bound) -> i32;
}

/// The squares of the tiles' distances, as one tile far away costs more than several nearby. It
/// serves every frame, goal and count.
pub(super) struct Strain<'a>(pub &'a Estimator);

/// What each cell of a linear conflict adds.
const CONFLICT: i32 = 4;

impl Strain<'_> {
    /// The bound brings the conflicts, and with them the distances, which are taken off here.
    #[inline]
    fn share(&self, tile: u8, square: u8) -> i32 {
        let cells = i32::from(self.0.way_home(tile, square));
        cells * (cells - CONFLICT)
    }
}

impl Ranking for Strain<'_> {
    type Sums = i32;

    fn sums(&self, tiles: &[u8]) -> i32 {
        let tiles = (0..).zip(tiles).filter(|&(_, &tile)| tile != 0);
        tiles.map(|(square, &tile)| self.share(tile, square)).sum()
    }

    #[inline]
    fn after(&self, sum: &i32, tile: u8, from: u8, to: u8) -> i32 {
        sum - self.share(tile, from) + self.share(tile, to)
    }

    #[inline]
    fn score(&self, sum: &i32, _: u8, bound: Bound) -> i32 {
        sum + CONFLICT * bound.cells() as i32
    }
}
