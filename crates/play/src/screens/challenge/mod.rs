//! Boards played in turn against a budget.

mod interval;

use sidle_protocol::commands::FindRoute;
use sidle_protocol::rules::Position;
use sidle_protocol::saved::BestKind;
use sidle_protocol::{Lane, Link, Method, Puzzle, Route};

use self::interval::Interval;
use super::screen::Screen;
use crate::choice::Choice;
use crate::context::Context;
use crate::event::{Event, Sound};
use crate::game::{AnyGame, Attempt, Phase, Run};
use crate::notices::Subject;
use crate::outbox::Job;
use crate::outcome::{Lens, Outcome, Recording, Source};
use crate::table::Table;
use crate::view::{Action, Dock, Stat, Tone, View};
use crate::words::refusal::Situation;
use crate::words::{self, button, figure};

pub(super) struct Challenge {
    cleared: Vec<Attempt>,
    table: Table,
    /// From a cleared board to the next.
    interval: Option<Interval>,
    solution: Job<FindRoute>,
}

impl Challenge {
    pub(super) fn open(run: Run, cx: &mut Context) -> Self {
        let screen = Self {
            cleared: run.cleared,
            table: Table::new(run.current, cx),
            interval: None,
            solution: Job::default(),
        };
        cx.say(words::result::introduction(
            screen.table.attempt(),
            &screen.standing(cx),
        ));
        screen
    }

    fn run(&self) -> Run {
        Run {
            cleared: self.cleared.clone(),
            current: self.table.attempt().clone(),
        }
    }

    fn play(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        let terms = self.run().terms();
        let turn = self.table.handle(event, terms, cx);
        let run = self.run();
        if !turn.moves.is_empty() && run.phase() != Phase::Playing {
            self.table.marks_mut().new_bests = cx.profile.offer_bests(terms, run.result());
            self.table.celebrate();
            cx.conclude(if run.phase() == Phase::Lost {
                Sound::Lost
            } else {
                Sound::Won
            });
            cx.say(self.standing(cx));
        }
        turn.outcome
    }

    fn advance(&mut self, next: Puzzle, cx: &mut Context) {
        let (mut run, mut next) = (self.run(), Attempt::new(next));
        next.marks.id = run.current.marks.id;
        next.marks.assisted = run.current.marks.assisted;
        run.cleared.push(std::mem::replace(&mut run.current, next));
        *self = Self::open(run, cx);
    }

    fn show_solution(&self, route: &Route, cx: &mut Context) -> Outcome {
        let run = self.run();
        cx.profile.note_help(&run.current);
        Recording {
            attempt: Attempt::after(run.current.puzzle().clone(), &route.moves()),
            metric: run.terms().metric,
            source: Source::Solution(run.cleared.len()),
            lens: Lens::Replay(0),
            back: None,
        }
        .show()
    }

    fn can_restart(&self, cx: &Context) -> bool {
        self.table.can_restart(cx) && self.run().phase() == Phase::Playing
    }
}

