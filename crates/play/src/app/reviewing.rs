//! Walking through a finished game: its replay, its mistakes, and trying again from one.

use sidle_protocol::commands::{FindRoute, Review};
use sidle_protocol::rules::{Metric, Move, Position};
use sidle_protocol::{Analysis, Detour, Method, Puzzle, Route};

use super::{App, Screen};
use crate::game::{Attempt, Run};
use crate::outbox::{Purpose, Timer};
use crate::{Effect, Focus};

pub(crate) struct Reviewing {
    pub(crate) puzzle: Puzzle,
    pub(crate) moves: Vec<Move>,
    pub(crate) metric: Metric,
    /// The position at the start and after each move.
    pub(crate) trail: Vec<Position>,
    /// How many moves have been played on the board shown.
    pub(crate) shown: usize,
    pub(crate) analysis: Option<Analysis>,
    /// False for a plain replay.
    pub(crate) is_analysed: bool,
    /// The stage of the run that this came from, from 0.
    pub(crate) stage: Option<usize>,
    /// These are the solver's moves, not the player's.
    pub(crate) is_solution: bool,
    has_sought: bool,
}

impl Reviewing {
    pub(super) fn new(puzzle: Puzzle, moves: Vec<Move>, metric: Metric) -> Option<Self> {
        let mut trail = vec![puzzle.start.clone()];
        for &step in &moves {
            trail.push(trail.last()?.after(step)?);
        }
        Some(Self {
            puzzle,
            moves,
            metric,
            trail,
            shown: 0,
            analysis: None,
            is_analysed: false,
            stage: None,
            is_solution: false,
            has_sought: false,
        })
    }

    pub(crate) fn position(&self) -> &Position {
        &self.trail[self.shown]
    }

    pub(crate) fn detours(&self) -> &[Detour] {
        self.analysis
            .as_ref()
            .map_or(&[], |analysis| &analysis.detours)
    }

    /// The detour that starts with the next move.
    pub(crate) fn detour(&self) -> Option<&Detour> {
        self.detours()
            .iter()
            .find(|detour| detour.from as usize == self.shown)
    }

    pub(crate) fn can_retry(&self) -> bool {
        !self.is_solution && self.shown < self.moves.len()
    }
}

impl App {
    pub(super) fn review(&mut self) {
        if matches!(self.screen, Screen::Review(_)) {
            self.analyse();
        } else if let Some(run) = self.run() {
            // Of a finished run, the board that lost most is the one worth seeing first.
            let excess = |attempt: &Attempt| match attempt.puzzle().fewest {
                Some(fewest) if attempt.is_won() => attempt.counts().cells.saturating_sub(fewest),
                _ => u32::MAX,
            };
            let worst = run
                .attempts()
                .enumerate()
                .max_by_key(|(_, attempt)| excess(attempt));
            self.review_stage(worst.map_or(0, |(stage, _)| stage));
        } else if let (Screen::Play, Some(attempt)) =
            (&self.screen, self.attempt().filter(|game| game.is_won()))
        {
            self.enter_review(Reviewing::new(
                attempt.puzzle().clone(),
                attempt.moves().to_vec(),
                self.metric(),
            ));
            self.analyse();
        }
    }

    pub(super) fn review_stage(&mut self, stage: usize) {
        let run = self.challenge.as_ref().filter(|run| run.is_over());
        if let Some(attempt) = run.and_then(|run| run.attempts().nth(stage)) {
            let reviewing = Reviewing::new(
                attempt.puzzle().clone(),
                attempt.moves().to_vec(),
                Metric::Cells,
            );
            self.enter_review(reviewing.map(|reviewing| Reviewing {
                stage: Some(stage),
                ..reviewing
            }));
            self.analyse();
        }
    }

    pub(super) fn ask_for_solution(&mut self) {
        if let Some(run) = self.run().filter(|run| run.is_over()) {
            let position = run.current.puzzle().start.clone();
            self.outbox.call(
                Purpose::Solution,
                &FindRoute {
                    position,
                    method: Method::Best,
                    metric: Metric::Cells,
                },
            );
        }
    }

    pub(super) fn show_solution(&mut self, route: &Route) {
        let Some(run) = self.run() else { return };
        let (stage, puzzle) = (run.cleared.len(), run.current.puzzle().clone());
        self.give_away(&puzzle);
        let solution = Reviewing::new(puzzle, route.moves(), Metric::Cells);
        self.enter_review(solution.map(|solution| Reviewing {
            stage: Some(stage),
            is_solution: true,
            ..solution
        }));
        self.toggle_replay();
    }

