//! A journey as one road, with a scene for each chapter.

use sidle_protocol::journey::Chapter;
use sidle_protocol::saved::MOST_STARS;
use sidle_protocol::{Game, Link, journey};
use sidle_words::{Text, text};

use super::screen::Screen;
use super::{Place, ScreenView};
use crate::context::Context;
use crate::dialogs::Dialog;
use crate::event::{Event, Pick};
use crate::outcome::Outcome;
use crate::prizes::{self, PrizeView};
use crate::view::Action;

#[derive(Clone, Debug, PartialEq)]
pub struct MapView {
    pub title: Text,
    pub overview: Action,
    /// The level to bring into view.
    pub shown: u16,
    pub chapters: Vec<ChapterView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChapterView {
    pub scene: &'static str,
    pub title: Text,
    pub tally: Text,
    /// Brings it into view on the map.
    pub visit: Event,
    pub levels: Vec<LevelCell>,
    pub prize: PrizeView,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LevelCell {
    /// Its label says all that the cell shows. The level that is due is primary.
    pub play: Action,
    pub number: u16,
    pub stars: u8,
    pub is_begun: bool,
}

pub(super) struct Map {
    game: Game,
    shown: u16,
}

impl Map {
    pub(super) fn open(game: Game, level: Option<u16>, cx: &mut Context) -> Self {
        cx.profile.show_home();
        cx.say(text!("sentence", words = text!("journey-title", game)));
        let shown = level.or(cx.profile.level_due(game)).unwrap_or(1);
        Self { game, shown }
    }
}

impl Screen for Map {
    fn handle(&mut self, _: &Event, _: &mut Context) -> Outcome {
        Outcome::Ignored
    }

    fn view(&self, cx: &Context) -> ScreenView {
        let game = self.game;
        ScreenView::Map(MapView {
            title: text!("journey-title", game),
            overview: Action::new(text!("journey-chapters"), Dialog::Chapters(game)),
            shown: self.shown,
            chapters: chapters(game, cx),
        })
    }

    fn place(&self) -> Option<Place> {
        Some(Place::Map(self.game, Some(self.shown)))
    }

    fn parent(&self) -> Place {
        Place::HOME
    }
}

pub(crate) fn chapters(game: Game, cx: &Context) -> Vec<ChapterView> {
    let (profile, due) = (&cx.profile, cx.profile.level_due(game));
    let cell = |level: u16| {
        let stars = profile.stars(game, level..=level) as u8;
        let is_begun = profile.games.is_under_way(&Link::Journey { game, level });
        let label = text!("level-cell", level, stars, begun = is_begun);
        LevelCell {
            play: Action::new(label, Pick::Level(game, level)).chosen(due == Some(level)),
            number: level,
            stars,
            is_begun,
        }
    };
    let chapter = |(number, (chapter, prize)): (usize, (Chapter, PrizeView))| {
        let Chapter {
            name,
            title,
            levels,
            ..
        } = chapter;
        let (stars, most) = (
            profile.stars(game, levels.clone()),
            levels.len() * usize::from(MOST_STARS),
        );
        let first = profile
            .first_unsolved(game, levels.clone())
            .unwrap_or(*levels.start());
        ChapterView {
            scene: name,
            title: text!("journey-chapter", number, title),
            tally: text!("journey-tally", stars, most),
            visit: Event::Go(Place::Map(game, Some(first))),
            levels: levels.map(cell).collect(),
            prize,
        }
    };
    let all = journey::chapters(game)
        .into_iter()
        .zip(prizes::all(game, profile));
    (1..).zip(all).map(chapter).collect()
}
