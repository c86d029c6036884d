//! The player's best results.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sidle_rules::Metric;
use sidle_rules::jam::{self, Level};

use crate::{Deal, TileKind};

const TIME: &str = "-time";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BestKind {
    /// A jam's are in slides.
    Moves(Deal, Metric),
    /// In milliseconds.
    Time(TileKind),
    /// The total over the four boards.
    Challenge,
    /// Stages cleared: the only best where more is better.
    Endless,
}

impl BestKind {
    pub fn is_time(self) -> bool {
        matches!(self, Self::Time(_))
    }

    fn all() -> impl Iterator<Item = Self> {
        let tiles = TileKind::full_shuffles().flat_map(|kind| {
            let moves = |metric| Self::Moves(Deal::Tiles(kind), metric);
            [
                moves(Metric::Cells),
                moves(Metric::Slides),
                Self::Time(kind),
            ]
        });
        let jams = jam::SIDES.map(|side| side as u8).flat_map(|size| {
            Level::ALL.map(|level| Self::Moves(Deal::Jam { size, level }, Metric::Slides))
        });
        tiles.chain(jams).chain([Self::Challenge, Self::Endless])
    }

    fn key(self) -> String {
        match self {
            Self::Moves(Deal::Tiles(kind), Metric::Cells) => format!("tiles-{kind}-cells"),
            Self::Moves(Deal::Tiles(kind), Metric::Slides) => format!("tiles-{kind}-slides"),
            Self::Moves(Deal::Jam { size, level }, _) => format!("jam-{size}-{}", level.name()),
            Self::Time(kind) => format!("tiles-{kind}{TIME}"),
            Self::Challenge => "challenge".to_owned(),
            Self::Endless => "endless".to_owned(),
        }
    }

    fn admits(self, best: Best) -> bool {
        let highest = match self {
            Self::Time(_) => u32::MAX,
            Self::Moves(Deal::Tiles(kind), _) if !kind.is_usual() => 999_999,
            _ => 9999,
        };
        (1..=highest).contains(&best.value) && best.fewest.is_none_or(|fewest| fewest <= best.value)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub value: u32,
    /// The fewest possible on the puzzle that set it, where that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fewest: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<String, Best>")]
pub struct Bests(BTreeMap<String, Best>);

impl Bests {
    pub fn get(&self, kind: BestKind) -> Option<Best> {
        self.0.get(&kind.key()).copied()
    }

    /// Keeps `result` if it beats the best so far, and says whether it did.
    pub fn offer(&mut self, kind: BestKind, result: Best) -> bool {
        let beats = self.get(kind).is_none_or(|best| match kind {
            BestKind::Endless => result.value > best.value,
            // A time that reads the same is no better.
            BestKind::Time(_) => result.value / 10 < best.value / 10,
            _ => result.value < best.value,
        });
        let kept = beats && kind.admits(result) && BestKind::all().any(|known| known == kind);
        if kept {
            self.0.insert(kind.key(), result);
        }
        kept
    }

    /// Those that differ from `old`'s, but for times, which the save takes from each win itself.
    pub(super) fn since(&self, old: &Self) -> Self {
        let mut news = self.clone();
        news.0
            .retain(|key, best| old.0.get(key) != Some(best) && !key.ends_with(TIME));
        news
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for kind in BestKind::all() {
            if let Some(best) = other.get(kind) {
                self.offer(kind, best);
            }
        }
    }
}

impl TryFrom<BTreeMap<String, Best>> for Bests {
    type Error = &'static str;

    fn try_from(entries: BTreeMap<String, Best>) -> Result<Self, Self::Error> {
        let sound = |(key, &best): (&String, &Best)| {
            BestKind::all().any(|kind| kind.key() == *key && kind.admits(best))
        };
        if entries.iter().all(sound) {
            Ok(Self(entries))
        } else {
            Err("an unknown or impossible best")
        }
    }
}
