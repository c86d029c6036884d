//! What a journey's level shows in place of free play's figures, messages and buttons.

use sidle_protocol::journey;
use sidle_protocol::rules::Metric;
use sidle_protocol::saved::LevelResult;
use sidle_words::text;

use crate::dialogs::Dialog;
use crate::event::Pick;
use crate::game::{Attempt, JourneyLevel, Terms};
use crate::lessons::catalogue;
use crate::profile::Profile;
use crate::screens::Place;
use crate::view::{Action, Dock, Stat, Tone};
use crate::words::result;

pub(super) fn stats(level: JourneyLevel, attempt: &Attempt, profile: &Profile) -> Vec<Stat> {
    let earned = profile.records().level(level.game, level.number);
    let par = match level.is_par_fewest {
        true => text!("figure-fewest"),
        false => text!("figure-par"),
    };
    let mut stats = vec![moves(attempt, profile)];
    if profile.settings.both_counts && level.game.usual_metric() == Metric::Cells {
        stats.push(Stat::new(
            text!("figure-slides"),
            Some(attempt.counts().slides),
        ));
    }
    stats.push(Stat::new(par, Some(level.par)));
    if let Some(LevelResult { best, stars, .. }) = earned.filter(|_| !profile.is_unsaved) {
        stats.push(Stat::new(text!("figure-best"), best).with(Some(text!("stars", stars))));
    }
    stats
}

/// In the game's usual count.
pub(super) fn moves(attempt: &Attempt, profile: &Profile) -> Stat {
    let (counts, metric) = (attempt.counts(), attempt.game().usual_metric());
    let cells = (profile.settings.both_counts && metric != Metric::Cells)
        .then(|| text!("cells", cells = counts.cells));
    Stat::new(text!("figure-moves"), Some(counts.get(metric))).with(cells)
}

pub(super) fn win(level: JourneyLevel, moves: u32, result: LevelResult) -> Dock {
    let (par, two) = (level.par, LevelResult::two_stars_within(level.par));
    let text = match result.stars {
        _ if result.best.is_none() => text!("level-helped", moves),
        1 => text!("level-one", moves, two, par),
        2 => text!("level-two", moves, par),
        _ if level.is_par_fewest => text!("level-fewest", moves),
        _ => text!("level-par", moves, par),
    };
    let text = text.then_if(level.next().is_none(), text!("level-last"));
    Dock::new(Tone::Good, text!("level-stars", stars = result.stars), text)
}

/// Before the first move: what a new chapter is about, and the lesson that is due.
pub(super) fn note(
    level: JourneyLevel,
    attempt: &Attempt,
    terms: Terms,
    profile: &Profile,
) -> Dock {
    if attempt.marks.assisted {
        return Dock::quiet(text!("journey-assisted"));
    }
    let usual = Dock::quiet(result::note(attempt, terms));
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
        (Some(chapter), _) => Dock::quiet(chapter.idea),
        (None, Some((_, script))) => Dock::quiet(text!("level-lesson", title = &script.title)),
        (None, None) => usual,
    };
    note.with(lesson.map(|(place, _)| Action::new(text!("button-lesson"), Place::Lesson(place))))
}

/// What stands in New's place: the next level after a win, and otherwise the grid.
pub(super) fn onward(level: JourneyLevel, attempt: &Attempt) -> Action {
    match level.next().filter(|_| attempt.is_won()) {
        Some(next) => Action::new(text!("button-next-level"), Pick::Level(level.game, next)),
        None => Action::new(text!("button-levels"), Dialog::Levels(level.game)),
    }
}
