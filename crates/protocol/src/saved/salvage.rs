//! Reading stored JSON so that one bad entry costs that entry only.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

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

/// For a value whose parts mean nothing on their own.
pub(super) fn salvage_whole<T: DeserializeOwned>(
    stored: Option<&Value>,
    dropped: &mut u32,
) -> Option<T> {
    let read = Option::<T>::deserialize(stored?.clone());
    *dropped += u32::from(read.is_err());
    read.ok()?
}
