//! Every rated jam that was tried. The rating follows from these, so two saves merge by them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::Day;
use crate::commands::MakePuzzle;
use crate::fingerprint::digest;
use crate::race::SenderId;
use crate::rating::Rating;

const FIRST_REST_DAYS: i32 = 1;
const LATER_REST_DAYS: i32 = 7;

/// What a rated jam is dealt from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Rung {
    pub slides: u8,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RatedTry {
    pub at_ms: i64,
    pub day: Day,
    pub rung: Rung,
    pub fewest: u8,
    pub is_won: bool,
    /// A failed puzzle that came back, which is not rated.
    pub is_comeback: bool,
}

/// What a game that was dealt as a rated jam keeps of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatedMark {
    pub rung: Rung,
    pub is_comeback: bool,
    /// Slides that were undone, which count all the same.
    pub undone: u32,
    /// Whether it was won, once it is decided.
    pub outcome: Option<bool>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<RatedTry>", from = "Vec<RatedTry>")]
pub struct Ladder {
    /// Oldest first.
    tries: Vec<RatedTry>,
    /// After each puzzle's first try.
    ratings: Vec<(Rung, Rating)>,
}

impl Rung {
    pub fn request(self) -> MakePuzzle {
        MakePuzzle::Depth {
            slides: self.slides,
            seed: self.seed,
        }
    }
}

impl Ladder {
    pub fn rating(&self) -> Rating {
        self.ratings.last().map(|it| it.1).unwrap_or_default()
    }

    /// At the start, and after each rated puzzle.
    pub fn points(&self) -> impl Iterator<Item = i32> {
        let later = self.ratings.iter().map(|it| it.1);
        [Rating::default()]
            .into_iter()
            .chain(later)
            .map(Rating::points)
    }

    /// The rating before and after this puzzle, if it has been rated.
    pub fn change(&self, rung: Rung) -> Option<[i32; 2]> {
        let place = self.ratings.iter().rposition(|it| it.0 == rung)?;
        let before = place
            .checked_sub(1)
            .map(|it| self.ratings[it].1)
            .unwrap_or_default();
        Some([before, self.ratings[place].1].map(Rating::points))
    }

    /// Whether this puzzle's rated try was won, if it has had one.
    pub fn outcome(&self, rung: Rung) -> Option<bool> {
        Some(
            self.tries
                .iter()
                .find(|it| it.rung == rung && !it.is_comeback)?
                .is_won,
        )
    }

    /// The same until it is decided, so that leaving it is no way to a kinder one.
    pub fn next(&self, player: SenderId, today: Day) -> RatedMark {
        let comeback = self.comeback(today);
        let seed = digest(format!("{player} {}", self.tries.len()).as_bytes());
        let slides = self.rating().depth(seed);
        RatedMark {
            rung: comeback.unwrap_or(Rung { slides, seed }),
            is_comeback: comeback.is_some(),
            undone: 0,
            outcome: None,
        }
    }

    /// They take turns with new puzzles, so that a bad day does not fill the next.
    fn comeback(&self, today: Day) -> Option<Rung> {
        if self
            .tries
            .last()
            .is_some_and(|it| it.is_comeback && it.day == today)
        {
            return None;
        }
        let latest = BTreeMap::from_iter(self.tries.iter().map(|it| (it.rung, it)));
        let due = |it: &RatedTry| {
            it.day.0.saturating_add(if it.is_comeback {
                LATER_REST_DAYS
            } else {
                FIRST_REST_DAYS
            })
        };
        let waiting = latest
            .into_values()
            .filter(|it| !it.is_won && due(it) <= today.0);
        waiting.min().map(|it| it.rung)
    }

    pub fn note(&mut self, mut latest: RatedTry) {
        // A clock that was set back must not put it before those that it followed.
        let earliest = self.tries.last().map(|it| it.at_ms.saturating_add(1));
        latest.at_ms = latest.at_ms.max(earliest.unwrap_or(i64::MIN));

        if !latest.is_comeback && self.change(latest.rung).is_none() {
            let rating = self.rating().after(latest.fewest, latest.is_won);
            self.ratings.push((latest.rung, rating));
        }
        self.tries.push(latest);
    }

    pub(super) fn since(&self, old: &Self) -> Self {
        let known = BTreeSet::from_iter(&old.tries);
        Vec::from_iter(self.tries.iter().filter(|it| !known.contains(it)).copied()).into()
    }

    pub(super) fn merge(&mut self, other: &Self) {
        if !other.tries.is_empty() {
            *self = [&self.tries[..], &other.tries].concat().into();
        }
    }
}

impl From<Vec<RatedTry>> for Ladder {
    fn from(tries: Vec<RatedTry>) -> Self {
        let (tries, mut rated) = (Vec::from_iter(BTreeSet::from_iter(tries)), BTreeSet::new());
        let firsts = tries
            .iter()
            .filter(|it| !it.is_comeback && rated.insert(it.rung));
        let ratings = firsts.scan(Rating::default(), |rating, it| {
            *rating = rating.after(it.fewest, it.is_won);
            Some((it.rung, *rating))
        });
        Self {
            ratings: ratings.collect(),
            tries,
        }
    }
}

impl From<Ladder> for Vec<RatedTry> {
    fn from(ladder: Ladder) -> Self {
        ladder.tries
    }
}
