//! What the backend has found wrong with a solve so far.

use std::ops::Range;

use sidle_protocol::{Analysis, Bounds, Detour, Lane, Update, commands};

use super::recording::Recording;
use crate::context::Context;
use crate::event::Event;
use crate::notices::Subject;
use crate::outbox::Job;

const MISTAKES_LISTED: usize = 25;

pub(super) struct Findings {
    search: Job<commands::Review>,
    analysis: Option<Analysis>,
}

impl Findings {
    pub(super) fn seek(recording: &Recording, cx: &mut Context) -> Self {
        let request = commands::Review {
            start: recording.attempt.puzzle().start.clone(),
            moves: recording.attempt.moves().to_vec(),
            metric: recording.metric,
        };
        Self {
            search: cx.outbox.call(Lane::Review, &request),
            analysis: None,
        }
    }

    /// `Some` when the last of them has come.
    pub(super) fn hear(&mut self, event: &Event, cx: &mut Context) -> Option<()> {
        if let Some(Update::Analysis(so_far)) = self.search.update(event) {
            self.analysis = Some(so_far);
        }
        self.analysis = Some(cx.check(self.search.answer(event)?, Subject::Board)?);
        Some(())
    }

    pub(super) fn is_searching(&self) -> bool {
        self.search.is_running()
    }

    pub(super) fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }

    pub(super) fn needed_at(&self, moves: usize) -> Option<Bounds> {
        self.analysis()?.needed.get(moves).copied()
    }

    /// The detour that starts after this many moves.
    pub(super) fn detour_at(&self, moves: usize) -> Option<&Detour> {
        self.detours().iter().find(|it| it.from as usize == moves)
    }

    /// Where the first detour from here on starts, going round after the last.
    pub(super) fn next_mistake(&self, from: usize) -> Option<usize> {
        let starts = || self.detours().iter().map(|detour| detour.from as usize);
        starts().find(|&start| start >= from).or(starts().next())
    }

    /// The detours nearest to this place.
    pub(super) fn around(&self, moves: usize) -> &[Detour] {
        let all = self.detours();
        let next = all.partition_point(|detour| (detour.from as usize) < moves);
        &all[window(all.len(), next, MISTAKES_LISTED)]
    }

    fn detours(&self) -> &[Detour] {
        self.analysis().map_or(&[], |analysis| &analysis.detours)
    }
}

/// At most `most` places of a list, round `middle`. Choosing one at the end brings up the next.
pub(super) fn window(length: usize, middle: usize, most: usize) -> Range<usize> {
    let end = (middle.saturating_sub(most / 2) + most).min(length);
    end.saturating_sub(most)..end
}
