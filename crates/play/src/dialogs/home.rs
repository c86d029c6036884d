//! Home: every way to play, on one page.

use sidle_protocol::rules::Position;
use sidle_protocol::saved::Mode;
use sidle_protocol::{Game, journey};

use super::daily::Midnight;
use super::pane::Pane;
use crate::choice::Choice;
use crate::context::Context;
use crate::event::{Dialog, Event};
use crate::outcome::Outcome;
use crate::view::{Action, DialogView, GameRow, HomeView};
use crate::words::{self, button, home, names};

const GAMES: [Game; 2] = [Game::Jam, Game::Tiles];

pub(super) struct Home(Midnight);

impl Home {
    pub(super) fn open(cx: &mut Context) -> Self {
        Self(Midnight::watch(cx))
    }
}

impl Pane for Home {
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        self.0.hear(event, cx);
        Outcome::Ignored
    }

    fn view(&self, _: Option<&Position>, cx: &Context) -> DialogView {
        let show = |label: &str, dialog: Dialog| Action::new(label, Event::Show(dialog));
        let mut more = vec![
            show(button::LESSONS, Dialog::Lessons),
            show(button::CALENDAR, Dialog::Daily),
            Action::new(words::editor::TITLE, Event::Make),
        ];
        if !cx.profile.games.shelf.all().is_empty() {
            more.push(show(button::UNFINISHED, Dialog::Unfinished));
        }
        DialogView::Home(HomeView {
            resume: None,
            journeys: GAMES.map(|game| (game, journey(game, cx))).into(),
            dailies: GAMES.map(|game| daily(game, cx)).into(),
            free_play: free_play(cx),
            more,
        })
    }
}

fn journey(game: Game, cx: &Context) -> GameRow {
    let stars = cx.profile.stars(game, 1..=journey::last_level(game));
    let progress = words::journey::progress(cx.profile.level_due(game), stars);
    GameRow::new(
        words::journey::title(game),
        progress,
        Event::Show(Dialog::Levels(game)),
    )
}

fn daily(game: Game, cx: &Context) -> GameRow {
    let (today, records) = (cx.now.today(), cx.profile.records());
    let is_won = records.won_daily(game, today);
    let text = home::daily(is_won, records.streak(game, today));
    GameRow {
        is_won,
        ..GameRow::new(button::daily(game), text, Event::Daily(game))
    }
}

fn free_play(cx: &Context) -> Vec<GameRow> {
    let dealt = |game: Game, mode: Mode| {
        let choice = cx.profile.choice_in(mode);
        GameRow::new(
            names::game_title(game),
            names::choice(choice),
            Event::FreePlay(choice),
        )
    };
    vec![
        dealt(Game::Jam, Mode::Jam),
        dealt(Game::Tiles, Mode::Tiles),
        GameRow::new(
            home::CHALLENGE,
            home::CHALLENGE_NOTE,
            Event::FreePlay(Choice::Challenge),
        ),
        GameRow::new(
            home::ENDLESS,
            home::ENDLESS_NOTE,
            Event::FreePlay(Choice::Endless),
        ),
    ]
}
