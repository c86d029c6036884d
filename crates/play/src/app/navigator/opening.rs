//! The ways into a game: each finds one that is here already, or else begins one.

use sidle_protocol::saved::Mode;
use sidle_protocol::{Day, Game, Link, Puzzle, journey};

use super::Navigator;
use crate::app::dealing::{Arrival, Dealing};
use crate::choice::Choice;
use crate::context::Context;
use crate::event::Focus;
use crate::game::AnyGame;
use crate::notices::{Left, Subject};
use crate::outcome::{Destination, Practice};
use crate::profile::Found;
use crate::{screens, words};

impl Navigator {
    /// Shows a mode's game in place of a lesson, a drill or the game that was `replaced`.
    fn interrupt_with(
        &mut self,
        mode: Mode,
        replaced: Option<Left>,
        arrival: Arrival,
        cx: &mut Context,
    ) {
        let lesson = screens::open_lesson(cx).map(Left::Lesson);
        let lesson = lesson.or(cx.profile.is_drill_under_way().then_some(Left::Drill));
        let games = &cx.profile.games;
        let shown = games.of(games.mode()).filter(|game| game.mode() != mode);
        let shown = shown.filter(|game| game.is_under_way());
        let left = lesson.or(shown.map(|game| Left::Game(game.id())));
        self.go(Destination::Game(mode), cx);
        if arrival == Arrival::Chosen {
            cx.notices.withdraw(Subject::Link);
            return cx.notices.end_way_back();
        }
        (replaced.into_iter().chain(left)).for_each(|left| cx.notices.offer_way_back(left));
        if let Some(last) = left.or(replaced) {
            cx.say(last.reassurance());
        }
    }

    pub(super) fn begin(&mut self, game: AnyGame, arrival: Arrival, cx: &mut Context) {
        let mode = game.mode();
        let replaced = cx.profile.games.begin(game, cx.now);
        self.interrupt_with(mode, replaced.map(Left::Game), arrival, cx);
    }

    pub(super) fn begin_puzzle(
        &mut self,
        mode: Mode,
        puzzle: Puzzle,
        arrival: Arrival,
        cx: &mut Context,
    ) {
        let note = puzzle.note().map(|it| it.to_string());
        self.begin(AnyGame::new(puzzle, mode), arrival, cx);
        if let Some(note) = note {
            cx.warn(note, Subject::Board);
        }
    }

    /// What is left by going back is kept too, but not offered: a double tap would undo the way.
    pub(super) fn go_back(&mut self, cx: &mut Context) -> Option<()> {
        let found = match cx.notices.take_way_back() {
            Some(Left::Lesson(lesson)) => {
                self.go(Destination::Lesson(lesson, None), cx);
                return Some(());
            }
            Some(Left::Drill) => {
                self.go(Destination::Drill(Practice::Kept), cx);
                return Some(());
            }
            Some(Left::Game(id)) => {
                let found = cx.profile.games.locate(id.attempt)?;
                if let Found::Shelved(place) = found {
                    cx.profile.forgive_slip(place);
                }
                found
            }
            None => cx.profile.games.last_shelved()?,
        };
        let games = &mut cx.profile.games;
        let game = games.take(found)?;
        let mode = game.mode();
        games.begin(game, cx.now);
        self.go(Destination::Game(mode), cx);
        Some(())
    }

    /// A dialog stays open until the link has proved good.
    pub(super) fn follow_link(&mut self, text: &str, cx: &mut Context) {
        cx.notices.withdraw(Subject::Link);
        match cx.profile.read_link(text) {
            Ok(link) if self.resume_link(&link, Arrival::Sudden, cx).is_some() => {}
            Ok(link) => self.dealing = Some(Dealing::linked(link, false, cx)),
            Err(fault) => self.warn_of_deal(words::opening::bad_link(&fault), cx),
        }
    }

    /// A link to a game that is already here resumes it, unless it is today's daily and its win
    /// was not counted.
    pub(super) fn resume_link(
        &mut self,
        link: &Link,
        arrival: Arrival,
        cx: &mut Context,
    ) -> Option<()> {
        let (found, game) = cx.profile.games.find(link)?;
        let (kind, today) = (game.attempt().game(), cx.now.today());
        let is_due =
            *link == Link::daily(kind, today) && !cx.profile.records().won_daily(kind, today);
        (!(is_due && game.is_over())).then(|| self.take_up(found, arrival, cx))
    }

    pub(super) fn open_daily(&mut self, game: Game, day: Day, cx: &mut Context) {
        self.dialog = None;
        cx.focus(Focus::Board);
        let link = Link::daily(game, day);
        if self.resume_link(&link, Arrival::Chosen, cx).is_none() {
            self.dealing = Some(Dealing::linked(link, false, cx).chosen());
        }
    }

    /// A level that is won is there to be tried again.
    pub(super) fn open_level(&mut self, game: Game, level: u16, cx: &mut Context) {
        let Some(entry) = journey::entry(game, level) else {
            return;
        };
        match cx.profile.games.find(&entry.puzzle.link) {
            Some((found, game)) if !game.is_over() => self.take_up(found, Arrival::Chosen, cx),
            _ => {
                let mode = entry.puzzle.link.mode();
                self.begin_puzzle(mode, entry.puzzle, Arrival::Chosen, cx);
            }
        }
    }

    pub(super) fn play_freely(&mut self, choice: Choice, cx: &mut Context) {
        cx.focus(Focus::Board);
        match cx.profile.games.find_free(choice) {
            Some((found, _)) => self.take_up(found, Arrival::Chosen, cx),
            None => (self.dialog, self.dealing) = (None, Some(Dealing::fresh(choice, cx).chosen())),
        }
    }

    pub(super) fn take_up(&mut self, found: Found, arrival: Arrival, cx: &mut Context) {
        match found {
            Found::Current(mode) => self.interrupt_with(mode, None, arrival, cx),
            Found::Shelved(_) => {
                if let Some(game) = cx.profile.games.take(found) {
                    self.begin(game, arrival, cx);
                }
            }
        }
    }
}
