//! The rule that tells solvable boards from impossible ones without a search.

use sidle_words::{Text, text};

use super::{Board, Goal};

/// The numbers that the parity rule uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parity {
    /// Pairs of tiles that are out of order when read row by row, skipping the gap.
    pub inversions: usize,
    /// The gap's row, counted upwards from 1.
    pub gap_row: usize,
    width: usize,
    /// What the goal's own numbers come to, unless it is the usual goal.
    goal_sum: Option<usize>,
}

impl Parity {
    pub fn is_solvable(self) -> bool {
        self.sum() % 2 == self.wanted() % 2
    }

    /// The rule, worked for this board.
    pub fn explanation(self) -> Text {
        let (inversions, gap_row, sum) = (self.inversions, self.gap_row, self.sum());
        let [wanted, found] = [self.wanted(), sum].map(|it| ["even", "odd"][it % 2]);
        let goal = self.goal_sum;
        text!("rules-inversions", inversions, gap_row).then(match self.width % 2 {
            1 => text!("rules-odd-width", inversions, wanted, goal, found),
            _ => text!(
                "rules-even-width",
                inversions,
                gap_row,
                sum,
                wanted,
                goal,
                found
            ),
        })
    }

    /// No move turns this from odd to even, or back.
    fn sum(self) -> usize {
        self.inversions + if self.width % 2 == 1 { 0 } else { self.gap_row }
    }

    fn wanted(self) -> usize {
        self.goal_sum.unwrap_or(1 - self.width % 2)
    }
}

impl Board {
    pub fn parity(&self) -> Parity {
        let is_usual = self.goal() == Goal::Last;
        Parity {
            goal_sum: (!is_usual).then(|| self.finished().own_parity().sum()),
            ..self.own_parity()
        }
    }

    fn own_parity(&self) -> Parity {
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
            goal_sum: None,
        }
    }

    pub fn is_solvable(&self) -> bool {
        self.parity().is_solvable()
    }

    /// A named goal that an impossible board could reach instead of its own.
    pub fn likelier_goal(&self) -> Option<Goal> {
        let is_reached = |goal: &Goal| self.toward(goal).is_ok_and(|it| it.is_solvable());
        let reached = Goal::NAMED.into_iter().find(is_reached);
        reached.filter(|_| !self.is_solvable())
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
