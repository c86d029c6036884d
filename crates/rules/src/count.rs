//! The two ways to count a solve.

use std::ops::Add;

use serde::{Deserialize, Serialize};

use crate::Move;

/// What counts as one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Metric {
    /// One piece travelling one square.
    #[default]
    Cells,
    /// One push, however far it goes or however many tiles it carries.
    Slides,
}

/// The length of a list of moves in both metrics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counts {
    pub cells: u32,
    pub slides: u32,
}

impl Counts {
    pub fn of<M: Copy + Into<Move>>(moves: &[M]) -> Self {
        moves.iter().fold(Self::default(), |sum, &step| {
            sum + Self {
                cells: step.into().cost(Metric::Cells),
                slides: 1,
            }
        })
    }

    pub fn get(self, metric: Metric) -> u32 {
        match metric {
            Metric::Cells => self.cells,
            Metric::Slides => self.slides,
        }
    }
}

impl Add for Counts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            cells: self.cells.saturating_add(other.cells),
            slides: self.slides.saturating_add(other.slides),
        }
    }
}
