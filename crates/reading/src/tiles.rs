//! A grid of tokens as a board of tiles.

use sidle_protocol::rules::excerpt;
use sidle_protocol::rules::tiles::{Board, SIDES};

use crate::grid::Grid;
use crate::words::{is_gap, number};
use crate::{Note, Refusal};

const HEXADECIMAL: usize = 16;

pub(crate) fn read(grid: &Grid, notes: &mut Vec<Note>) -> Result<Board, Refusal> {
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

fn from_grid(grid: &Grid, notes: &mut Vec<Note>) -> Result<Board, Refusal> {
    let (count, height) = (grid.texts().count(), grid.rows.len());
    let is_hex = count == HEXADECIMAL && grid.texts().all(|it| it.len() < 2);
    let tile = |text: &str| match text {
        _ if text.is_empty() || is_gap(text) => Some(0),
        _ if is_hex => u8::from_str_radix(text, 16).ok(),
        _ => number(text),
    };
    let mut signs = grid.texts().filter(|it| tile(it).is_none_or(|it| it == 0));
    let sign = (signs.next()).filter(|it| it.chars().count() == 1 && signs.next().is_none());
    let mut tiles = Vec::new();
    for (row, cells) in (1..).zip(&grid.rows) {
        for (column, cell) in (1..).zip(cells) {
            let text = excerpt(&cell.text);
            tiles.push(match tile(&cell.text) {
                Some(tile) => tile,
                None if sign.is_some() => 0,
                None if cell.text.starts_with('#') => {
                    return Err(refusal!("reading-cell-error", text, row, column));
                }
                None => return Err(refusal!("rules-not-tile", text, row, column)),
            });
        }
    }
    let (width, height) = match count.isqrt() {
        _ if height > 1 && height < count => (grid.check_even()?, height),
        side if side * side == count && SIDES.contains(&side) => (side, side),
        _ => return Err(refusal!("rules-flat-list", count)),
    };
    let odd = sign.filter(|it| tile(it).is_none());
    let mut guess = odd.map(|it| note!("reading-sign-gap", text = excerpt(it)));
    let highest = Vec::from_iter((0..count).filter(|&it| usize::from(tiles[it]) == count));
    if let (&[gap], false) = (&highest[..], tiles.contains(&0)) {
        (tiles[gap], guess) = (0, Some(note!("reading-highest-gap", tile = count)));
    }
    let board = Board::new(width, height, &tiles)?;
    notes.extend(guess);
    Ok(board)
}
