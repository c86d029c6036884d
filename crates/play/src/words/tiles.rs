//! Sentences about tiles.

use sidle_protocol::rules::Direction;
use sidle_protocol::rules::tiles::{Board, Goal, Push};

use super::grammar::{counted, listed, place};
use crate::tiles::{Forecast, Gain};

pub(super) const NOTATION: &str =
    "U, D, L or R for the way a tile travels, then how many tiles: R2 D L";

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
    let layout = format!(
        "Tiles, {} by {}. The gap is at {}.",
        board.width(),
        board.height(),
        place(board.gap(), board.width())
    );
    match board.goal() {
        Goal::Last => layout,
        _ => format!("{layout} {}", goal(board)),
    }
}

pub(crate) fn goal(board: &Board) -> String {
    match board.goal() {
        Goal::Last => "The goal has the tiles in order, then the gap.".to_owned(),
        Goal::First => "The goal has the gap first, then the tiles in order.".to_owned(),
        Goal::Snail => "The goal winds clockwise from the top left, inwards to the gap.".to_owned(),
        Goal::Board(goal) => {
            let name = |&tile: &u8| {
                if tile == 0 {
                    "gap".to_owned()
                } else {
                    tile.to_string()
                }
            };
            let row = |row: &[u8]| Vec::from_iter(row.iter().map(name)).join(", ");
            let rows = Vec::from_iter(goal.tiles().chunks(goal.width()).map(row));
            format!("The goal, row by row: {}.", rows.join("; "))
        }
    }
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

pub(crate) fn wrong_way(tile: u8, right_way: Direction) -> String {
    format!("Tile {tile} can only go {}.", right_way.name())
}

pub(crate) fn nothing_moves(direction: Direction) -> String {
    format!("No tile can move {}.", direction.name())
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

/// A route that is not proven shortest may yet be bettered, so its forecast is hedged.
pub(super) fn reason(forecast: &Forecast, is_proven: bool) -> String {
    let list = listed(&Vec::from_iter(forecast.tiles.iter().map(u8::to_string)));
    let effect = match forecast.gain {
        Gain::Home => format!("It brings {list} home."),
        Gain::Nearer => format!("It takes {list} a square nearer home."),
        Gain::Farther => {
            format!("It takes {list} farther from home, to bring the gap where it is needed.")
        }
    };
    let Some((moves, tile)) = forecast.settles else {
        return effect;
    };
    let hedge = if is_proven {
        ""
    } else {
        ", which is not proven shortest"
    };
    let moves = counted(moves, "move");
    format!("{effect} On this route{hedge}, {tile} is home for good in {moves}.")
}
