//! A grid of tokens as a board of tiles.

use sidle_protocol::Fault;
use sidle_protocol::rules::excerpt;
use sidle_protocol::rules::tiles::{Board, SIDES};

use crate::Note;
use crate::grid::Grid;
use crate::words::{is_gap, number};

pub(crate) fn read(grid: &Grid, notes: &mut Vec<Note>) -> Result<Board, Fault> {
    let mut filled = grid.clone();
    filled.drop_empty_cells();
    filled.drop_padding();
    let has_gap = filled.texts().any(|it| is_gap(it) || number(it) == Some(0));
    let board = from_grid(&filled, notes);
    if board.is_ok() || has_gap || !grid.texts().any(str::is_empty) {
        return board;
    }
    // With no other gap, an empty cell is the gap.
    let mut grid = grid.clone();
    if filled.rows.len() > 1 {
        grid.drop_padding();
    }
    from_grid(&grid, notes)
}

fn from_grid(grid: &Grid, notes: &mut Vec<Note>) -> Result<Board, Fault> {
    let count = grid.texts().count();
    let mut tiles = Vec::new();
    for (row, cells) in (1..).zip(&grid.rows) {
        for (column, cell) in (1..).zip(cells) {
            tiles.push(tile(&cell.text, count).ok_or_else(|| {
                let shown = excerpt(&cell.text);
                match cell.text.starts_with('#') {
                    true => invalid!("{shown} at row {row}, column {column} is a spreadsheet's error, not a tile."),
                    false => invalid!("{shown} at row {row}, column {column} is not a tile."),
                }
            })?);
        }
    }
    let height = grid.rows.len();
    if height <= 1 || height == count {
        return from_list(&tiles, notes);
    }
    let ragged = match grid.check_even() {
        Ok(width) => return from_numbers(width, height, &tiles, notes),
        Err(ragged) => ragged,
    };
    let width = grid.rows[1].len();
    if grid.rows[0].len() == width + 1 && grid.rows[1..].iter().all(|row| row.len() == width) {
        let board = Board::new(width, height, &tiles[1..]).map_err(|_| ragged)?;
        notes.push(index_note(tiles[0]));
        return Ok(board);
    }
    Err(ragged)
}

fn tile(text: &str, squares: usize) -> Option<u8> {
    const HEXADECIMAL: usize = 16;
    match text {
        _ if text.is_empty() || is_gap(text) => Some(0),
        _ if text.len() == 1 && squares == HEXADECIMAL => u8::from_str_radix(text, 16).ok(),
        // For "blank".
        "b" | "B" => Some(0),
        _ => number(text),
    }
}

fn from_list(tiles: &[u8], notes: &mut Vec<Note>) -> Result<Board, Fault> {
    let side = tiles.len().isqrt();
    let extra = tiles.len() - side * side;
    if SIDES.contains(&side) && extra == 0 {
        return from_numbers(side, side, tiles, notes);
    }
    let is_size = |numbers: &[u8]| numbers.iter().all(|&it| usize::from(it) == side);
    match Board::new(side, side, &tiles[extra..]) {
        Ok(board) if side > 2 && extra <= 2 && is_size(&tiles[..extra]) => Ok(board),
        Ok(board) if side > 2 && extra == 1 => {
            notes.push(index_note(tiles[0]));
            Ok(board)
        }
        _ => Err(invalid!(
            "A flat list has 4, 9, 16 or another square count of numbers up to {}, but this has {}. Put / between rows.",
            SIDES.end().pow(2),
            tiles.len()
        )),
    }
}

fn index_note(index: u8) -> Note {
    Note::new(format!(
        "The first number, {index}, is read as a label and not as a tile."
    ))
}

fn from_numbers(
    width: usize,
    height: usize,
    tiles: &[u8],
    notes: &mut Vec<Note>,
) -> Result<Board, Fault> {
    let highest = tiles.len();
    let is_highest = |&tile: &u8| usize::from(tile) == highest;
    if tiles.contains(&0) || tiles.iter().filter(|it| is_highest(it)).count() != 1 {
        return Ok(Board::new(width, height, tiles)?);
    }
    let tiles: Vec<u8> = tiles
        .iter()
        .map(|it| if is_highest(it) { 0 } else { *it })
        .collect();
    let board = Board::new(width, height, &tiles)?;
    notes.push(Note::new(format!(
        "No gap is marked, so {highest} is read as the gap."
    )));
    Ok(board)
}
