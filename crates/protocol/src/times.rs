//! The clock's reading at each move, which is never worth losing a game or a solve for.

use serde::{Deserialize, Deserializer};
use serde_json::Value;

/// Whether there is one for each move, in order and within the whole time. Two moves may share a
/// millisecond.
pub(crate) fn fit(times_ms: &[u32], moves: usize, whole_ms: u32) -> bool {
    times_ms.len() == moves && times_ms.is_sorted() && times_ms.last() <= Some(&whole_ms)
}

/// Reads anything but a list of times as an empty one.
pub(crate) fn or_none<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<u32>, D::Error> {
    Ok(Vec::deserialize(Value::deserialize(source)?).unwrap_or_default())
}
