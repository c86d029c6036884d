//! The rule that tells solvable boards from impossible ones without a search.

use std::fmt;

use super::Board;

/// The numbers that the parity rule uses. Its `Display` is the rule, worked for this board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parity {
    /// Pairs of tiles that are out of order when read row by row, skipping the gap.
    pub inversions: usize,
    /// The gap's row, counted upwards from 1.
    pub gap_row: usize,
    width: usize,
}

impl Parity {
    pub fn is_solvable(self) -> bool {
        if self.width % 2 == 1 {
            self.inversions.is_multiple_of(2)
        } else {
            (self.inversions + self.gap_row) % 2 == 1
        }
    }
}

impl Board {
    pub fn parity(&self) -> Parity {
        let tiles = self.tiles();
        let lower_after = |square: usize| {
            let later = tiles[square..].iter();
            later
                .filter(|&&tile| tile != 0 && tile < tiles[square])
                .count()
        };
        Parity {
            inversions: (0..tiles.len()).map(lower_after).sum(),
            gap_row: self.height() - self.gap() / self.width(),
            width: self.width(),
        }
    }

    pub fn is_solvable(&self) -> bool {
        self.parity().is_solvable()
    }

    /// Two tiles whose exchange makes an impossible board solvable. Any two would do, so this
    /// is the pair that brings the most tiles home.
    pub fn mending_swap(&self) -> Option<(u8, u8)> {
        if self.is_solvable() {
            return None;
        }
        let highest = self.tiles().len() as u8 - 1;
        (1..highest)
            .flat_map(|low| (low + 1..=highest).map(move |high| (low, high)))
            .max_by_key(|&(low, high)| {
                self.with_swapped(low, high)
                    .map(|board| board.tiles_at_home())
            })
    }
}

impl fmt::Display for Parity {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            inversions,
            gap_row,
            width,
        } = *self;
        let kind = |number: usize| if number % 2 == 1 { "odd" } else { "even" };
        let plural = if inversions == 1 { "" } else { "s" };
        write!(
            out,
            "It has {inversions} inversion{plural} (pairs of tiles out of order), \
             and the gap is in row {gap_row} from the bottom. "
        )?;
        if width % 2 == 1 {
            write!(
                out,
                "In a frame of odd width the gap's row doesn't matter and the count must be even: \
                 {inversions} is {}.",
                kind(inversions)
            )
        } else {
            let sum = inversions + gap_row;
            write!(
                out,
                "In a frame of even width their sum must be odd: {inversions} + {gap_row} = {sum} is {}.",
                kind(sum)
            )
        }
    }
}