    pub(super) fn enter_review(&mut self, reviewing: Option<Reviewing>) {
        if let Some(reviewing) = reviewing {
            self.close_dialog();
            self.change_board();
            self.screen = Screen::Review(Box::new(reviewing));
            self.outbox.push(Effect::Focus(Focus::Board));
        }
    }

    pub(super) fn analyse(&mut self) {
        let Screen::Review(reviewing) = &mut self.screen else {
            return;
        };
        if reviewing.is_solution || std::mem::replace(&mut reviewing.is_analysed, true) {
            return;
        }
        let puzzle = reviewing.puzzle.clone();
        let request = Review {
            start: puzzle.start.clone(),
            moves: reviewing.moves.clone(),
            metric: reviewing.metric,
        };
        self.give_away(&puzzle);
        self.outbox.clear(Timer::Replay);
        self.outbox.call(Purpose::Review, &request);
        self.say("Reviewing. Left and Right walk through the moves.");
    }

    pub(super) fn analysed(&mut self, analysis: Analysis, is_final: bool) {
        let Screen::Review(reviewing) = &mut self.screen else {
            return;
        };
        reviewing.analysis = Some(analysis);
        if !is_final {
            return;
        }
        let first = reviewing
            .detours()
            .first()
            .filter(|_| !reviewing.has_sought)
            .map(|detour| detour.from as usize);
        self.say(self.review_summary());
        if let Some(first) = first {
            self.seek(first);
        }
    }

    pub(super) fn seek(&mut self, moves: usize) {
        let Screen::Review(reviewing) = &mut self.screen else {
            return;
        };
        reviewing.shown = moves.min(reviewing.moves.len());
        reviewing.has_sought = true;
        let (title, text) = reviewing.commentary();
        self.outbox.clear(Timer::Replay);
        self.say(format!("{title} {text}"));
    }

    pub(super) fn walk(&mut self, slides: i8) {
        if let Screen::Review(reviewing) = &self.screen {
            self.seek(reviewing.shown.saturating_add_signed(slides.into()));
        }
    }

    /// Goes round to the first after the last.
    pub(super) fn next_mistake(&mut self) {
        let Screen::Review(reviewing) = &self.screen else {
            return;
        };
        let starts = || {
            reviewing
                .detours()
                .iter()
                .map(|detour| detour.from as usize)
        };
        if let Some(next) = starts()
            .find(|&from| from > reviewing.shown)
            .or(starts().next())
        {
            self.seek(next);
        }
    }

    pub(super) fn toggle_replay(&mut self) {
        let Screen::Review(reviewing) = &mut self.screen else {
            return;
        };
        if self.outbox.is_set(Timer::Replay) {
            let shown = reviewing.shown;
            return self.seek(shown);
        }
        if reviewing.shown == reviewing.moves.len() {
            reviewing.shown = 0;
        }
        reviewing.has_sought = true;
        self.outbox.set(Timer::Replay, self.move_interval_ms());
        self.say("Replaying. Escape stops it.");
    }

    pub(super) fn replay_next(&mut self) {
        let Screen::Review(reviewing) = &mut self.screen else {
            return;
        };
        let next = reviewing.shown + 1;
        if next < reviewing.moves.len() {
            reviewing.shown = next;
            self.outbox.set(Timer::Replay, self.move_interval_ms());
        } else {
            self.seek(next);
        }
    }

    pub(super) fn retry(&mut self) {
        let Screen::Review(reviewing) = &self.screen else {
            return;
        };
        if !reviewing.can_retry() {
            return;
        }
        let mut attempt = Attempt::new(reviewing.puzzle.clone());
        attempt.assisted = true;
        for &step in &reviewing.moves[..reviewing.shown] {
            attempt.play(step);
        }
        match reviewing.stage.zip(self.challenge.as_ref()) {
            Some((stage, run)) => {
                let cleared = run.cleared.iter().take(stage).cloned().collect();
                self.begin_run(Run {
                    cleared,
                    current: attempt,
                });
            }
            None => {
                self.records.note_assisted(attempt.fingerprint());
                self.begin(attempt);
            }
        }
    }
}
