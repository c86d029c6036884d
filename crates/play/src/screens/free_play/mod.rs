//! A game of tiles or a jam with all help: in free play, or as a journey's level.

mod counter;
mod level;
mod panel;
mod pause;
mod session;
mod suggestion;

use sidle_protocol::commands::FindRoute;
use sidle_protocol::printing::Picture;
use sidle_protocol::rules::{Counts, Metric, Position};
use sidle_protocol::saved::{Best, BestKind};
use sidle_protocol::{Deal, Game, Lane, Link, Method};

use self::counter::Counter;
use super::screen::Screen;
use crate::context::Context;
use crate::event::{Dialog, Event, Sound};
use crate::game::{AnyGame, Attempt, JourneyLevel, Score, Terms};
use crate::outbox::Job;
use crate::outcome::{Outcome, Recording, Source};
use crate::table::Table;
use crate::view::{Action, Dock, LevelView, Tone, View};
use crate::words::refusal::Situation;
use crate::words::{self, Message, button};

pub(super) struct FreePlay {
    table: Table,
    level: Option<JourneyLevel>,
    counter: Option<Counter>,
    /// The search for the fewest possible on a tile board that is won, and its count.
    proof: Option<(Metric, Job<FindRoute>)>,
}

impl FreePlay {
    pub(super) fn open(attempt: Attempt, cx: &mut Context) -> Self {
        let mut screen = Self {
            level: JourneyLevel::of(attempt.link()),
            table: Table::new(attempt, cx),
            counter: None,
            proof: None,
        };
        // A damaged save can claim a pause for a game whose clock is not running.
        let was_paused = std::mem::take(&mut screen.table.marks_mut().paused);
        screen.table.marks_mut().paused = was_paused && pause::can_pause(screen.attempt());
        screen.update_marks(cx);
        cx.say(match screen.is_covered() {
            true => words::pause::paused(&cx.profile.keys),
            false => words::result::introduction(screen.attempt(), &screen.standing(cx)),
        });
        screen
    }

    fn attempt(&self) -> &Attempt {
        self.table.attempt()
    }

    fn terms(&self, cx: &Context) -> Terms {
        Terms::free_play(self.attempt(), cx.profile.settings)
    }

    fn score(&self, cx: &Context) -> Score {
        self.attempt().score(self.terms(cx).metric, cx.now)
    }

    fn update_marks(&mut self, cx: &mut Context) {
        *self.table.marks_mut() = cx.profile.share_marks(self.attempt(), cx.now.today());
    }

    fn note_help(&mut self, cx: &mut Context) {
        self.table.marks_mut().assisted = true;
        cx.profile.note_help(self.attempt());
    }

    fn play(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        if let (Event::Hint | Event::SolveWith(_), Some(counter)) = (event, &self.counter) {
            self.table.offer(counter.guide());
        }
        let turn = self.table.handle(event, self.terms(cx), cx);
        if turn.was_helped {
            self.note_help(cx);
        }
        if let Some(counter) = &mut self.counter {
            counter.follow(&turn.moves, self.table.guide());
        }
        if !turn.moves.is_empty() && self.attempt().is_won() {
            self.win(cx);
        }
        turn.outcome
    }

    fn win(&mut self, cx: &mut Context) {
        let results = results(self.attempt(), self.score(cx));
        self.table.marks_mut().new_bests = cx.profile.offer_bests(self.terms(cx), results);
        cx.profile.note_win(self.attempt(), cx.now);
        self.note_if_perfect(cx);
        self.table.celebrate();
        cx.conclude(Sound::Won);
        cx.say(self.standing(cx));
    }

    fn note_if_perfect(&self, cx: &mut Context) {
        let (score, attempt) = (self.score(cx), self.attempt());
        if score.fewest == Some(score.moves)
            && !attempt.marks.assisted
            && attempt.link().seed().is_some()
        {
            cx.profile.note_perfect(attempt.link());
        }
    }

    /// What the last button of the toolbar does.
    fn onward(&self) -> Action {
        let attempt = self.attempt();
        match self.level {
            Some(level) => level::onward(level, attempt),
            None if attempt.is_won() => Action::new(button::NEW_PUZZLE, Event::New),
            None => Action::new(button::NEW, Event::New),
        }
    }

