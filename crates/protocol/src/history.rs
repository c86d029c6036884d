//! Past wins, and the figures drawn from them.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sidle_rules::Move;

use crate::{Day, Deal, Link, Puzzle, times};

/// One win.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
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
    /// The clock's reading at each move. Empty unless every move has one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[serde(deserialize_with = "times::or_none")]
    pub times_ms: Vec<u32>,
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

impl Serialize for Solve {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, out)
    }
}

/// Times that don't fit the solve are left out.
impl<'de> Deserialize<'de> for Solve {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let mut solve = Self::deserialize(source)?;
        if !times::fit(&solve.times_ms, solve.moves.len(), solve.time_ms) {
            solve.times_ms.clear();
        }
        Ok(solve)
    }
}

/// Solves that can be compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Category {
    Dealt(Deal),
    Pasted,
    Journey,
}

impl Category {
    pub fn of(link: &Link) -> Self {
        match *link {
            Link::Dealt(deal, _) => Self::Dealt(deal),
            Link::Journey { .. } => Self::Journey,
            Link::Board(_) | Link::Challenge | Link::Endless { .. } | Link::Sprint(_) => {
                Self::Pasted
            }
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
    ///
    /// As cubers do, it cuts each time to a hundredth, and rounds the mean to the nearest.
    pub fn trimmed_mean(times_ms: &[u32], count: usize) -> Option<u32> {
        let (mut sorted, dropped) = (
            Vec::from_iter(times_ms.iter().map(|ms| ms / 10)),
            count.div_ceil(20),
        );
        sorted.sort_unstable();
        let kept = sorted.get(dropped..count - dropped)?;
        let (sum, kept) = (
            kept.iter().copied().map(u64::from).sum::<u64>(),
            kept.len() as u64,
        );
        ((sum + kept / 2).checked_div(kept)? * 10).try_into().ok()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TrendPoint {
    pub day: Day,
    pub time_ms: u32,
}
