//! Today's two puzzles, and a calendar of past ones.

use sidle_protocol::rules::Position;
use sidle_protocol::{Day, Game, Link};

use super::pane::Pane;
use crate::context::Context;
use crate::event::Event;
use crate::outbox::Timer;
use crate::outcome::Outcome;
use crate::view::{Action, CalendarView, DayCell, DialogView, GameRow, Pager};
use crate::words::{button, home, names};

/// Timers stand still while a device sleeps, so midnight is also looked for this often.
const LONGEST_WAIT_MS: u32 = 60_000;
/// Day 0 was a Thursday.
const WEEKDAY_OF_DAY_0: i32 = 3;

/// Its ringing is enough to have the new day drawn.
pub(super) struct Midnight(Timer);

impl Midnight {
    pub(super) fn watch(cx: &mut Context) -> Self {
        Self(
            cx.outbox
                .timer(cx.now.until_midnight_ms().min(LONGEST_WAIT_MS)),
        )
    }

    pub(super) fn hear(&mut self, event: &Event, cx: &mut Context) {
        if self.0.rings(event) {
            *self = Self::watch(cx);
        }
    }
}

pub(super) struct Dailies {
    midnight: Midnight,
    game: Game,
    months_ago: u16,
}

impl Dailies {
    pub(super) fn open(cx: &mut Context) -> Self {
        Self {
            midnight: Midnight::watch(cx),
            game: Game::Jam,
            months_ago: 0,
        }
    }

    fn first_day(&self, cx: &Context) -> Day {
        let first_of = |day: Day| Day(day.0.saturating_sub(i32::from(day.calendar().2) - 1));
        let earlier = |first: Day, _| first_of(Day(first.0.saturating_sub(1)));
        (0..self.months_ago).fold(first_of(cx.now.today()), earlier)
    }

    fn cell(&self, day: Day, cx: &Context) -> DayCell {
        let (game, today, records) = (self.game, cx.now.today(), cx.profile.records());
        let (is_won_on_time, is_won_late) = (
            records.won_daily(game, day),
            records.won_daily_late(game, day),
        );
        let label = home::date(game, day, is_won_on_time, is_won_late);
        let play = Action::new(label, Event::PastDaily(game, day));
        DayCell {
            play: play.when(day <= today).chosen(day == today),
            is_won_on_time,
            is_won_late,
        }
    }
}

impl Pane for Dailies {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        self.midnight.hear(event, cx);
        match *event {
            Event::ShowDailies(game) => self.game = game,
            Event::Turn(by) => {
                self.months_ago = self.months_ago.saturating_add_signed(-i16::from(by));
                cx.say(home::month(self.first_day(cx)));
            }
            _ => return Outcome::Ignored,
        }
        Outcome::Done
    }

    fn view(&self, _: Option<&Position>, cx: &Context) -> DialogView {
        DialogView::Daily([Game::Tiles, Game::Jam].map(|game| today(game, cx)).into())
    }

    fn calendar(&self, cx: &Context) -> Option<CalendarView> {
        let first = self.first_day(cx);
        let days = (first.0..=first.0.saturating_add(30)).map(Day);
        let days = days.filter(|day| day.calendar().1 == first.calendar().1);
        let game = |game: Game| {
            Action::new(names::game_title(game), Event::ShowDailies(game)).chosen(game == self.game)
        };
        Some(CalendarView {
            games: [Game::Jam, Game::Tiles].map(game).into(),
            pager: Pager {
                earlier: Action::new(button::EARLIER_MONTH, Event::Turn(-1)).when(first.0 > 0),
                title: home::month(first),
                later: Action::new(button::LATER_MONTH, Event::Turn(1)).when(self.months_ago > 0),
            },
            first_weekday: ((first.0.rem_euclid(7) + WEEKDAY_OF_DAY_0) % 7) as u8,
            days: days.map(|day| self.cell(day, cx)).collect(),
        })
    }
}

pub(super) fn today(game: Game, cx: &Context) -> GameRow {
    let (today, records) = (cx.now.today(), cx.profile.records());
    let is_won = records.won_daily(game, today);
    let is_begun = cx.profile.games.is_under_way(&Link::daily(game, today));
    let text = home::daily(is_won, is_begun, cx.profile.streak(game, today));
    GameRow {
        is_won,
        ..GameRow::new(button::daily(game), text, Event::Daily(game))
    }
}
