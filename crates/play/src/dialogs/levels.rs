//! A journey's grid of levels, a chapter at a time.

use sidle_protocol::journey::{self, Chapter};
use sidle_protocol::rules::Position;
use sidle_protocol::{Game, Link};

use super::pane::Pane;
use crate::context::Context;
use crate::event::Event;
use crate::outcome::Outcome;
use crate::view::{Action, DialogView, LevelCell, LevelsView, Pager};
use crate::words::{button, journey as words};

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

    fn cell(&self, number: u16, due: Option<u16>, cx: &Context) -> LevelCell {
        let (game, level) = (self.game, number);
        let stars = cx.profile.stars(game, level..=level) as u8;
        let is_begun = cx
            .profile
            .games
            .is_under_way(&Link::Journey { game, level });
        let play = Action::new(
            words::cell(number, stars, is_begun),
            Event::Level(game, number),
        );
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
        let &Event::Turn(by) = event else {
            return Outcome::Ignored;
        };
        let place = self.shown as isize + isize::from(by);
        self.shown = place.rem_euclid(self.chapters.len() as isize) as usize;
        cx.say(words::chapter(
            self.shown,
            &self.chapters[self.shown].title.to_string(),
        ));
        Outcome::Done
    }

    fn view(&self, _: Option<&Position>, cx: &Context) -> DialogView {
        let (chapter, due) = (&self.chapters[self.shown], cx.profile.level_due(self.game));
        let levels = chapter.levels.clone();
        DialogView::Levels(LevelsView {
            journey: words::title(self.game),
            pager: Pager {
                earlier: Action::new(button::EARLIER_CHAPTER, Event::Turn(-1)),
                title: words::chapter(self.shown, &chapter.title.to_string()),
                later: Action::new(button::LATER_CHAPTER, Event::Turn(1)),
            },
            idea: chapter.idea.to_string(),
            tally: words::tally(cx.profile.stars(self.game, levels.clone()), levels.len()),
            levels: levels.map(|number| self.cell(number, due, cx)).collect(),
        })
    }
}
