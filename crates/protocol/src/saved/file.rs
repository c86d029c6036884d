//! The save as a JSON object, and the migration from version 1.

use serde_json::{Map, Value, json};

use super::salvage::{salvage, salvage_whole};
use super::{Identity, KeptGames, Records, Saved, State};
use crate::{Fingerprint, Win};

pub const SAVE_VERSION: u64 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Loaded {
    pub saved: Saved,
    /// How many damaged entries were left out.
    pub dropped: u32,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LoadedState {
    pub state: State,
    /// How many damaged entries were left out.
    pub dropped: u32,
    /// The version that it was stored in.
    pub version: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("it is not a Sidle save")]
    NotASave,
    #[error("it is from a newer version of Sidle")]
    Newer,
}

impl State {
    /// The top-level entries of `state.json`.
    pub fn to_entries(&self) -> Map<String, Value> {
        versioned(json!(self))
    }

    /// Reads a save or an export of any version so far. A missing entry takes its default.
    pub fn load(stored: &Value) -> Result<LoadedState, Unreadable> {
        let version = match stored.get("version").and_then(Value::as_u64) {
            None | Some(0) => return Err(Unreadable::NotASave),
            Some(version @ ..=SAVE_VERSION) => version,
            Some(_) => return Err(Unreadable::Newer),
        };
        let records = &stored["records"];
        let mut dropped = u32::from(!records.is_object() && !records.is_null());
        let mut state = Self {
            settings: salvage(stored.get("settings"), &mut dropped),
            preferences: salvage(stored.get("preferences"), &mut dropped),
            records: Records::salvage(records, &mut dropped),
            games: KeptGames::salvage(stored.get("games"), &mut dropped),
            lessons: salvage(stored.get("lessons"), &mut dropped),
            open_lesson: salvage(stored.get("open_lesson"), &mut dropped),
            drill: salvage_whole(stored.get("drill"), &mut dropped),
            drafts: salvage(stored.get("drafts"), &mut dropped),
            unrecorded: salvage(stored.get("unrecorded"), &mut dropped),
            keys: salvage(stored.get("keys"), &mut dropped),
            sessions: salvage(stored.get("sessions"), &mut dropped),
            perfect_solves: salvage(stored.get("perfect_solves"), &mut dropped),
            last_levels: salvage(stored.get("last_levels"), &mut dropped),
        };
        let waiting = state.unrecorded.len();
        state.unrecorded.retain(Win::is_sound);
        dropped += (waiting - state.unrecorded.len()) as u32;
        dropped += u32::from(state.drill.take_if(|drill| !drill.is_sound()).is_some());
        renumber(&mut state.games);
        if version == 1 {
            note_played(&mut state);
        }
        Ok(LoadedState {
            state,
            dropped,
            version,
        })
    }
}

impl Saved {
    /// The top-level entries of a `state.json` that holds no more than this.
    pub fn to_entries(&self) -> Map<String, Value> {
        versioned(json!(self))
    }

    /// The part of [`State::load`] that version 1 had.
    pub fn load(stored: &Value) -> Result<Loaded, Unreadable> {
        State::load(stored).map(|loaded| Loaded {
            saved: loaded.state.into(),
            dropped: loaded.dropped,
        })
    }
}

fn versioned(stored: Value) -> Map<String, Value> {
    let mut entries = match stored {
        Value::Object(entries) => entries,
        _ => Map::new(),
    };
    entries.insert("version".to_owned(), json!(SAVE_VERSION));
    entries
}

/// Numbers the games from 1, so that no stored number can clash or overflow. Those of version 1
/// have none, and each becomes a game of its own.
fn renumber(games: &mut KeptGames) {
    let mut renamed = std::collections::BTreeMap::new();
    for (kept, attempt) in games.each_mut().zip(1..) {
        let game = match kept.id.game {
            0 => attempt,
            stored => *renamed.entry(stored).or_insert(attempt),
        };
        kept.id = Identity { game, attempt };
    }
}

/// Version 1 did not list the puzzles that had been played.
fn note_played(state: &mut State) {
    for kept in state.games.each_mut() {
        if kept.game.elapsed_ms.is_some() {
            (state.records).note_played(Fingerprint::of(&kept.game.puzzle.start));
        }
    }
}
