//! Home: every way to play, on one page.

use sidle_protocol::rules::Position;
use sidle_protocol::saved::Mode;
use sidle_protocol::{Game, journey};

use super::daily::{self, Midnight};
use super::pane::Pane;
use crate::choice::Choice;
use crate::context::Context;
use crate::event::{Dialog, Event};
use crate::game::AnyGame;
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
        if cx.profile.games.waiting().next().is_some() {
            more.push(show(button::UNFINISHED, Dialog::Unfinished));
        }
        DialogView::Home(HomeView {
            resume: None,
            journeys: GAMES.map(|game| (game, journey(game, cx))).into(),
            dailies: GAMES.map(|game| daily::today(game, cx)).into(),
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

fn free_play(cx: &Context) -> Vec<GameRow> {
    let row = |title: &str, choice: Choice, note: Option<&str>| {
        let waiting = cx.profile.games.find_free(choice).map(|(_, game)| game);
        let kind = || match waiting {
            Some(game) => names::puzzle_kind(game.attempt().link()),
            None => names::choice(choice),
        };
        let is_begun = waiting.is_some_and(AnyGame::is_under_way);
        let text = home::free_play(note.map_or_else(kind, str::to_owned), is_begun);
        GameRow::new(title, text, Event::FreePlay(choice))
    };
    let dealt = |game: Game, mode| row(names::game_title(game), cx.profile.choice_in(mode), None);
    vec![
        dealt(Game::Jam, Mode::Jam),
        dealt(Game::Tiles, Mode::Tiles),
        row(
            names::CHALLENGE,
            Choice::Challenge,
            Some(home::CHALLENGE_NOTE),
        ),
        row(names::ENDLESS, Choice::Endless, Some(home::ENDLESS_NOTE)),
    ]
}
