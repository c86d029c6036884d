//! What a win, a cleared stage or a spent budget brings.

use sidle_protocol::commands::FindRoute;
use sidle_protocol::rules::{Counts, Metric, Position};
use sidle_protocol::saved::{Best, BestKind};
use sidle_protocol::{Link, Method, Route, Solve};

use super::{App, Screen};
use crate::Sound;
use crate::game::{Attempt, Phase};
use crate::outbox::Purpose;

impl App {
    pub(super) fn win(&mut self) {
        self.forget_help();
        let Some(attempt) = self.attempt() else {
            return;
        };
        let (daily, game) = (attempt.daily, attempt.game());
        let solve = self.solve_of(attempt);
        let results = if attempt.assisted {
            Vec::new()
        } else {
            results(&solve)
        };
        self.offer_bests(results);
        if let Some(day) = daily {
            self.records.note_daily(game, day);
        }
        self.record(solve);
        self.conclude(Sound::Won);
    }

    pub(super) fn solve_of(&self, attempt: &Attempt) -> Solve {
        Solve {
            finished_ms: self.now.unix_ms,
            utc_offset_minutes: self.now.utc_offset_minutes,
            puzzle: attempt.puzzle().clone(),
            moves: attempt.moves().to_vec(),
            time_ms: attempt
                .clock
                .elapsed_ms(self.now.steady_ms)
                .unwrap_or(0)
                .max(1),
            assisted: attempt.assisted,
            repeat: false,
        }
    }

    pub(super) fn judge_run(&mut self) {
        let Some(run) = self.run() else { return };
        let phase = run.phase();
        let result = match (run.link(), phase) {
            (_, Phase::Playing) => return,
            _ if run.current.assisted => None,
            (Link::Challenge, Phase::Finished) => Some((
                BestKind::Challenge,
                Best {
                    value: run.total(),
                    fewest: run.perfect_total(),
                },
            )),
            (Link::Endless { .. }, Phase::Cleared) => Some((
                BestKind::Endless,
                Best {
                    value: run.stage() as u32,
                    fewest: None,
                },
            )),
            _ => None,
        };
        if phase == Phase::Lost {
            self.unshelve_lost_run();
        }
        self.offer_bests(result);
        self.conclude(if phase == Phase::Lost {
            Sound::Lost
        } else {
            Sound::Won
        });
    }

    fn offer_bests(&mut self, results: impl IntoIterator<Item = (BestKind, Best)>) {
        let beaten = results
            .into_iter()
            .filter(|&(kind, best)| self.records.bests.offer(kind, best));
        let new_bests = beaten.map(|(kind, _)| kind).collect();
        if let Some(attempt) = self.attempt_mut() {
            attempt.new_bests = new_bests;
        }
    }

    fn conclude(&mut self, sound: Sound) {
        self.sound(sound);
        self.saver.hurry();
        if let Some(outcome) = self.outcome_dock() {
            self.say(format!("{} {}", outcome.title, outcome.text));
        }
    }

    /// For the win screen of a tile board, where a proof is within reach.
    pub(super) fn keep_fewest_sought(&mut self) {
        let metric = self.metric();
        let provable_squares = if metric == Metric::Cells { 16 } else { 9 };
        let won = self
            .attempt()
            .filter(|attempt| attempt.is_won() && matches!(self.screen, Screen::Play));
        if let Some(&Position::Tiles(start)) = won.map(|attempt| &attempt.puzzle().start)
            && start.tiles().len() <= provable_squares
            && !std::mem::replace(&mut self.help.has_sought_fewest, true)
        {
            let request = FindRoute {
                position: Position::Tiles(start),
                method: Method::Best,
                metric,
            };
            self.outbox.call(Purpose::Fewest, &request);
        }
    }

    pub(super) fn fewest_found(&mut self, route: Option<Route>) {
        let metric = self.metric();
        let length = |route: Route| Counts::of(&route.moves()).get(metric);
        self.help.fewest = route.filter(|route| route.shortest).map(length);
        if let Some(fewest) = self.help.fewest {
            self.say(format!("Fewest possible: {fewest}."));
        }
    }
}

/// The bests that a solve competes for; a pasted board has none.
fn results(solve: &Solve) -> Vec<(BestKind, Best)> {
    let counts = Counts::of(&solve.moves);
    let best = |value: u32| Best {
        value,
        fewest: solve.puzzle.fewest,
    };
    match solve.puzzle.link {
        Link::Tiles { size, .. } => vec![
            (
                BestKind::TileMoves {
                    size,
                    metric: Metric::Cells,
                },
                best(counts.cells),
            ),
            (
                BestKind::TileMoves {
                    size,
                    metric: Metric::Slides,
                },
                best(counts.slides),
            ),
            (BestKind::TileTime { size }, best(solve.time_ms)),
        ],
        Link::Jam { size, level, .. } => vec![(BestKind::Jam { size, level }, best(counts.slides))],
        Link::Board(_) | Link::Challenge | Link::Endless { .. } => Vec::new(),
    }
}
