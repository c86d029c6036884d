//! The save as a JSON object.

use serde_json::{Map, Value, json};

use super::salvage::{salvage, salvage_whole};
use super::{KeptGames, Records, State, migration};
use crate::Solve;

pub const SAVE_VERSION: u64 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct LoadedState {
    pub state: State,
    /// How many damaged entries were left out.
    pub dropped: u32,
    /// The version that it was stored in.
    pub version: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    NotASave,
    Newer,
}

impl State {
    /// The top-level entries of `state.json`.
    pub fn to_entries(&self) -> Map<String, Value> {
        let mut entries = match json!(self) {
            Value::Object(entries) => entries,
            _ => Map::new(),
        };
        entries.insert("version".to_owned(), json!(SAVE_VERSION));
        entries
    }

    /// Reads a save or an export of any version so far. A missing entry takes its default.
    pub fn load(stored: &Value) -> Result<LoadedState, Unreadable> {
        let version = match stored.get("version").and_then(Value::as_u64) {
            None | Some(0) => return Err(Unreadable::NotASave),
            Some(version @ ..=SAVE_VERSION) => version,
            Some(_) => return Err(Unreadable::Newer),
        };
        let stored = migration::reshaped(stored, version);
        let records = &stored["records"];
        let mut dropped = u32::from(!records.is_object() && !records.is_null());
        let mut state = Self {
            settings: salvage(stored.get("settings"), &mut dropped),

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
            last_day: salvage(stored.get("last_day"), &mut dropped),
            cleared: salvage(stored.get("cleared"), &mut dropped),
            backup: salvage(stored.get("backup"), &mut dropped),
            erased: salvage_whole(stored.get("erased"), &mut dropped),
            history_chores: salvage(stored.get("history_chores"), &mut dropped),
            writers: salvage(stored.get("writers"), &mut dropped),
        };
        let waiting = state.unrecorded.len();
        state.unrecorded.retain(Solve::is_sound);
        dropped += (waiting - state.unrecorded.len()) as u32;
        dropped += u32::from(state.drill.take_if(|drill| !drill.is_sound()).is_some());
        migration::complete(&mut state, version);
        Ok(LoadedState {
            state,
            dropped,
            version,
        })
    }
}
