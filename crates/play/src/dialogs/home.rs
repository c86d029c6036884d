//! Home: every way to play, on one page.

use sidle_protocol::{Game, Link, journey};
use sidle_words::{Text, text};

use super::calendar::Midnight;
use super::pane::Pane;
use super::{Dialog, DialogView};
use crate::choice::Choice;
use crate::context::Context;
use crate::event::{Event, Pick};
use crate::game::AnyGame;
use crate::outcome::Outcome;
use crate::screens::{Place, Screen};
use crate::seam;
use crate::view::{Action, GameRow};
use crate::words::names;
use crate::words::refusal::Situation;

#[derive(Clone, Debug, PartialEq)]
pub struct HomeView {
    /// Back to what is under Home.
    pub resume: Option<GameRow>,
    pub journeys: Vec<(Game, GameRow)>,
    pub dailies: Vec<GameRow>,
    pub free_play: Vec<GameRow>,
    pub more: Vec<Action>,
}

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

    fn view(&self, behind: &dyn Screen, cx: &Context) -> DialogView {
        let mut more = vec![
            Action::new(text!("button-lessons"), Dialog::Lessons),
            Action::new(text!("button-calendar"), Dialog::Daily),
            Action::new(text!("editor-title"), Place::Editor(None)),
        ];
        if cx.profile.games.waiting().next().is_some() {
            more.push(Action::new(text!("button-unfinished"), Dialog::Unfinished));
        }
        let resume = GameRow::new(text!("home-continue"), behind.title(), Event::CloseDialog);
        DialogView::Home(HomeView {
            resume: (behind.situation() != Situation::NoBoard).then_some(resume),
            journeys: seam::FEATURED.map(|game| (game, journey(game, cx))).into(),
            dailies: seam::FEATURED.map(|game| daily(game, cx)).into(),
            free_play: free_play(cx),
            more,
        })
    }
}

fn journey(game: Game, cx: &Context) -> GameRow {
    let stars = cx.profile.stars(game, 1..=journey::last_level(game));
    let text = text!(
        "journey-progress",
        level = cx.profile.level_due(game),
        stars
    );
    GameRow::new(text!("journey-title", game), text, Dialog::Levels(game))
}

fn daily(game: Game, cx: &Context) -> GameRow {
    let today = cx.now.today();
    let is_won = cx.profile.records().won_daily(game, today);
    let state = match cx.profile.games.is_under_way(&Link::daily(game, today)) {
        _ if is_won => "won",
        true => "begun",
        false => "due",
    };
    let text = text!("daily-streak", state, days = cx.profile.streak(game, today));
    GameRow {
        is_won,
        ..GameRow::new(text!("button-daily", game), text, Pick::Daily(game))
    }
}

fn free_play(cx: &Context) -> Vec<GameRow> {
    let row = |title: Text, choice: Choice, note: Option<Text>| {
        let waiting = cx.profile.games.find_free(choice).map(|(_, game)| game);
        let own = waiting.map(|game| names::kind(game.attempt().link()));
        let kind = note.or(own).unwrap_or_else(|| choice.name());
        let text = match waiting.is_some_and(AnyGame::is_under_way) {
            true => text!("home-begun", kind),
            false => kind,
        };
        GameRow::new(title, text, Pick::FreePlay(choice))
    };
    let dealt = |game: Game| row(text!("game", game), cx.profile.choice_in(game.into()), None);
    let run = |choice: Choice, note: Text| row(choice.name(), choice, Some(note));
    let mut rows = Vec::from(seam::FEATURED.map(dealt));
    rows.push(run(Choice::Challenge, text!("home-challenge-note")));
    rows.push(run(Choice::Endless, text!("home-endless-note")));
    rows
}
