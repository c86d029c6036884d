//! A journey's grid of levels, a chapter at a time.

use sidle_protocol::journey::Chapter;
use sidle_protocol::saved::MOST_STARS;
use sidle_protocol::{Game, Link, journey};
use sidle_words::{Text, text};

use super::DialogView;
use super::pane::Pane;
use crate::context::Context;
use crate::event::{Control, Event, Pick};
use crate::outcome::Outcome;
use crate::screens::Screen;
use crate::view::{Action, Pager};

/// One chapter of a journey.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelsView {
    pub journey: Text,
    pub pager: Pager,
    pub idea: Text,
    pub tally: Text,
    pub levels: Vec<LevelCell>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LevelCell {
    /// Its label says all that the cell shows. The level that is due is primary.
    pub play: Action,
    pub number: u16,
    pub stars: u8,
    pub is_begun: bool,
}

pub(super) struct Levels {
    game: Game,
    chapters: Vec<Chapter>,
    shown: usize,
}

impl Levels {
    pub(super) fn open(game: Game, cx: &Context) -> Self {
        let (chapters, due) = (journey::chapters(game), cx.profile.level_due(game));
        let has_due = |chapter: &Chapter| due.is_some_and(|due| chapter.levels.contains(&due));
        let shown = chapters.iter().position(has_due).unwrap_or_default();
        Self {
            game,
            chapters,
            shown,
        }
    }

    fn title(&self) -> Text {
        let (number, title) = (self.shown + 1, &self.chapters[self.shown].title);
        text!("journey-chapter", number, title)
    }

    fn cell(&self, number: u16, due: Option<u16>, cx: &Context) -> LevelCell {
        let (game, level) = (self.game, number);
        let stars = cx.profile.stars(game, level..=level) as u8;
        let is_begun = cx
            .profile
            .games
            .is_under_way(&Link::Journey { game, level });
        let label = text!("level-cell", level, stars, begun = is_begun);
        let play = Action::new(label, Pick::Level(game, number));
        LevelCell {
            play: play.chosen(due == Some(number)),
            number,
            stars,
            is_begun,
        }
    }
}

impl Pane for Levels {
    /// The pages go round, so that the last chapter is as near as the second.
    fn handle(&mut self, event: &Event, cx: &mut Context) -> Outcome {
        let &Event::Control(Control::Turn(by)) = event else {
            return Outcome::Ignored;
        };
        let place = self.shown as isize + isize::from(by);
        self.shown = place.rem_euclid(self.chapters.len() as isize) as usize;
        cx.say(self.title());
        Outcome::Done
    }

    fn view(&self, _: &dyn Screen, cx: &Context) -> DialogView {
        let (chapter, due) = (&self.chapters[self.shown], cx.profile.level_due(self.game));
        let levels = chapter.levels.clone();
        let stars = cx.profile.stars(self.game, levels.clone());
        let most = levels.len() * usize::from(MOST_STARS);
        DialogView::Levels(LevelsView {
            journey: text!("journey-title", game = self.game),
            pager: Pager {
                earlier: Action::new(text!("button-earlier-chapter"), Control::Turn(-1)),
                title: self.title(),
                later: Action::new(text!("button-later-chapter"), Control::Turn(1)),
            },
            idea: chapter.idea.clone(),
            tally: text!("journey-tally", stars, most),
            levels: levels.map(|number| self.cell(number, due, cx)).collect(),
        })
    }
}
