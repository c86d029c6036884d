//! The editor's labels, advice and reports.

use sidle_protocol::Game;
use sidle_protocol::rules::Direction;
use sidle_protocol::rules::jam::Lot;
use sidle_protocol::rules::tiles::{Board, Goal};

use super::grammar::{capitalised, counted, place};
use super::{jam, names};

pub(crate) const TITLE: &str = "Make a puzzle";
pub(crate) const EDIT_THIS_BOARD: &str = "Edit this board";
pub(crate) const KEYS: &str = "Arrows go from square to square, and Enter taps one. Shift and an \
    arrow drags. Delete removes. Digits type a tile. Tab reaches the tools.";

pub(crate) const GAME: &str = "Game";
pub(crate) const SIZE: &str = "Size";
pub(crate) const GOAL: &str = "Goal";
pub(crate) const CLEAR: &str = "Clear";
pub(crate) const LAST_DRAFT: &str = "Last draft";
pub(crate) const WALL: &str = "Wall";
pub(crate) const STAR: &str = "Star";
pub(crate) const EXIT: &str = "Flip exit";
pub(crate) const MOVE: &str = "Move";
pub(crate) const TURN: &str = "Turn";
pub(crate) const REMOVE: &str = "Remove";
pub(crate) const DONE: &str = "Done";
pub(crate) const NARROWER: &str = "Narrower";
pub(crate) const WIDER: &str = "Wider";
pub(crate) const LOWER: &str = "Shorter";
pub(crate) const HIGHER: &str = "Taller";
pub(crate) const ENTER_NUMBERS: &str = "Enter the numbers";
pub(crate) const ENTER: &str = "OK";
pub(crate) const USE_THIS_GOAL: &str = "Use this goal";

pub(crate) const DRAW_THE_STAR: &str = "Drag across two squares to draw the car that must get out.";
pub(crate) const DRAW_MORE: &str = "Drag to draw a car or truck. Tap one to change it.";
pub(crate) const PAINT_OR_DRAW: &str = "Pick its colour, or draw the next one.";
pub(crate) const TAP_THE_OTHER_END: &str = "Tap its other end, or tap again for a wall.";
pub(crate) const TAP_ITS_PLACE: &str = "Tap the square to move it to.";
pub(crate) const CHOOSE_THE_SIZE: &str = "Choose the size, then enter the numbers.";
pub(crate) const TAP_THE_NUMBERS: &str = "Tap the numbers row by row, from the top left.";
pub(crate) const SWAP_TWO: &str = "Tap two tiles to swap them.";
pub(crate) const TAP_THE_OTHER_TILE: &str = "Tap the square to swap it with.";
pub(crate) const SET_THE_GOAL: &str = "This is the goal.";
pub(crate) const SWAP_OR_CLEAR: &str = "Swap tiles, or clear it and tap the numbers.";
pub(crate) const BACK_TO_THE_BOARD: &str = "Back to the board.";
pub(crate) const LET_GO: &str = "Nothing is chosen.";

pub(crate) const NO_ROOM: &str = "There is no room for that.";
pub(crate) const NO_SUCH_SIZE: &str = "There is no board of that size.";
pub(crate) const CHOOSE_A_VEHICLE: &str = "Choose a vehicle first.";
pub(crate) const CHOOSE_A_SQUARE: &str = "Choose a square first.";
pub(crate) const NOTHING_TO_REMOVE: &str = "There is nothing to remove.";
pub(crate) const FINISH_THE_GOAL: &str = "Give the goal all its numbers first.";
pub(crate) const NOT_IN_THIS_GAME: &str = "This game has no such tool.";

pub(crate) const CHECKING: &str = "Checking…";
pub(crate) const SOLVED: &str = "It is solved already.";
pub(crate) const IMPOSSIBLE: &str = "It can't be solved.";

pub(crate) fn solvable(moves: u32, is_proven: bool) -> String {
    let hedge = if is_proven { "" } else { " or fewer" };
    format!("Solvable in {}{hedge}.", counted(moves, "move"))
}

pub(crate) fn why_impossible(board: &Board) -> String {
    let likelier = board.likelier_goal();
    match Goal::NAMED
        .iter()
        .position(|&named| Some(named) == likelier)
    {
        None => "Check the numbers.".to_owned(),
        place => format!("Check the numbers, or try the goal {}.", goal(place)),
    }
}

