//! What has changed in the profile, as edits that leave other pages' play alone.

use std::collections::BTreeMap;

use sidle_protocol::saved::{Edit, Mode, Records, Section};

use super::contents::Profile;
use super::games::Games;
use crate::now::Now;

/// Brings `known` up to date, and gives the edits that do the same for the save.
pub(crate) fn take_edits(profile: &mut Profile, known: &mut Profile, now: Now) -> Vec<Edit> {
    if profile == known {
        return Vec::new();
    }
    let wins = std::mem::take(&mut profile.new_wins);
    let old = std::mem::replace(known, profile.clone());
    let mut edits = game_edits(&old.games, &profile.games, now);
    // The next launch opens where the last move was made, whichever page made it.
    let is_played = edits.iter().any(|edit| matches!(edit, Edit::Play(_)));
    if is_played || (old.games.mode, &old.open_lesson) != (profile.games.mode, &profile.open_lesson)
    {
        edits.push(Edit::Place(profile.games.mode, profile.open_lesson.clone()));
    }
    edits.extend(Edit::between(
        Section::Settings,
        &old.settings,
        &profile.settings,
    ));

    edits.extend(Edit::between(Section::Drafts, &old.drafts, &profile.drafts));
    edits.extend(Edit::between(Section::Backup, &old.backup, &profile.backup));
    edits.extend(Edit::between(
        Section::Cleared,
        &old.cleared,
        &profile.cleared,
    ));
    edits.extend((old.keys != profile.keys).then_some(Edit::Keys(profile.keys)));
    if old.drill != profile.drill {
        edits.push(Edit::Drill(profile.drill.clone().map(Box::new)));
    }
    let gone = (old.lessons.keys()).filter(|name| !profile.lessons.contains_key(*name));
    for name in gone.chain(profile.lessons.keys()) {
        let place = profile.lessons.get(name);
        if place != old.lessons.get(name) {
            edits.push(Edit::Lesson(name.clone(), place.cloned()));
        }
    }
    edits.extend(results_since(profile, &old));
    edits.extend(wins.into_iter().map(Box::new).map(Edit::Win));
    edits
}

fn results_since(profile: &Profile, old: &Profile) -> Vec<Edit> {
    let mut edits = Vec::new();
    if old.records != profile.records {
        let news = Box::new(profile.records.since(&old.records));
        edits.extend((*news != Records::default()).then_some(Edit::Records(news)));
    }
    if old.sessions != profile.sessions {
        let (before, after) = (&old.sessions.0, &profile.sessions.0);
        let gone = before.iter().filter(|solve| !after.contains(solve));
        edits.extend(gone.map(|&solve| Edit::Session(solve, false)));
        // The save adds each at its end, so all that follow a new one are added again.
        let added = after.iter().skip_while(|solve| before.contains(solve));
        edits.extend(added.map(|&solve| Edit::Session(solve, true)));
    }
    if old.perfect_solves != profile.perfect_solves {
        edits.push(Edit::PerfectSolves(profile.perfect_solves.clone()));
    }
    let day = profile
        .last_day
        .filter(|_| profile.last_day != old.last_day);
    edits.extend(day.map(Edit::LastDay));
    edits
}

fn game_edits(old: &Games, new: &Games, now: Now) -> Vec<Edit> {
    let is_shelf_changed = old.shelf != new.shelf;
    let [old_shelf, new_shelf] = [old, new].map(|games| {
        if is_shelf_changed {
            games.shelf.all()
        } else {
            &[]
        }
    });
    let mut left = BTreeMap::new();
    left.extend((old_shelf.iter().chain(old.current())).map(|game| (game.id().attempt, game)));
    let mut edits = Vec::new();
    for game in new_shelf {
        if left.remove(&game.id().attempt) != Some(game) {
            edits.push(Edit::Keep(Box::new(game.to_kept(now))));
        }
    }
    for mode in Mode::ALL {
        let Some(game) = new.of(mode) else { continue };
        left.remove(&game.id().attempt);
        match old.of(mode) {
            Some(was) if was == game => {}
            Some(was) if was.is_but_for_clock(game) => edits.extend(game.clock_edit(now)),
            _ => edits.push(Edit::Play(Box::new(game.to_kept(now)))),
        }
    }
    left.into_keys().map(Edit::Delete).chain(edits).collect()
}
