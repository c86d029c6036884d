//! What the backend has found wrong with a solve so far.

use sidle_protocol::{Analysis, Bounds, Detour, Lane, Update, commands};

use crate::context::Context;
use crate::event::Event;
use crate::notices::Subject;
use crate::outbox::Job;
use crate::outcome::Recording;
use crate::view::Action;
use crate::words;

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

    pub(super) fn buttons(&self, shown: usize) -> Vec<Action> {
        let button = |detour: &Detour| {
            let from = detour.from as usize;
            Action::new(words::review::verdict(detour), Event::Seek(from)).chosen(from == shown)
        };
        self.detours().iter().map(button).collect()
    }

    fn detours(&self) -> &[Detour] {
        self.analysis().map_or(&[], |analysis| &analysis.detours)
    }
}