    fn win_message(&self, cx: &Context) -> Message {
        if let Some(level) = self.level
            && let Some(result) = level.result(self.attempt())
        {
            return level::win(level, self.attempt(), result);
        }
        let streak = cx.profile.streak_of(self.attempt());
        let both_counts = cx.profile.settings.both_counts;
        words::result::win(
            self.attempt(),
            self.terms(cx).unless_unsaved(cx.profile.is_unsaved),
            self.score(cx),
            streak,
            both_counts,
        )
    }

    fn solve(&mut self, method: Method, cx: &mut Context) -> Outcome {
        if self.attempt().game() == Game::Tiles {
            cx.profile.settings.playback_method = method;
        }
        self.play(&Event::SolveWith(method), cx);
        Outcome::CloseDialog
    }

    /// Where a proof is within reach, the win message is to give the fewest possible.
    fn seek_proof(&mut self, cx: &mut Context) {
        let Score { metric, fewest, .. } = self.score(cx);
        let provable_squares = if metric == Metric::Cells { 16 } else { 9 };
        if let Position::Tiles(start) = self.attempt().puzzle().start
            && self.attempt().is_won()
            && start.tiles().len() <= provable_squares
            && fewest.is_none()
            && self.level.is_none()
            && self.proof.as_ref().is_none_or(|proof| proof.0 != metric)
        {
            let (position, method) = (Position::Tiles(start), Method::Best);
            let request = FindRoute {
                position,
                method,
                metric,
            };
            self.proof = Some((metric, cx.outbox.call(Lane::Fewest, &request)));
        }
    }

    fn hear_proof(&mut self, event: &Event, cx: &mut Context) -> Option<()> {
        let (metric, job) = self.proof.as_mut()?;
        let route = job.answer(event)?.ok().filter(|route| route.shortest)?;
        let fewest = Counts::of(&route.moves()).get(*metric);
        self.table.marks_mut().proven.push((*metric, fewest));
        self.note_if_perfect(cx);
        cx.say(words::result::fewest(Some(fewest)));
        Some(())
    }
}

