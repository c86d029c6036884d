//! What the player has achieved and seen, apart from the history of solves.

use std::collections::HashSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::salvage::salvage;
use super::{Best, BestKind, Bests, Contests, LevelResult};
use crate::{Day, Fingerprint, Game, Solve};

/// The lists are bounded because `state.json` is written whole.
const ASSISTED_KEPT: usize = 5000;
const PLAYED_KEPT: usize = 1000;
const WON_KEPT: usize = 200;
const RECENT_KEPT: usize = 40;
const LATE_KEPT: usize = 5000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    pub bests: Bests,
    /// Puzzles that the player had help with, oldest first.
    assisted: Vec<Fingerprint>,
    /// Puzzles on which a move has been made, oldest first.
    played: Vec<Fingerprint>,
    /// The puzzles won lately, oldest first. A page may not have heard of another's win.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    won: Vec<Fingerprint>,
    /// The jams dealt lately, oldest first.
    recent: Vec<Fingerprint>,
    /// The days whose daily puzzle was won.
    tile_dailies: Vec<Day>,
    jam_dailies: Vec<Day>,
    /// The names of the lessons finished.
    lessons: Vec<String>,
    /// In order of game and level.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    levels: Vec<LevelResult>,
    /// Dailies that were won on another day than their own, and so are in no streak.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    late_dailies: Vec<(Game, Day)>,
    /// Dailies that were open on their own day and are not yet won.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    opened_dailies: Vec<(Game, Day)>,
    /// Copies share these, so that a move costs the same however many there are.
    #[serde(skip_serializing_if = "is_default")]
    contests: Arc<Contests>,
}

impl Records {
    pub fn contests(&self) -> &Contests {
        &self.contests
    }

    pub fn contests_mut(&mut self) -> &mut Contests {
        Arc::make_mut(&mut self.contests)
    }

    pub fn was_assisted(&self, puzzle: Fingerprint) -> bool {
        self.assisted.contains(&puzzle)
    }

    pub fn note_assisted(&mut self, puzzle: Fingerprint) {
        remember(&mut self.assisted, puzzle, ASSISTED_KEPT);
    }

    pub fn was_played(&self, puzzle: Fingerprint) -> bool {
        self.played.contains(&puzzle)
    }

    pub fn note_played(&mut self, puzzle: Fingerprint) {
        remember(&mut self.played, puzzle, PLAYED_KEPT);
    }

    pub fn was_won_lately(&self, puzzle: Fingerprint) -> bool {
        self.won.contains(&puzzle)
    }

    /// Two pages can each take their win of a puzzle for the first. Only the save can tell, so it
    /// is here that a time becomes a best.
    pub(super) fn judge(&mut self, solve: &mut Solve) {
        let puzzle = Fingerprint::of(&solve.puzzle.start);
        solve.repeat |= self.was_won_lately(puzzle);
        remember(&mut self.won, puzzle, WON_KEPT);
        if let (Some(kind), false) = (
            solve.puzzle.link.tile_kind(),
            solve.repeat || solve.assisted,
        ) {
            let (value, fewest) = (solve.time_ms, None);
            (self.bests).offer(BestKind::Time(kind), Best { value, fewest });
        }
    }

    pub fn recent_jams(&self) -> &[Fingerprint] {
        &self.recent
    }

    pub fn note_jam(&mut self, puzzle: Fingerprint) {
        remember(&mut self.recent, puzzle, RECENT_KEPT);
    }

    pub fn won_daily(&self, game: Game, day: Day) -> bool {
        self.dailies(game).contains(&day)
    }

    pub fn note_daily(&mut self, game: Game, day: Day) {
        let days = match game {
            Game::Tiles => &mut self.tile_dailies,
            Game::Jam => &mut self.jam_dailies,
        };
        remember(days, day, usize::MAX);
        self.opened_dailies.retain(|&other| other != (game, day));
    }

