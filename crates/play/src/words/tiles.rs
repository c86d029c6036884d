//! Sentences about tiles.

use sidle_protocol::rules::Move;
use sidle_protocol::rules::tiles::{Board, Push};

use super::{counted, listed, place};

pub(crate) fn label(board: &Board, square: usize) -> String {
    let tile = board.tiles()[square];
    let freedom = match board.push_from(square) {
        None => "can't move".to_owned(),
        Some(Push {
            direction,
            tiles: 1,
        }) => format!("can move {}", direction.name()),
        Some(Push { direction, tiles }) => {
            format!("can move {}, pushing {} more", direction.name(), tiles - 1)
        }
    };
    let home = if board.is_home(tile) {
        ", in place"
    } else {
        ""
    };
    format!(
        "Tile {tile}, {}, {freedom}{home}",
        place(square, board.width())
    )
}

pub(crate) fn overview(board: &Board) -> String {
    format!(
        "Tiles, {} by {}. The gap is at {}.",
        board.width(),
        board.height(),
        place(board.gap(), board.width())
    )
}

pub(crate) fn in_place(board: &Board) -> String {
    format!(
        "{} of {} in place",
        board.tiles_at_home(),
        board.tiles().len() - 1
    )
}

pub(crate) fn refusal(board: &Board, tile: u8) -> String {
    format!(
        "Tile {tile} can't move: the gap is at {}.",
        place(board.gap(), board.width())
    )
}

pub(super) fn push_phrase(board: &Board, push: Push) -> String {
    let tile = board
        .pushed_square(push)
        .map_or(0, |square| board.tiles()[square]);
    format!("tile {tile} {}", push.direction.name())
}

pub(super) fn push_report(after: &Board, push: Push) -> String {
    // The tile that was pushed now stands beside the gap that it left.
    let square = after
        .pushed_square(Push {
            tiles: 1,
            ..push.reversed()
        })
        .unwrap_or_default();
    let others = match push.tiles {
        0 | 1 => String::new(),
        tiles => format!(", pushing {} more", tiles - 1),
    };
    format!(
        "Tile {} {} to {}{others}. {}.",
        after.tiles()[square],
        push.direction.name(),
        place(square, after.width()),
        in_place(after)
    )
}

/// What the first move of a route does, and what the route does next.
pub(crate) fn reason(board: &Board, route: &[Move]) -> String {
    let mut trail = vec![*board];
    for &step in route {
        if let (Move::Push(push), Some(&last)) = (step, trail.last()) {
            trail.extend(last.after(push));
        }
    }
    let Some(next) = trail.get(1) else {
        return String::new();
    };
    let tiles = || 1..board.tiles().len() as u8;
    let moved = |change: fn(usize, usize) -> bool| {
        let changed =
            tiles().filter(|&tile| change(distance_home(board, tile), distance_home(next, tile)));
        let numbers: Vec<String> = changed.map(|tile| tile.to_string()).collect();
        Some(listed(&numbers)).filter(|list| !list.is_empty())
    };
    let effect = if let Some(list) = moved(|before, after| before > 0 && after == 0) {
        format!("It brings {list} home.")
    } else if let Some(list) = moved(|before, after| after < before) {
        format!("It takes {list} a square nearer home.")
    } else {
        let list = moved(|before, after| after > before).unwrap_or_default();
        format!("It takes {list} farther from home, to bring the gap where it is needed.")
    };
    let settles_after = |tile: u8| {
        Some((
            trail.iter().rposition(|board| !board.is_home(tile))? + 1,
            tile,
        ))
    };
    match tiles().filter_map(settles_after).min() {
        Some((slides @ 2.., tile)) => format!(
            "{effect} In {}, {tile} is home for good.",
            counted(slides, "slide")
        ),
        _ => effect,
    }
}

fn distance_home(board: &Board, tile: u8) -> usize {
    let (square, home, width) = (
        board.square_of(tile).unwrap_or_default(),
        usize::from(tile) - 1,
        board.width(),
    );
    (square / width).abs_diff(home / width) + (square % width).abs_diff(home % width)
}