impl Screen for FreePlay {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        self.update_marks(cx);
        self.hear_proof(event, cx);
        if self
            .counter
            .as_mut()
            .is_some_and(|counter| counter.hear(event))
        {
            self.note_help(cx);
        }
        let terms = self.terms(cx);
        match pause::handle(event, &mut self.table, terms, cx) {
            Outcome::Ignored => {}
            taken => return taken,
        }
        let (attempt, is_live) = (self.attempt(), self.table.is_live(self.terms(cx), cx));
        match *event {
            Event::New => match self.onward().event {
                Event::Level(game, next) => Outcome::Level(game, next),
                Event::Show(grid) => Outcome::Show(grid),
                _ => Outcome::DealAgain,
            },
            Event::Restart if self.table.can_restart(cx) => {
                Outcome::Begin(Box::new(AnyGame::Free(attempt.restarted())))
            }
            Event::Solve if is_live => match attempt.game() {
                Game::Tiles => Outcome::Show(Dialog::Method),
                Game::Jam => self.solve(Method::Best, cx),
            },
            Event::SolveWith(method) if is_live => self.solve(method, cx),
            Event::Review if attempt.is_won() => {
                Recording::new(attempt.clone(), self.terms(cx).metric, Source::Game).show()
            }
            _ if self.is_covered() => Outcome::Ignored,
            _ => self.play(event, cx),
        }
    }

    fn settle(&mut self, cx: &mut Context) {
        self.update_marks(cx);
        let terms = self.terms(cx);
        pause::settle(&mut self.table, terms, cx);
        let attempt = self.table.attempt();
        cx.profile.sessions.follow(attempt);
        let is_counted = cx.profile.settings.counter
            && attempt.game() == Game::Tiles
            && !attempt.is_won()
            && !attempt.is_level();
        self.counter
            .take_if(|counter| !is_counted || counter.metric() != terms.metric);
        if is_counted {
            let counter = self
                .counter
                .get_or_insert_with(|| Counter::new(terms.metric));
            counter.adopt(self.table.guide());
            if self.table.is_seeking_best() {
                counter.rest();
            } else if self.table.is_live(terms, cx) && !self.table.is_playing_back() {
                counter.refresh(attempt.position(), cx);
            }
        }
        self.seek_proof(cx);
        cx.profile.games.keep(AnyGame::Free(self.attempt().clone()));
    }

    fn draw(&self, view: &mut View, cx: &Context) {
        let (attempt, terms) = (self.attempt(), self.terms(cx));
        view.is_dealt |= attempt.is_free_deal();
        view.stats = match self.level {
            Some(level) => level::stats(level, attempt, &cx.profile),
            None => panel::stats(attempt, terms, &cx.profile),
        };
        view.stats.extend(self.counter.as_ref().map(Counter::stat));
        view.best = panel::best(attempt, &cx.profile);
        view.level = self.level.map(|level| LevelView {
            game: level.game,
            stars: level.result(attempt).map(|result| result.stars),
        });
        let message = if attempt.is_won() {
            view.toolbar = vec![
                Action::new(button::REVIEW, Event::Review),
                Action::new(button::SHARE, Event::Show(Dialog::Share)),
                Action::new(button::RESTART, Event::Restart).when(self.table.can_restart(cx)),
                self.onward().primary(),
            ];
            let is_led_on = self.level.and_then(JourneyLevel::next).is_some();
            let suggestion = suggestion::after(attempt, cx).filter(|_| !is_led_on);
            Dock::new(Tone::Good, self.win_message(cx)).with(suggestion)
        } else {
            view.toolbar = self.table.toolbar(terms, self.onward(), cx);
            match self.level {
                Some(level) => level::note(level, attempt, terms, &cx.profile),
                None => Dock::quiet(words::result::note(attempt, terms)),
            }
        };
        self.table.draw(terms, message, view, cx);
        if !self.table.is_playing_back() {
            view.session = session::view(attempt, terms.metric, &cx.profile);
        }
        if self.is_covered() {
            pause::cover(view);
        }
    }

    fn is_covered(&self) -> bool {
        self.attempt().marks.paused
    }

    fn board(&self) -> Option<(&Link, &Position)> {
        Some((self.attempt().link(), self.attempt().position()))
    }

    fn puzzle(&self) -> Option<(&Link, &Position)> {
        let puzzle = self.attempt().puzzle();
        Some((&puzzle.link, &puzzle.start))
    }

    fn escape(&self) -> Option<Event> {
        self.table.escape().filter(|_| !self.is_covered())
    }

    fn result(&self, cx: &Context) -> Option<Picture> {
        let attempt = Some(self.table.attempt()).filter(|it| it.is_won())?;
        Some(Picture {
            position: attempt.puzzle().start.clone(),
            caption: words::result::summary(attempt, self.score(cx), cx.profile.streak_of(attempt)),
        })
    }

    fn standing(&self, cx: &Context) -> String {
        if self.attempt().is_won() {
            let message = self.win_message(cx);
            (self.level).map_or(message.to_string(), |it| {
                words::journey::spoken_win(it, &message)
            })
        } else if let Some(level) = self.level {
            let note = level::note(level, self.attempt(), self.terms(cx), &cx.profile).text;
            let standing = words::journey::standing(level, self.score(cx).moves);
            format!("{standing} {note}").trim_end().to_owned()
        } else {
            words::result::standing(self.attempt(), self.score(cx))
        }
    }

    fn situation(&self) -> Situation {
        if self.attempt().is_won() {
            Situation::GameOver
        } else {
            Situation::Playing
        }
    }
}

/// The bests that a solve competes for.
fn results(attempt: &Attempt, score: Score) -> Vec<(BestKind, Best)> {
    let fewest = attempt.puzzle().fewest;
    let best = |value: u32| Best { value, fewest };
    match (attempt.link(), attempt.link().tile_kind()) {
        (_, Some(kind)) => {
            let moves = |metric| {
                (
                    BestKind::Moves(Deal::Tiles(kind), metric),
                    best(attempt.counts().get(metric)),
                )
            };
            let time = (BestKind::Time(kind), best(score.time_ms));
            vec![moves(Metric::Cells), moves(Metric::Slides), time]
        }
        (&Link::Dealt(Deal::Jam { size, level }, _), _) => {
            vec![(
                BestKind::Moves(Deal::Jam { size, level }, Metric::Slides),
                best(score.moves),
            )]
        }
        _ => Vec::new(),
    }
}
