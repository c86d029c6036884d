//! How far the player has come, and so what to offer next.

use std::ops::RangeInclusive;

use sidle_protocol::saved::{LessonPlace, Records};
use sidle_protocol::{Category, Game, Link, journey};

use super::contents::Profile;

/// This many perfect solves of one kind, and a harder kind is offered.
const PERFECT_SOLVES: usize = 3;

impl Profile {
    pub(crate) fn stars(&self, game: Game, levels: RangeInclusive<u16>) -> usize {
        let results = levels.filter_map(|level| self.records().level(game, level));
        results.map(|result| usize::from(result.stars)).sum()
    }

    /// The first unsolved level; `None` once all are solved.
    pub(crate) fn level_due(&self, game: Game) -> Option<u16> {
        self.first_unsolved(game, 1..=journey::last_level(game))
    }

    pub(crate) fn first_unsolved(
        &self,
        game: Game,
        mut levels: RangeInclusive<u16>,
    ) -> Option<u16> {
        levels.find(|&level| self.records().level(game, level).is_none())
    }

    /// Whether nothing has been played or learnt yet.
    pub(crate) fn is_new(&self) -> bool {
        let has_learnt = self
            .lessons
            .values()
            .any(|it| *it != LessonPlace::default());
        self.games.is_empty()
            && !has_learnt
            && self.drafts.sprint.is_none()
            && *self.records() == Records::default()
    }

    pub(crate) fn note_perfect(&mut self, link: &Link) {
        let latest = &mut self.perfect_solves;
        latest.retain(|other| other != link && Category::of(other) == Category::of(link));
        latest.push(link.clone());
        latest.drain(..latest.len().saturating_sub(PERFECT_SOLVES));
    }

    /// Whether this solve was the latest of enough perfect ones of its kind.
    pub(crate) fn has_mastered(&self, link: &Link) -> bool {
        self.perfect_solves.len() >= PERFECT_SOLVES && self.perfect_solves.last() == Some(link)
    }
}
