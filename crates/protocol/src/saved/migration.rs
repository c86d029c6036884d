//! All that is known of how versions 1 and 2 stored a save.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::{Value, json};
use sidle_rules::Metric;

use super::{BestKind, Identity, KeptGames, LessonPlace, SAVE_VERSION, State};
use crate::{Deal, Fingerprint, TileKind};

/// The stored entries, in the shapes of the present version.
pub(super) fn reshaped(stored: &Value, version: u64) -> Value {
    let mut stored = stored.clone();
    if version < SAVE_VERSION {
        merge_settings(&mut stored);
        stored.get_mut("games").into_iter().for_each(rename_bests);
    }
    stored
}

/// Fills in what the stored version did not keep.
pub(super) fn complete(state: &mut State, version: u64) {
    identify(&mut state.games, version);
    if version < 3 {
        split_shrinking(state);
    }
    if version == 1 {
        note_played(state);
    }
}

/// Version 2 had some settings apart, among them a kind of tiles that outranked the size.
fn merge_settings(stored: &mut Value) {
    let preferences = stored["preferences"].as_object().cloned();
    if let Some(Value::Object(settings)) = stored.get_mut("settings") {
        settings.extend(preferences.unwrap_or_default());
        let size = settings.remove("tile_size").map(|it| it.to_string().into());
        let kind = settings.remove("other_tiles").filter(|it| !it.is_null());
        settings.extend(kind.or(size).map(|kind| ("tile_kind".to_owned(), kind)));
    }
}

fn rename_bests(games: &mut Value) {
    if let Some(Value::Array(bests)) = games.get_mut("new_bests") {
        for best in bests {
            *best = renamed_best(best).map_or_else(|| best.take(), |kind| json!(kind));
        }
    }
    match games {
        Value::Object(entries) => entries.values_mut().for_each(rename_bests),
        Value::Array(items) => items.iter_mut().for_each(rename_bests),
        _ => {}
    }
}

/// Version 2 named the bests of the usual sizes of tiles, of other tiles and of jams apart.
fn renamed_best(old: &Value) -> Option<BestKind> {
    let (name, fields) = old.as_object()?.iter().next()?;
    let size = u8::deserialize(&fields["size"]).ok();
    let kind = (size.map(TileKind::square)).or(TileKind::deserialize(&fields["kind"]).ok())?;
    Some(match name.as_str() {
        "tile-time" | "other-tile-time" => BestKind::Time(kind),
        "jam" => BestKind::Moves(
            Deal::deserialize(json!({ "Jam": fields })).ok()?,
            Metric::Slides,
        ),
        _ => BestKind::Moves(
            Deal::Tiles(kind),
            Metric::deserialize(&fields["metric"]).ok()?,
        ),
    })
}

/// Older versions counted each device's games from 1, or not at all. Their numbers now come from
/// their moves, so that a game is known again when it is imported, and two devices' never clash.
fn identify(games: &mut KeptGames, version: u64) {
    let (mut renamed, mut taken) = (BTreeMap::new(), BTreeSet::from([0]));
    for kept in games.each_mut() {
        let Identity { game, mut attempt } = kept.id;
        let mut is_unfit = version < 3;
        while is_unfit || !taken.insert(attempt) {
            (attempt, is_unfit) = (kept.digest(attempt), false);
        }
        let game = match game {
            0 => attempt,
            _ if version < 3 => *renamed.entry(game).or_insert(attempt),
            _ => game,
        };
        kept.id = Identity { game, attempt };
    }
}

/// Version 1 did not list the puzzles that had been played.
fn note_played(state: &mut State) {
    for kept in state.games.each_mut() {
        if kept.elapsed_ms.is_some() {
            (state.records).note_played(Fingerprint::of(&kept.puzzle.start));
        }
    }
}

/// The first step of `shrinking`, which was on a 5x5, is now the first of `big-boards`.
fn split_shrinking(state: &mut State) {
    if state.records.finished_lesson("shrinking") {
        state.records.note_lesson("big-boards");
    }
    let Some(mut old) = state.lessons.remove("shrinking") else {
        return;
    };
    old.other_steps.insert(old.step, old.moves);
    if let Some(moves) = old.other_steps.remove(&0) {
        let place = LessonPlace {
            moves,
            ..LessonPlace::default()
        };
        state.lessons.insert("big-boards".into(), place);
    }
    if old.step == 0 && state.open_lesson.as_deref() == Some("shrinking") {
        state.open_lesson = Some("big-boards".into());
    }
    let later = old
        .other_steps
        .into_iter()
        .map(|(step, moves)| (step - 1, moves));
    let (step, mut other_steps) = (old.step.saturating_sub(1), BTreeMap::from_iter(later));
    let moves = other_steps.remove(&step).unwrap_or_default();
    let place = LessonPlace {
        step,
        moves,
        other_steps,
    };
    state.lessons.insert("shrinking".into(), place);
}
