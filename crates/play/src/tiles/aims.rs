//! What an aim of a method wants on the board, and how a push serves it.

use sidle_protocol::coaching::{Aim, Part};
use sidle_protocol::rules::Move;
use sidle_protocol::rules::tiles::Board;
use sidle_words::{Text, text};

/// The tiles that an aim is about, each with the square that it is to reach, if there is one.
pub(crate) fn marks(aim: Aim) -> Vec<(u8, Option<usize>)> {
    let home = |tile: u8| usize::from(tile).checked_sub(1);
    match aim {
        Aim::Place { tile } => vec![(tile, home(tile))],
        Aim::Park { tile, last } => vec![(tile, home(last))],
        Aim::Free { tile, parked } => vec![(tile, None), (parked, home(tile))],
        Aim::Follow { tile, square, .. } => vec![(tile, Some(square.into()))],
        Aim::Rotate { parked, last } => vec![(parked, home(parked)), (last, home(last))],
        Aim::Loop => Vec::new(),
    }
}

/// What the first of `route`, which reaches the aim, does for it.
pub(crate) fn service(board: &Board, aim: Aim, route: &[Move]) -> Text {
    let (marks, width, mut board) = (marks(aim), board.width(), *board);
    for (index, &step) in route.iter().enumerate() {
        let Move::Push(push) = step else { break };
        let Some(next) = board.after(push) else { break };
        let moved = |&&(tile, _): &&(u8, _)| board.square_of(tile) != next.square_of(tile);
        let Some(&(tile, mark)) = marks.iter().find(moved) else {
            board = next;
            continue;
        };
        let distance = |board: &Board| {
            let (from, to) = (board.square_of(tile)?, mark?);
            Some((from / width).abs_diff(to / width) + (from % width).abs_diff(to % width))
        };
        return match distance(&next) {
            _ if index > 0 => text!("method-steers", tile, way = push.direction),
            Some(0) => text!("method-lands", tile),
            after if after < distance(&board) => text!("method-nearer", tile),
            _ => text!("method-aside", tile),
        };
    }
    text!("method-turns")
}

/// Whether a tile's home is in this line, on a board of this width. The last stage is no line.
pub(crate) fn is_in_line(part: Part, tile: u8, width: usize) -> bool {
    let home = usize::from(tile).saturating_sub(1);
    match part {
        Part::Row(row) => home / width == usize::from(row),
        Part::Column(column) => home % width == usize::from(column),
        Part::Corner | Part::LastStrip => false,
    }
}