/// By its place among the named goals.
pub(crate) fn goal(place: Option<usize>) -> &'static str {
    place.map_or("My goal", |place| ["Gap last", "Gap first", "Snail"][place])
}

pub(crate) fn wide(width: usize) -> String {
    format!("{width} wide")
}

pub(crate) fn high(height: usize) -> String {
    format!("{height} high")
}

pub(crate) fn size(width: usize, height: usize) -> String {
    format!("{width} by {height}.")
}

pub(crate) fn resized(side: usize, vehicles_lost: usize) -> String {
    match vehicles_lost {
        0 => size(side, side),
        lost => format!(
            "{} {} did not fit; Undo goes back.",
            size(side, side),
            counted(lost, "vehicle")
        ),
    }
}

pub(crate) fn unfinished(game: Game, (width, height): (usize, usize), is_blank: bool) -> String {
    let state = if is_blank { "Empty." } else { "Unfinished." };
    format!(
        "{}, {} {state}",
        names::game_title(game),
        size(width, height)
    )
}

pub(crate) fn square(occupant: &str, square: usize, width: usize) -> String {
    format!("{}, {}.", capitalised(occupant), place(square, width))
}

/// The row (going right) or the column (going down) through a square.
pub(crate) fn line(occupants: &[String], width: usize, square: usize, along: Direction) -> String {
    let (name, number_of): (_, fn(usize, usize) -> usize) = match along {
        Direction::Right => ("Row", |square, width| square / width),
        _ => ("Column", |square, width| square % width),
    };
    let number = number_of(square, width);
    let on_it = (0..occupants.len()).filter(|&other| number_of(other, width) == number);
    let names = Vec::from_iter(on_it.map(|square| occupants[square].clone()));
    format!("{name} {}: {}.", number + 1, names.join(", "))
}

pub(crate) fn ground(is_wall: bool) -> &'static str {
    if is_wall { "wall" } else { "empty" }
}

pub(crate) fn wall(is_built: bool, at: usize, side: usize) -> String {
    square(ground(is_built), at, side)
}

/// By its place among the lot's vehicles.
pub(crate) fn vehicle(lot: &Lot, index: usize) -> String {
    let vehicle = lot.vehicles()[index];
    let (name, place) = (jam::name(lot, vehicle), jam::position(vehicle));
    match (index, lot.chosen_colour(vehicle.letter).map(|it| it.name())) {
        (0, colour) => format!(
            "{}, {}, {place}. The exit is at the {}.",
            capitalised(&name),
            colour.unwrap_or("blue"),
            lot.exit().name()
        ),
        _ => format!("{}, {place}.", capitalised(&name)),
    }
}

/// `heir` is the lot, if the star has passed to another of its vehicles.
pub(crate) fn removed(description: &str, heir: Option<&Lot>) -> String {
    let name = description.split(',').next().unwrap_or_default();
    match heir {
        Some(lot) => format!("{name} removed. The star moves. {}", vehicle(lot, 0)),
        None => format!("{name} removed."),
    }
}

/// `None` for a square that has no number yet.
pub(crate) fn tile(tile: Option<u8>) -> String {
    match tile {
        None => "empty".to_owned(),
        Some(0) => "gap".to_owned(),
        Some(tile) => tile.to_string(),
    }
}

pub(crate) fn number_key(number: u8) -> String {
    capitalised(&tile(Some(number)))
}

pub(crate) fn tile_chosen(chosen: Option<u8>, at: usize, width: usize) -> String {
    let advice = chosen.map_or(TAP_THE_NUMBERS, |_| TAP_THE_OTHER_TILE);
    format!("{} {advice}", square(&tile(chosen), at, width))
}

pub(crate) fn typed(number: u8) -> String {
    format!("{number}… Add a digit, or enter it as it is.")
}

pub(crate) fn too_high(tile: u8, highest: u8) -> String {
    format!("There is no tile {tile}: the highest is {highest}.")
}

pub(crate) fn used(number: u8, square: usize, width: usize) -> String {
    format!(
        "{} is at {} already.",
        number_key(number),
        place(square, width)
    )
}

pub(crate) fn back_to((width, height): (usize, usize)) -> String {
    format!("Back to {width}×{height}")
}
