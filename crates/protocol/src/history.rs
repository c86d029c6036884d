//! Past wins, and the figures drawn from them.

use serde::{Deserialize, Serialize};
use sidle_rules::Move;
use sidle_rules::jam::Level;

use crate::{Day, Link, Puzzle, TileKind, times};

/// One win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solve {
    /// Milliseconds since 1970 in UTC.
    pub finished_ms: i64,
    /// How far east of UTC the player was.
    pub utc_offset_minutes: i32,
    pub puzzle: Puzzle,
    pub moves: Vec<Move>,
    pub time_ms: u32,
    pub assisted: bool,
    /// Whether the same puzzle had been played before.
    pub repeat: bool,
}

impl Solve {
    /// Whether it could have been played, as a stored solve must.
    pub fn is_sound(&self) -> bool {
        self.time_ms > 0
            && Day::is_possible_moment(self.finished_ms, self.utc_offset_minutes)
            && self.puzzle.is_consistent()
            && !(self.puzzle).is_beaten_by(&self.moves, self.puzzle.start.usual_metric())
            && !self.moves.is_empty()
            && self
                .puzzle
                .start
                .after_all(&self.moves)
                .is_some_and(|end| end.is_won())
    }
}

/// A solve as version 2 keeps it. [`Solve`] reads the same JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredWin")]
#[non_exhaustive]
pub struct Win {
    #[serde(flatten)]
    pub solve: Solve,
    /// The clock's reading at each move. Empty for a solve from before these were kept.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub times_ms: Vec<u32>,
}

#[derive(Deserialize)]
struct StoredWin {
    #[serde(flatten)]
    solve: Solve,
    #[serde(default, deserialize_with = "times::or_none")]
    times_ms: Vec<u32>,
}

impl From<StoredWin> for Win {
    fn from(stored: StoredWin) -> Self {
        Self::new(stored.solve, stored.times_ms)
    }
}

impl Win {
    /// Times that don't fit the solve are left out, here and when a win is read.
    pub fn new(solve: Solve, mut times_ms: Vec<u32>) -> Self {
        if !times::fit(&times_ms, solve.moves.len(), solve.time_ms) {
            times_ms.clear();
        }
        Self { solve, times_ms }
    }

    /// Whether it could have been played, as a stored win must.
    pub fn is_sound(&self) -> bool {
        self.solve.is_sound()
    }
}

/// A [`Summary`], which reads the same JSON, with what version 2 knows of its solves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HistoryPage {
    #[serde(flatten)]
    pub summary: Summary,
    /// For each of the summary's solves, its [`Win::times_ms`].
    pub times_ms: Vec<Vec<u32>>,
}

impl HistoryPage {
    pub fn new(summary: Summary, times_ms: Vec<Vec<u32>>) -> Self {
        Self { summary, times_ms }
    }

    /// One of the solves listed, by its place.
    pub fn win(&self, row: usize) -> Option<Win> {
        let times_ms = self.times_ms.get(row).cloned().unwrap_or_default();
        Some(Win::new(self.summary.solves.get(row)?.clone(), times_ms))
    }
}

/// Solves that can be compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Category {
    Tiles { size: u8 },
    Jam { size: u8, level: Level },
    Pasted,
    Journey,
    OtherTiles(TileKind),
}

impl Category {
    pub fn of(link: &Link) -> Self {
        match *link {
            Link::Tiles { size, .. } => Self::Tiles { size },
            Link::OtherTiles { kind, .. } => Self::OtherTiles(kind),
            Link::Jam { size, level, .. } => Self::Jam { size, level },
            Link::Journey { .. } => Self::Journey,
            Link::Board(_) | Link::Challenge | Link::Endless { .. } => Self::Pasted,
        }
    }

    /// Whether its puzzles are alike enough for bests and averages.
    pub fn is_ranked(self) -> bool {
        !matches!(self, Self::Pasted | Self::Journey)
    }
}

/// One category of the history. Times and averages use only the solves that count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// Every category that has a solve, in order, with how many.
    pub categories: Vec<(Category, u32)>,
    pub best_ms: Option<u32>,
    pub of_5: Option<Average>,
    pub of_12: Option<Average>,
    /// Oldest first: at most 120 points, each the median of five or more solves in a row.
    pub trend: Vec<TrendPoint>,
    /// The page asked for, or the last if there are fewer.
    pub page: u32,
    pub pages: u32,
    /// Up to 10 solves, newest first.
    pub solves: Vec<Solve>,
}

/// The mean of consecutive times, with the best and the worst dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Average {
    pub current_ms: u32,
    pub best_ms: u32,
}

impl Average {
    /// The mean of `count` results without the best and the worst 5%, rounded up. Those that
    /// `times_ms` lacks were not finished: they are the worst, and one that is kept leaves no mean.
    pub fn trimmed_mean(times_ms: &[u32], count: usize) -> Option<u32> {
        let (mut sorted, dropped) = (times_ms.to_vec(), count.div_ceil(20));
        sorted.sort_unstable();
        let kept = sorted.get(dropped..count - dropped)?;
        let (sum, kept) = (
            kept.iter().copied().map(u64::from).sum::<u64>(),
            kept.len() as u64,
        );
        (sum + kept / 2).checked_div(kept)?.try_into().ok()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TrendPoint {
    pub day: Day,
    pub time_ms: u32,
}
