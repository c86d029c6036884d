//! The save as a JSON object, read so that one bad entry costs that entry only.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::{Games, Records, Saved};

pub const SAVE_VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Loaded {
    pub saved: Saved,
    /// How many damaged entries were left out.
    pub dropped: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("it is not a Sidle save")]
    NotASave,
    #[error("it is from a newer version of Sidle")]
    Newer,
}

impl Saved {
    /// The top-level entries of `state.json`.
    pub fn to_entries(&self) -> Map<String, Value> {
        Map::from_iter([
            ("version".to_owned(), json!(SAVE_VERSION)),
            ("settings".to_owned(), json!(self.settings)),
            ("records".to_owned(), json!(self.records)),
            ("games".to_owned(), json!(self.games)),
        ])
    }

    /// Reads a save or an export. A missing entry takes its default.
    pub fn load(stored: &Value) -> Result<Loaded, Unreadable> {
        match stored.get("version").and_then(Value::as_u64) {
            Some(SAVE_VERSION) => {}
            None | Some(0) => return Err(Unreadable::NotASave),
            Some(_) => return Err(Unreadable::Newer),
        }
        let records = &stored["records"];
        let mut dropped = u32::from(!records.is_object() && !records.is_null());
        let saved = Self {
            settings: salvage(stored.get("settings"), &mut dropped),
            records: Records::salvage(records, &mut dropped),
            games: Games::salvage(stored.get("games"), &mut dropped),
        };
        Ok(Loaded { saved, dropped })
    }
}

/// Keeps each entry of an object or list that would make a `T` on its own.
pub(super) fn salvage<T: DeserializeOwned + Default>(
    stored: Option<&Value>,
    dropped: &mut u32,
) -> T {
    let mut is_sound = |alone: Value| {
        let sound = T::deserialize(alone).is_ok();
        *dropped += u32::from(!sound);
        sound
    };
    let mut kept = match stored {
        Some(stored) => stored.clone(),
        None => return T::default(),
    };
    match &mut kept {
        Value::Object(entries) => entries.retain(|key, value| is_sound(json!({ key: value }))),
        Value::Array(items) => items.retain(|item| is_sound(json!([item]))),
        _ => {}
    }
    T::deserialize(kept).unwrap_or_else(|_| {
        *dropped += 1;
        T::default()
    })
}
