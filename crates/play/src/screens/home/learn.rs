//! Learn: each game's lessons, in the order that they are taken.

use sidle_protocol::Game;
use sidle_words::{Text, text};

use crate::context::Context;
use crate::dialogs::Dialog;
use crate::lessons::{Script, catalogue};
use crate::screens::Place;
use crate::view::GameRow;

#[derive(Clone, Debug, PartialEq)]
pub struct LessonList {
    pub title: Text,
    pub lessons: Vec<GameRow>,
    /// The place of the first that is not finished, in a list that is a course.
    pub due: Option<usize>,
}

pub(super) fn lists(cx: &Context) -> Vec<LessonList> {
    let row = |place: usize, script: &Script| GameRow {
        is_won: cx.profile.records().finished_lesson(script.name),
        board: script.picture(),
        ..GameRow::new(
            script.title.clone(),
            script.summary.clone(),
            Place::Lesson(place),
        )
    };
    let rows = |game: Game, is_extra: bool| {
        let all = catalogue().enumerate();
        let own = all.filter(|(_, (of, script))| *of == game && script.is_extra == is_extra);
        Vec::from_iter(own.map(|(place, (_, script))| row(place, script)))
    };
    let course = |game: Game| {
        let lessons = rows(game, false);
        let due = lessons.iter().position(|it| !it.is_won);
        LessonList {
            title: text!("home-course", game),
            lessons,
            due,
        }
    };
    let mut lists = Vec::from(Game::ALL.map(course));
    let mut lessons = Game::ALL.map(|game| rows(game, true)).concat();
    lessons.push(GameRow::new(
        text!("dialog-drills"),
        text!("dialog-drills-note"),
        Dialog::Drills,
    ));
    lists.insert(
        1,
        LessonList {
            title: text!("home-further"),
            lessons,
            due: None,
        },
    );
    lists
}
