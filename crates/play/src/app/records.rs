//! The history, sharing, and moving records in and out.

use sidle_protocol::commands::{CopyText, Imported, Summarise};
use sidle_protocol::rules::{Counts, Position};
use sidle_protocol::{Category, Day, Link, Solve, Summary};

use super::{App, Reviewing, Screen};
use crate::game::Attempt;
use crate::outbox::Purpose;
use crate::words::{self, counted, time};
use crate::{Choice, Dialog};

/// The part of the history that is being looked at.
#[derive(Default)]
pub(crate) struct Browser {
    pub(crate) category: Option<Category>,
    pub(crate) summary: Option<Summary>,
}

impl App {
    /// Starts blank, since the last summary may be of another kind of puzzle.
    pub(super) fn open_history(&mut self) {
        self.browser.summary = None;
        self.browse(self.present_category(), 0);
    }

    /// The summary on show may have overtaken the solve on its way to the history.
    pub(super) fn recorded(&mut self) {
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

    fn listed_solve(&self, row: usize) -> Option<&Solve> {
        self.browser.summary.as_ref()?.solves.get(row)
    }

    pub(super) fn revisit_solve(&mut self, row: usize, analyse: bool) {
        let Some(solve) = self.listed_solve(row) else {
            return;
        };
        let metric = self.review_metric(&solve.puzzle.start);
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

    pub(super) fn share_solve(&mut self, row: usize) {
        if let Some(line) = self.listed_solve(row).map(|solve| share_line(solve, None)) {
            self.copy("Result", line);
        }
    }

    pub(super) fn share_win(&mut self) {
        let won = self
            .attempt()
            .filter(|attempt| attempt.is_won() && matches!(self.screen, Screen::Play));
        if let Some(attempt) = won.filter(|_| self.run().is_none()) {
            let daily = attempt
                .daily
                .map(|day| (day, self.records.streak(attempt.game(), self.now.today())));
            self.copy("Result", share_line(&self.solve_of(attempt), daily));
        }
    }

    pub(super) fn copy_link(&mut self) {
        let link = match &self.screen {
            Screen::Review(reviewing) => Some(&reviewing.puzzle.link),
            _ => self.attempt().map(|attempt| &attempt.puzzle().link),
        };
        if let Some(link) = link.map(Link::to_string) {
            self.close_dialog();
            self.copy("Link", link);
        }
    }

    pub(super) fn copy_board(&mut self) {
        if let Some(board) = self.position().map(Position::to_string) {
            self.close_dialog();
            self.copy("Board", board);
        }
    }

    fn copy(&mut self, what: &'static str, text: String) {
        self.outbox.call(Purpose::Copy(what), &CopyText(text));
    }

    pub(super) fn exported(&mut self, written: bool) {
        if written {
            self.mention("Exported.".to_owned());
        }
    }

    pub(super) fn imported(&mut self, imported: Option<Imported>) {
        let Some(Imported {
            records,
            solves,
            dropped,
        }) = imported
        else {
            return;
        };
        self.records.merge(&records);
        self.reconcile_marks();
        let report = format!("Imported the records and {}.", counted(solves, "new solve"));
        match dropped {
            0 => self.mention(report),
            _ => self.warn(format!(
                "{report} Left out: {}.",
                counted(dropped, "damaged item")
            )),
        }
    }

    pub(super) fn erased(&mut self) {
        self.records = Default::default();
        self.browser = Browser::default();
        self.reconcile_marks();
        if self.dialog == Some(Dialog::Erase) {
            self.show(Dialog::Settings);
        }
        self.mention("Your records are erased.".to_owned());
    }
}

/// `daily` is the puzzle's day and the streak, if it was a daily.
fn share_line(solve: &Solve, daily: Option<(Day, usize)>) -> String {
    let (game, moves) = match solve.puzzle.start {
        Position::Tiles(_) => ("Tiles", Counts::of(&solve.moves).cells),
        Position::Jam(_) => ("Jam", Counts::of(&solve.moves).slides),
    };
    let link = &solve.puzzle.link;
    let name = daily.map_or_else(
        || words::puzzle_kind(link),
        |(day, _)| format!("daily {day}"),
    );
    let fewest = solve
        .puzzle
        .fewest
        .map(|fewest| format!(" (fewest {fewest})"))
        .unwrap_or_default();
    let assisted = if solve.assisted { ", assisted" } else { "" };
    let streak = daily
        .map(|(_, days)| format!(" Streak: {}.", counted(days, "day")))
        .unwrap_or_default();
    let (moves, time) = (counted(moves, "move"), time::whole(solve.time_ms));
    format!("Sidle {game}, {name}: {moves}{fewest} in {time}{assisted}.{streak} {link}")
}
