//! The puzzles that a history shows to have been played, which version 1 did not list.

use std::cmp::Reverse;
use std::collections::HashSet;

use sidle_protocol::saved::Records;

use super::Gist;

/// As many as the records keep.
const MOST_PUZZLES: usize = 1000;

/// Notes the latest puzzles, without pushing out any that the records list already.
pub(crate) fn note_played(records: &mut Records, history: &[Gist]) {
    let mut newest_first = Vec::from_iter(history);
    newest_first.sort_by_key(|entry| Reverse(entry.finished_ms));
    let mut seen = HashSet::new();
    let latest: Vec<_> = (newest_first.into_iter())
        .map(|entry| entry.puzzle)
        .filter(|&puzzle| seen.insert(puzzle))
        .take(MOST_PUZZLES)
        .collect();
    let mut older = Records::default();
    (latest.into_iter().rev()).for_each(|puzzle| older.note_played(puzzle));
    records.merge(&older);
}