impl Screen for Challenge {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        let mut run = self.run();
        if let Some(next) = self
            .interval
            .as_mut()
            .and_then(|it| it.handle(event, &run, cx))
        {
            if let Some(next) = next {
                self.advance(next, cx);
            }
            return Outcome::Done;
        }
        if let Some(answer) = self.solution.answer(event) {
            let route = cx.check(answer, Subject::Board);
            return route.map_or(Outcome::Done, |route| self.show_solution(&route, cx));
        }
        let review =
            |stage: usize| Recording::of_stage(&run, stage).map_or(Outcome::Done, Recording::show);
        match *event {
            Event::New => return Outcome::DealAgain,
            Event::Review if run.is_over() => return review(costliest_stage(&run)),
            Event::ReviewStage(stage) if run.is_over() => return review(stage),
            Event::Restart if self.can_restart(cx) => {
                run.current = run.current.restarted();
                return Outcome::Begin(Box::new(AnyGame::Run(run)));
            }
            Event::ShowSolution if run.is_over() => {
                let position = run.current.puzzle().start.clone();
                let (method, metric) = (Method::Best, run.terms().metric);
                self.solution = cx.outbox.call(
                    Lane::Route,
                    &FindRoute {
                        position,
                        method,
                        metric,
                    },
                );
            }
            Event::Stop if self.solution.is_running() => {
                self.solution = Job::default();
                cx.say(words::help::STOPPED);
            }
            _ => return self.play(event, cx),
        }
        Outcome::Done
    }

    fn settle(&mut self, cx: &mut Context) {
        let run = self.run();
        self.table.settle(run.terms(), cx);
        if cx.attention.is_dealing {
            (self.interval, self.solution) = (None, Job::default());
        } else if run.phase() == Phase::Cleared && self.interval.is_none() {
            self.interval = Some(Interval::begin(cx));
        }
        cx.profile.games.keep(AnyGame::Run(run));
    }

    fn draw(&self, view: &mut View, cx: &Context) {
        let run = self.run();
        view.is_dealt |= !run.is_one_board();
        view.stats = stats(&run, cx);
        let new_game = Action::new(button::NEW_GAME, Event::New);
        let review = Action::new(button::REVIEW, Event::Review);
        let solution = Action::new(button::SHOW_SOLUTION, Event::ShowSolution)
            .when(run.current.puzzle().fewest.is_some());
        let restart = Action::new(button::RESTART_LEVEL, Event::Restart).when(self.can_restart(cx));
        let endless = Action::new(button::PLAY_ENDLESS, Event::FreePlay(Choice::Endless));
        let endless = (run.phase() == Phase::Finished).then_some(endless);
        let tone;
        (view.toolbar, tone) = match run.phase() {
            Phase::Playing | Phase::Cleared => (vec![restart, new_game], Tone::Good),
            Phase::Finished => (vec![review, new_game.primary()], Tone::Good),
            Phase::Lost => (vec![solution, review, new_game.primary()], Tone::Bad),
        };
        let message = (self.interval.as_ref().and_then(Interval::dock))
            .or_else(|| {
                Some(
                    Dock::new(
                        tone,
                        words::result::run_ending(&run, cx.profile.is_unsaved)?,
                    )
                    .with(endless),
                )
            })
            .unwrap_or_else(|| Dock::quiet(words::result::note(&run.current, run.terms())));
        self.table.draw(run.terms(), message, view, cx);
    }

    fn board(&self) -> Option<(&Link, &Position)> {
        let attempt = self.table.attempt();
        Some((attempt.link(), attempt.position()))
    }

    fn puzzle(&self) -> Option<(&Link, &Position)> {
        let puzzle = self.table.attempt().puzzle();
        Some((&puzzle.link, &puzzle.start))
    }

    fn escape(&self) -> Option<Event> {
        let is_working =
            self.solution.is_running() || self.interval.as_ref().is_some_and(Interval::is_dealing);
        is_working.then_some(Event::Stop).or(self.table.escape())
    }

    fn standing(&self, cx: &Context) -> String {
        let run = self.run();
        let ending = words::result::run_ending(&run, cx.profile.is_unsaved);
        ending.map_or_else(|| words::result::run_standing(&run), |it| it.to_string())
    }

    fn situation(&self) -> Situation {
        match self.run().phase() {
            Phase::Playing => Situation::OnBudget,
            Phase::Cleared => Situation::BetweenStages,
            Phase::Finished | Phase::Lost => Situation::GameOver,
        }
    }
}

/// Of a run that is over, the board that lost most is the one worth seeing first.
fn costliest_stage(run: &Run) -> usize {
    let excess = |attempt: &Attempt| match attempt.puzzle().fewest {
        Some(fewest) if attempt.is_won() => attempt.counts().cells.saturating_sub(fewest),
        _ => u32::MAX,
    };
    let worst = run.attempts().enumerate().max_by_key(|(_, it)| excess(it));
    worst.map_or(0, |(stage, _)| stage)
}

fn stats(run: &Run, cx: &Context) -> Vec<Stat> {
    let best = run.best_kind().and_then(|kind| cx.profile.best(kind));
    let detail = match run.best_kind() {
        Some(BestKind::Endless) => best.map(|_| figure::CLEARED.to_owned()),
        _ => best.and_then(|best| best.fewest).map(figure::fewest),
    };
    vec![
        Stat::new(figure::STAGE, Some(run.stage())).with(run.stages().map(figure::out_of)),
        Stat::new(figure::FEWEST, run.current.puzzle().fewest),
        Stat::new(figure::MOVES_LEFT, Some(run.moves_left()))
            .with(Some(figure::total(run.total()))),
        Stat::new(figure::BEST, best.map(|best| best.value)).with(detail),
    ]
}
