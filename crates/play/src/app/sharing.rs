//! Copying links, boards and results.

use sidle_protocol::commands::CopyText;
use sidle_protocol::rules::{Counts, Position};
use sidle_protocol::{Day, Link, Solve};

use super::{App, Screen};
use crate::outbox::Purpose;
use crate::words::{self, counted, time};

impl App {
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