    /// Whether a win of this daily counts for its streak.
    pub fn opened_daily(&self, game: Game, day: Day) -> bool {
        self.opened_dailies.contains(&(game, day))
    }

    pub fn note_opened_daily(&mut self, game: Game, day: Day) {
        if !self.won_daily(game, day) && !self.opened_daily(game, day) {
            remember(&mut self.opened_dailies, (game, day), LATE_KEPT);
        }
    }

    pub fn won_daily_late(&self, game: Game, day: Day) -> bool {
        self.late_dailies.contains(&(game, day))
    }

    pub fn note_late_daily(&mut self, game: Game, day: Day) {
        remember(&mut self.late_dailies, (game, day), LATE_KEPT);
    }

    pub fn level(&self, game: Game, level: u16) -> Option<LevelResult> {
        let is_it = |result: &&LevelResult| (result.game, result.level) == (game, level);
        self.levels.iter().find(is_it).copied()
    }

    /// Keeps the better of this result and the level's earlier one.
    pub fn note_level(&mut self, result: LevelResult) {
        match self
            .levels
            .binary_search_by_key(&result.key(), LevelResult::key)
        {
            Ok(place) => self.levels[place].improve(result),
            Err(place) => self.levels.insert(place, result),
        }
    }

    /// Days in a row with the daily puzzle won. Today's may still be to come, and tomorrow's may
    /// be won already by someone who has travelled west.
    pub fn streak(&self, game: Game, today: Day) -> usize {
        let won = |day: &i32| self.won_daily(game, Day(*day));
        let latest = (today.0.saturating_sub(1)..=today.0.saturating_add(1)).rfind(won);
        latest.map_or(0, |latest| self.streak_until(game, Day(latest)))
    }

    /// The streak as it stood on that day.
    pub fn streak_until(&self, game: Game, last: Day) -> usize {
        let won = |day: &i32| self.won_daily(game, Day(*day));
        (i32::MIN..=last.0).rev().take_while(won).count()
    }

    /// Whether the player has won a level or a daily of this game.
    pub fn has_won(&self, game: Game) -> bool {
        self.levels.iter().any(|result| result.game == game) || !self.dailies(game).is_empty()
    }

    pub fn finished_lesson(&self, name: &str) -> bool {
        self.lessons.iter().any(|finished| finished == name)
    }

    pub fn note_lesson(&mut self, name: &str) {
        remember(&mut self.lessons, name.to_owned(), usize::MAX);
    }

    /// What these records have that `old` lacks.
    pub fn since(&self, old: &Self) -> Self {
        let recent = (self.recent != old.recent).then(|| self.recent.clone());
        Self {
            bests: self.bests.since(&old.bests),
            assisted: puzzles_since(&self.assisted, &old.assisted),
            played: puzzles_since(&self.played, &old.played),
            won: Vec::new(),
            recent: recent.unwrap_or_default(),
            tile_dailies: since(&self.tile_dailies, &old.tile_dailies),
            jam_dailies: since(&self.jam_dailies, &old.jam_dailies),
            lessons: since(&self.lessons, &old.lessons),
            levels: since(&self.levels, &old.levels),
            late_dailies: since(&self.late_dailies, &old.late_dailies),
            opened_dailies: since(&self.opened_dailies, &old.opened_dailies),
            contests: match self.contests == old.contests {
                true => Arc::default(),
                false => Arc::new(self.contests.since(&old.contests)),
            },
        }
    }

    /// Adds what has just happened. Nothing already here gets worse.
    pub(super) fn add(&mut self, news: &Self) {
        news.assisted.iter().for_each(|&it| self.note_assisted(it));
        news.played.iter().for_each(|&it| self.note_played(it));
        news.recent.iter().for_each(|&it| self.note_jam(it));
        self.contests_mut().add(&news.contests);
        self.add_results(news);
    }

