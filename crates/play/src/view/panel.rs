//! The figures above the board and the buttons below it.

use sidle_protocol::rules::jam::Axis;
use sidle_protocol::rules::{Direction, Metric, Position};
use sidle_protocol::saved::{BestKind, Speed};
use sidle_protocol::{Game, Link};

use super::Action;
use crate::app::Screen;
use crate::game::{Attempt, Phase, Quality, Run};
use crate::lessons::{Progress, Session};
use crate::words::{self, capitalised, counted, metric_noun, time};
use crate::{App, Clock, Event};

/// Stands for a figure that does not exist, or is not known.
const DASH: &str = "–";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stat {
    pub label: &'static str,
    pub value: StatValue,
    /// Small print under the value.
    pub detail: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StatValue {
    Text(String),
    /// The page ticks it on its own, so that a tick redraws nothing else.
    Clock(Clock),
}

impl Stat {
    pub(super) fn new(label: &'static str, value: Option<impl ToString>) -> Self {
        let text = value.map_or_else(|| DASH.to_owned(), |value| value.to_string());
        Self {
            label,
            value: StatValue::Text(text),
            detail: String::new(),
        }
    }

    pub(super) fn with(self, detail: Option<String>) -> Self {
        Self {
            detail: detail.unwrap_or_default(),
            ..self
        }
    }
}

/// The two one-square buttons, and between them the one that chooses their vehicle.
#[derive(Clone, Debug, PartialEq)]
pub struct Nudger {
    pub back: (Direction, Action),
    pub choose: Action,
    pub forth: (Direction, Action),
}

impl App {
    pub(super) fn stats(&self) -> Vec<Stat> {
        match (&self.screen, self.run(), self.attempt()) {
            (Screen::Lesson(session), ..) => lesson_stats(session),
            (_, Some(run), _) => self.run_stats(run),
            (_, _, Some(attempt)) if attempt.game() == Game::Tiles => self.tile_stats(attempt),
            (_, _, Some(attempt)) => self.jam_stats(attempt),
            _ => Vec::new(),
        }
    }

    fn tile_stats(&self, attempt: &Attempt) -> Vec<Stat> {
        let Position::Tiles(board) = attempt.position() else {
            return Vec::new();
        };
        let size = board.width() as u8;
        // A pasted board competes for nothing, so it has no best to show.
        let best = |kind: BestKind, write: fn(u32) -> String| {
            let best = self.records.bests.get(kind).map(|best| write(best.value));
            (!attempt.is_pasted()).then(|| format!("best {}", best.as_deref().unwrap_or(DASH)))
        };
        let moves = |label: &'static str, metric: Metric| {
            let best = best(BestKind::TileMoves { size, metric }, |moves| {
                moves.to_string()
            });
            Stat::new(label, Some(attempt.counts().get(metric))).with(best)
        };
        let mut clock =
            Stat::new("Time", Some("··")).with(best(BestKind::TileTime { size }, time::whole));
        if !self.settings.hide_clock || attempt.is_won() {
            clock.value = StatValue::Clock(attempt.clock);
        }
        let mut stats = vec![
            moves("Moves", self.metric()),
            match self.metric() {
                Metric::Cells => moves("Slides", Metric::Slides),
                Metric::Slides => moves("Cells", Metric::Cells),
            },
            clock,
            Stat::new("In place", Some(board.tiles_at_home()))
                .with(Some(format!("of {}", board.tiles().len() - 1))),
        ];
        if self.shows_counter() && !attempt.is_won() {
            let counter = self.help.counter.as_ref();
            let certainty =
                |is_exact: bool| if is_exact { "exactly" } else { "at most" }.to_owned();
            let detail = counter.map(|route| certainty(route.quality == Quality::Shortest));
            stats.push(Stat::new("To go", counter.map(|route| route.length())).with(detail));
        }
        stats
    }

    fn jam_stats(&self, attempt: &Attempt) -> Vec<Stat> {
        let kind = match attempt.puzzle().link {
            Link::Jam { size, level, .. } => Some(BestKind::Jam { size, level }),
            _ => None,
        };
        vec![
            Stat::new("Moves", Some(attempt.counts().slides)).with(Some(counted(
                attempt.counts().cells,
                metric_noun(Metric::Cells),
            ))),
            Stat::new("Fewest possible", attempt.puzzle().fewest),
            self.best_stat(kind),
        ]
    }

    fn run_stats(&self, run: &Run) -> Vec<Stat> {
        let kind = match run.link() {
            Link::Challenge => Some(BestKind::Challenge),
            Link::Endless { .. } => Some(BestKind::Endless),
            _ => None,
        };
        vec![
            Stat::new("Stage", Some(run.stage()))
                .with(run.stages().map(|stages| format!("of {stages}"))),
            Stat::new("Fewest possible", run.current.puzzle().fewest),
            Stat::new("Moves left", Some(run.moves_left()))
                .with(Some(format!("total {}", run.total()))),
            self.best_stat(kind),
        ]
    }

    fn best_stat(&self, kind: Option<BestKind>) -> Stat {
        let best = kind.and_then(|kind| self.records.bests.get(kind));
        let detail = match (kind, best) {
            (Some(BestKind::Endless), Some(_)) => Some("cleared".to_owned()),
            _ => best
                .and_then(|best| best.fewest)
                .map(|fewest| format!("fewest {fewest}")),
        };
        Stat::new("Your best", best.map(|best| best.value)).with(detail)
    }

    pub(super) fn nudger(&self) -> Option<Nudger> {
        if self.game() != Game::Jam || !self.accepts_moves() || self.help.playback.is_some() {
            return None;
        }
        let held = self.hand.held.and_then(|letter| self.live_vehicle(letter));
        let axis = held.map_or(Axis::Flat, |(_, vehicle)| vehicle.axis);
        let nudge = |sign: i8| {
            let direction = axis.direction(sign);
            (
                direction,
                Action::new(format!("Move {}", direction.name()), Event::Nudge(sign))
                    .when(held.is_some()),
            )
        };
        let name = held.map(|(lot, vehicle)| capitalised(&words::jam::name(lot, vehicle)));
        let choose = Action::new(
            name.unwrap_or("Choose a vehicle".to_owned()),
            Event::HoldNext,
        );
        Some(Nudger {
            back: nudge(-1),
            choose,
            forth: nudge(1),
        })
    }

    pub(super) fn toolbar(&self) -> Vec<Action> {
        let has_moves = self
            .attempt()
            .is_some_and(|attempt| !attempt.moves().is_empty());
        let undo = Action::new("Undo", Event::Undo).when(self.allows_help() && has_moves);
        let restart = |label: &str| Action::new(label, Event::Restart).when(self.can_restart());
        match (
            &self.screen,
            &self.help.playback,
            self.run(),
            self.attempt(),
        ) {
            (Screen::Review(reviewing), ..) => self.review_toolbar(reviewing),
            (Screen::Lesson(session), ..) if session.progress() == Progress::Done => {
                let next = if session.is_last_step() {
                    "More lessons"
                } else {
                    "Next step"
                };
                vec![
                    restart("Start again"),
                    Action::new(next, Event::NextStep).primary(),
                ]
            }
            (Screen::Lesson(_), ..) => {
                vec![
                    undo,
                    Action::new("Show me", Event::Hint).when(self.allows_help()),
                    restart("Start again"),
                ]
            }
            (_, Some(playback), ..) => vec![
                play_or_pause(!playback.is_paused),
                Action::new("Step", Event::Step),
                self.speed_action(),
                Action::new("Stop", Event::Stop).primary(),
            ],
            (_, _, Some(run), _) if run.is_over() => {
                let solution = Action::new("Show solution", Event::ShowSolution);
                let offered = (run.phase() == Phase::Lost)
                    .then(|| solution.when(run.current.puzzle().fewest.is_some()));
                let rest = [
                    Action::new("Review", Event::Review),
                    Action::new("New game", Event::New).primary(),
                ];
                offered.into_iter().chain(rest).collect()
            }
            (_, _, Some(_), _) => vec![
                restart("Restart level"),
                Action::new("New game", Event::New),
            ],
            (.., Some(attempt)) if attempt.is_won() => vec![
                Action::new("Review", Event::Review),
                Action::new("Share", Event::Share),
                restart("Restart"),
                Action::new(
                    if self.game() == Game::Tiles {
                        "New puzzle"
                    } else {
                        "New level"
                    },
                    Event::New,
                )
                .primary(),
            ],
            (.., attempt) => vec![
                undo,
                Action::new("Redo", Event::Redo)
                    .when(self.allows_help() && attempt.is_some_and(Attempt::can_redo)),
                Action::new("Hint", Event::Hint).when(self.allows_help()),
                if self.help.is_slow {
                    Action::new("Stop", Event::Stop)
                } else {
                    Action::new("Solve", Event::Solve).when(self.allows_help())
                },
                restart("Restart"),
                Action::new("New", Event::New),
            ],
        }
    }

    pub(super) fn speed_action(&self) -> Action {
        let speed = match self.settings.playback_speed {
            Speed::Slow => "slow",
            Speed::Normal => "normal",
            Speed::Fast => "fast",
        };
        Action::new(format!("Speed: {speed}"), Event::ChangeSpeed)
    }
}

pub(super) fn play_or_pause(is_playing: bool) -> Action {
    if is_playing {
        Action::new("Pause", Event::Pause)
    } else {
        Action::new("Play", Event::Play)
    }
}

fn lesson_stats(session: &Session) -> Vec<Stat> {
    let step = Stat::new("Step", Some(session.step_index + 1))
        .with(Some(format!("of {}", session.lesson.steps.len())));
    let mut stats = vec![
        step,
        Stat::new("Slides", Some(session.attempt.counts().slides)),
    ];
    let deciding = |label: &'static str, number: usize| {
        Stat::new(label, Some(number)).with(Some(
            if number % 2 == 1 { "odd" } else { "even" }.to_owned(),
        ))
    };
    match session.parity() {
        Some((inversions, None)) => stats.push(deciding("Inversions", inversions)),
        Some((inversions, Some(row))) => stats.extend([
            Stat::new("Inversions", Some(inversions)),
            Stat::new("Gap's row", Some(row)),
            deciding("Sum", inversions + row),
        ]),
        None => {}
    }
    stats
}
