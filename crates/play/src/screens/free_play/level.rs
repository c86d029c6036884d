//! What a journey's level shows in place of free play's figures, messages and buttons.

use sidle_protocol::rules::Metric;
use sidle_protocol::saved::LevelResult;
use sidle_protocol::{Game, journey};

use crate::event::{Dialog, Event};
use crate::game::{Attempt, JourneyLevel, Terms};
use crate::lessons::catalogue;
use crate::profile::Profile;
use crate::view::{Action, Dock, Stat};
use crate::words::{self, Message, button, figure};

pub(super) fn stats(level: JourneyLevel, attempt: &Attempt, profile: &Profile) -> Vec<Stat> {
    let earned = profile.records().level(level.game, level.number);
    let earned = earned.filter(|_| !profile.is_unsaved);
    let par = if level.is_par_fewest {
        figure::FEWEST
    } else {
        figure::PAR
    };
    let (counts, both_counts) = (attempt.counts(), profile.settings.both_counts);
    let moves = Stat::new(
        figure::MOVES,
        Some(counts.get(JourneyLevel::metric(level.game))),
    );
    let slides = Stat::new(figure::count(Metric::Slides), Some(counts.slides));
    let mut stats = match level.game {
        Game::Tiles if both_counts => vec![moves, slides],
        _ => vec![moves.with(both_counts.then(|| figure::cells(counts.cells)))],
    };
    stats.push(Stat::new(par, Some(level.par)));
    stats
        .extend(earned.map(|it| {
            Stat::new(figure::BEST, it.best).with(Some(words::journey::stars(it.stars)))
        }));
    stats
}

pub(super) fn win(level: JourneyLevel, attempt: &Attempt, result: LevelResult) -> Message {
    let moves = attempt.counts().get(JourneyLevel::metric(level.game));
    words::journey::win(level, moves, result)
}

/// Before the first move: what a new chapter is about, and the lesson that is due.
pub(super) fn note(
    level: JourneyLevel,
    attempt: &Attempt,
    terms: Terms,
    profile: &Profile,
) -> Dock {
    if attempt.marks.assisted {
        return Dock::quiet(words::journey::ASSISTED);
    }
    let usual = Dock::quiet(words::result::note(attempt, terms));
    if !attempt.moves().is_empty() {
        return usual;
    }
    let mut lessons = catalogue().map(|(_, script)| script).enumerate();
    let lesson = lessons.find(|(_, script)| {
        Some(script.name) == level.lesson && !profile.records().finished_lesson(script.name)
    });
    let mut chapters = journey::chapters(level.game).into_iter();
    let opened = chapters.find(|chapter| *chapter.levels.start() == level.number);
    let note = match (opened, lesson) {
        (Some(chapter), _) => Dock::quiet(&chapter.idea.to_string()),
        (None, Some((_, script))) => Dock::quiet(&words::journey::lesson_due(script.title)),
        (None, None) => usual,
    };
    note.with(lesson.map(|(place, _)| Action::new(button::LESSON, Event::Learn(place))))
}

/// What stands in New's place: the next level after a win, and otherwise the grid.
pub(super) fn onward(level: JourneyLevel, attempt: &Attempt) -> Action {
    match level.next().filter(|_| attempt.is_won()) {
        Some(next) => Action::new(button::NEXT_LEVEL, Event::Level(level.game, next)),
        None => Action::new(button::LEVELS, Event::Show(Dialog::Levels(level.game))),
    }
}
