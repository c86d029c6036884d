//! Adding to the history of solves, and looking through it.

use std::collections::VecDeque;

use sidle_protocol::commands::{RecordSolve, Summarise};
use sidle_protocol::{Category, Solve, Summary};

use super::{App, Reviewing, Screen};
use crate::game::{Attempt, game_of};
use crate::outbox::Purpose;
use crate::{Choice, Dialog};

/// The part of the history that is being looked at, and the part on its way there.
#[derive(Default)]
pub(crate) struct Browser {
    pub(crate) category: Option<Category>,
    pub(crate) summary: Option<Summary>,
    /// Wins that the backend has yet to write, oldest first.
    unwritten: VecDeque<Solve>,
}

impl App {
    /// Starts blank, since the last summary may be of another kind of puzzle.
    pub(super) fn open_history(&mut self) {
        self.browser.summary = None;
        self.browse(self.present_category(), 0);
    }

    pub(super) fn record(&mut self, solve: Solve) {
        self.browser.unwritten.push_back(solve);
        self.write_next_solve();
    }

    /// A solve that fails to be written keeps its place, and is tried again after each good save.
    pub(super) fn write_next_solve(&mut self) {
        if let Some(solve) = self
            .browser
            .unwritten
            .front()
            .filter(|_| !self.outbox.awaits(Purpose::Record))
        {
            self.outbox
                .call(Purpose::Record, &RecordSolve(solve.clone()));
        }
    }

    pub(super) fn recorded(&mut self) {
        self.browser.unwritten.pop_front();
        self.write_next_solve();
        // The summary on show may have overtaken the solve on its way to the history.
        if let (Some(Dialog::History), Some(category)) = (self.dialog, self.browser.category) {
            self.browse(category, 0);
        }
    }

    fn present_category(&self) -> Category {
        let is_pasted = matches!(self.screen, Screen::Play)
            && self.run().is_none()
            && self.attempt().is_some_and(Attempt::is_pasted);
        match self.present_choice() {
            _ if is_pasted => Category::Pasted,
            Choice::Tiles { size } => Category::Tiles { size },
            _ => Category::Jam {
                size: self.settings.jam_size,
                level: self.settings.jam_level,
            },
        }
    }

    pub(super) fn browse(&mut self, category: Category, page: u32) {
        self.browser.category = Some(category);
        self.outbox
            .call(Purpose::Summary, &Summarise { category, page });
    }

    pub(super) fn listed_solve(&self, row: usize) -> Option<&Solve> {
        self.browser.summary.as_ref()?.solves.get(row)
    }

    pub(super) fn revisit_solve(&mut self, row: usize, analyse: bool) {
        let Some(solve) = self.listed_solve(row) else {
            return;
        };
        let metric = self.free_play_metric(game_of(&solve.puzzle.start));
        self.enter_review(Reviewing::new(
            solve.puzzle.clone(),
            solve.moves.clone(),
            metric,
        ));
        if analyse {
            self.analyse()
        } else {
            self.toggle_replay()
        }
    }
}