    /// Adds imported records to these. Nothing already here gets worse, or is pushed out.
    pub fn merge(&mut self, other: &Self) {
        put_behind(&mut self.assisted, &other.assisted, ASSISTED_KEPT);
        put_behind(&mut self.played, &other.played, PLAYED_KEPT);
        put_behind(&mut self.won, &other.won, WON_KEPT);
        put_behind(&mut self.recent, &other.recent, RECENT_KEPT);
        self.contests_mut().absorb(&other.contests);
        self.add_results(other);
    }

    fn add_results(&mut self, other: &Self) {
        self.bests.merge(&other.bests);
        for game in Game::ALL {
            for &day in other.dailies(game) {
                self.note_daily(game, day);
            }
        }
        for name in &other.lessons {
            self.note_lesson(name);
        }
        for &result in other.levels.iter().filter(|it| it.is_possible()) {
            self.note_level(result);
        }
        for &(game, day) in &other.late_dailies {
            self.note_late_daily(game, day);
        }
        for &(game, day) in &other.opened_dailies {
            self.note_opened_daily(game, day);
        }
    }

    fn dailies(&self, game: Game) -> &[Day] {
        match game {
            Game::Tiles => &self.tile_dailies,
            Game::Jam => &self.jam_dailies,
        }
    }

    pub(super) fn salvage(stored: &serde_json::Value, dropped: &mut u32) -> Self {
        let mut records = Self {
            bests: salvage(stored.get("bests"), dropped),
            assisted: salvage(stored.get("assisted"), dropped),
            played: salvage(stored.get("played"), dropped),
            won: salvage(stored.get("won"), dropped),
            recent: salvage(stored.get("recent"), dropped),
            tile_dailies: salvage_days(stored.get("tile_dailies"), dropped),
            jam_dailies: salvage_days(stored.get("jam_dailies"), dropped),
            lessons: salvage(stored.get("lessons"), dropped),
            levels: Vec::new(),
            late_dailies: salvage(stored.get("late_dailies"), dropped),
            opened_dailies: salvage(stored.get("opened_dailies"), dropped),
            contests: Arc::new(Contests::salvage(&stored["contests"], dropped)),
        };
        for result in salvage::<Vec<LevelResult>>(stored.get("levels"), dropped) {
            if result.is_possible() {
                records.note_level(result.raised());
            } else {
                *dropped += 1;
            }
        }
        records
    }
}

fn salvage_days(stored: Option<&serde_json::Value>, dropped: &mut u32) -> Vec<Day> {
    let mut days: Vec<Day> = salvage(stored, dropped);
    *dropped += days.extract_if(.., |day| !day.is_possible()).count() as u32;
    days
}

fn is_default(contests: &Contests) -> bool {
    *contests == Contests::default()
}

pub(super) fn since<T: Clone + PartialEq>(new: &[T], old: &[T]) -> Vec<T> {
    let shared = new.iter().zip(old).take_while(|(new, old)| new == old);
    let rest = new[shared.count()..].iter();
    rest.filter(|it| !old.contains(it)).cloned().collect()
}

/// These lists are long, and all of a full one shifts when it gains an item.
fn puzzles_since(new: &[Fingerprint], old: &[Fingerprint]) -> Vec<Fingerprint> {
    let old = HashSet::<_>::from_iter(old);
    new.iter().filter(|it| !old.contains(it)).copied().collect()
}

/// Adds `older` to `list` without pushing any of its own out.
fn put_behind<T: Copy + PartialEq>(list: &mut Vec<T>, older: &[T], kept: usize) {
    let own = std::mem::take(list);
    for &item in older[older.len().saturating_sub(kept)..].iter().chain(&own) {
        remember(list, item, kept);
    }
}

/// Makes `item` the newest of at most `kept`.
fn remember<T: PartialEq>(list: &mut Vec<T>, item: T, kept: usize) {
    list.retain(|other| *other != item);
    list.push(item);
    list.drain(..list.len().saturating_sub(kept));
}
