//! Two boards that may be a start and its goal.

use sidle_protocol::rules::Position;
use sidle_protocol::rules::tiles::Goal;
use sidle_protocol::{Link, Pasted};

use crate::Entry;

/// The first toward the second, if these are two tile boards of one size that name no goal.
pub fn start_and_goal(entries: &[Entry]) -> Option<Entry> {
    let board = |entry: &Entry| match entry.position()? {
        Position::Tiles(board) if board.goal() == Goal::Last => Some(*board),
        _ => None,
    };
    let [start, goal] = entries else { return None };
    let aimed = board(start)?.toward(&Goal::Board(board(goal)?)).ok()?;
    let mut entry = start.clone();
    entry.found = Ok(Pasted::Link(Link::Board(Position::Tiles(aimed))));
    entry.notes.extend(goal.notes.iter().cloned());
    entry.notes.dedup();
    Some(entry)
}
