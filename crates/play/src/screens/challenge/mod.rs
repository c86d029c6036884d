//! Boards played in turn against a budget.

mod ending;
mod interval;

use sidle_protocol::commands::FindRoute;
use sidle_protocol::saved::{BestKind, Mode};
use sidle_protocol::{Lane, Method, Puzzle, Route};
use sidle_words::{Text, text};

use self::interval::Interval;
use super::review::{Lens, Recording, Source};
use super::screen::{Role, Screen};
use super::{Place, ScreenView};
use crate::board::LiveBoard;
use crate::choice::Choice;
use crate::context::Context;
use crate::effect::Sound;
use crate::event::{Control, Event, Pick};
use crate::game::{AnyGame, Attempt, Phase, Run};
use crate::notices::Subject;
use crate::outbox::Job;
use crate::outcome::Outcome;
use crate::view::{Action, Card, Dock, GameView, Stat};
use crate::words::refusal::Situation;
use crate::words::result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeEvent {
    ShowSolution,
}

pub(super) struct Challenge {
    cleared: Vec<Attempt>,
    live: LiveBoard,
    /// From a cleared board to the next.
    interval: Option<Interval>,
    solution: Job<FindRoute>,
}

impl Challenge {
    pub(super) fn open(run: Run, cx: &mut Context) -> Self {
        let screen = Self {
            cleared: run.cleared,
            live: LiveBoard::new(run.current, cx),
            interval: None,
            solution: Job::default(),
        };
        cx.say(result::introduction(screen.live.attempt()).then(screen.standing(cx)));
        screen
    }

    fn run(&self) -> Run {
        Run {
            cleared: self.cleared.clone(),
            current: self.live.attempt().clone(),
        }
    }

    fn play(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        let terms = self.run().terms();
        let turn = self.live.handle(event, terms, cx);
        let run = self.run();
        if !turn.moves.is_empty() && run.phase() != Phase::Playing {
            self.live.marks_mut().new_bests = cx.profile.offer_bests(run.result());
            self.live.celebrate();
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
        let recording = Recording {
            attempt: Attempt::after(run.current.puzzle().clone(), &route.moves()),
            metric: run.terms().metric,
            source: Source::Solution(run.cleared.len()),
        };
        Outcome::Go(Place::Review(Box::new(recording), Lens::Replay))
    }

    fn can_restart(&self, cx: &Context) -> bool {
        self.live.can_restart(cx) && self.run().phase() == Phase::Playing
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

        match *event {
            Event::Control(Control::New) => return Outcome::DealAgain,
            Event::Control(Control::Review) if run.is_over() => {
                let recording = Recording::of_stage(&run, costliest_stage(&run));
                return recording.map_or(Outcome::Done, |it| Outcome::Go(it.review()));
            }
            Event::Control(Control::Restart) if self.can_restart(cx) => {
                run.current = run.current.restarted();
                return Outcome::Begin(Box::new(AnyGame::Run(run)));
            }
            Event::Challenge(ChallengeEvent::ShowSolution) if run.is_over() => {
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
            Event::Control(Control::Stop) if self.solution.is_running() => {
                self.solution = Job::default();
                cx.say(text!("help-stopped"));
            }
            _ => return self.play(event, cx),
        }
        Outcome::Done
    }

    fn settle(&mut self, cx: &mut Context) {
        let run = self.run();
        self.live.settle(run.terms(), cx);
        if cx.attention.is_dealing {
            (self.interval, self.solution) = (None, Job::default());
        } else if run.phase() == Phase::Cleared && self.interval.is_none() {
            self.interval = Some(Interval::begin(cx));
        }
        cx.profile.games.keep(AnyGame::Run(run));
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let (run, attempt) = (self.run(), self.live.attempt());
        let new_game = Action::new(text!("button-new-game"), Control::New);
        let review = Action::new(text!("button-review"), Control::Review);
        let solution = Action::new(text!("button-show-solution"), ChallengeEvent::ShowSolution)
            .when(run.current.puzzle().fewest.is_some());
        let restart =
            Action::new(text!("button-restart-level"), Control::Restart).when(self.can_restart(cx));
        let endless = Action::new(
            text!("button-play-endless"),
            Pick::FreePlay(Choice::Endless),
        );

        let toolbar = match run.phase() {
            Phase::Playing | Phase::Cleared => vec![restart, new_game],
            Phase::Finished => vec![new_game.primary(), review, endless],
            Phase::Lost => vec![new_game.primary(), review, solution],
        };
        let message = (self.interval.as_ref().and_then(Interval::dock))
            .or_else(|| ending::of(&run, cx.profile.is_unsaved))
            .unwrap_or_else(|| Dock::quiet(result::note(attempt, run.terms(), &cx.profile)));
        let mut scene = self.live.scene(run.terms(), message, toolbar, cx);
        scene.card = run.is_over().then(Card::default);
        let stats = if run.is_over() {
            Vec::new()
        } else {
            stats(&run, cx)
        };
        ScreenView::Challenge(GameView::new(attempt, stats, scene))
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Game(Mode::Challenge))
    }

    fn parent(&self) -> Place {
        Place::HOME
    }

    fn role(&self) -> Role {
        Role::Game
    }

    fn live(&self) -> Option<&LiveBoard> {
        Some(&self.live)
    }

    fn is_dealt(&self) -> bool {
        !self.run().is_one_board()
    }

    fn escape(&self) -> Option<Event> {
        let is_working =
            self.solution.is_running() || self.interval.as_ref().is_some_and(Interval::is_dealing);
        is_working
            .then_some(Event::Control(Control::Stop))
            .or(self.live.escape())
    }

    fn standing(&self, cx: &Context) -> Text {
        let run = self.run();
        if let Some(ending) = ending::of(&run, cx.profile.is_unsaved) {
            return ending.spoken();
        }
        let fewest = run.current.puzzle().fewest;
        Text::from_iter([
            text!("standing-stage", number = run.stage()),
            text!("standing-fewest", fewest),
            text!("board-moves-left", moves = run.moves_left()),
        ])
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
        Some(BestKind::Endless) => best.map(|_| text!("figure-cleared")),
        _ => (best.and_then(|best| best.fewest)).map(|fewest| text!("detail-fewest", fewest)),
    };
    let mut stats = vec![
        Stat::new(text!("figure-moves-left"), Some(run.moves_left())),
        Stat::new(text!("figure-stage"), Some(run.stage()))
            .with(run.stages().map(|whole| text!("detail-out-of", whole))),
        Stat::new(text!("figure-fewest"), run.current.puzzle().fewest),
    ];
    let total = (!run.cleared.is_empty()).then(|| run.total());
    stats.extend(total.map(|_| Stat::new(text!("figure-total"), total)));
    stats.extend(best.map(|best| Stat::new(text!("figure-best"), Some(best.value)).with(detail)));
    stats
}
