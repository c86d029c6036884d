//! Boards as text pictures, in ASCII so that any terminal or worksheet shows them.

use sidle_protocol::rules::Position;
use sidle_protocol::rules::jam::{Edge, Lot, Square};
use sidle_protocol::rules::tiles::Board;

pub(crate) fn draw(position: &Position) -> String {
    match position {
        Position::Tiles(board) => draw_tiles(board),
        Position::Jam(lot) => draw_jam(lot),
    }
}

fn draw_tiles(board: &Board) -> String {
    let square = |&tile: &u8| match tile {
        0 => " .".to_owned(),
        _ => format!("{tile:2}"),
    };
    let rows = board.tiles().chunks(board.width()).map(|row| {
        let squares: Vec<String> = row.iter().map(square).collect();
        format!("| {} |\n", squares.join(" "))
    });
    let border = format!("+{}+", "-".repeat(board.width() * 3 + 1));
    format!("{border}\n{}{border}", rows.collect::<String>())
}

/// The exit is an arrow in the border.
fn draw_jam(lot: &Lot) -> String {
    let (side, lane) = (lot.side(), usize::from(lot.star().line()));
    let is_exit = |edge: Edge, line: usize| lot.exit() == edge && line == lane;
    let border = |edge: Edge, arrow: &'static str| {
        let piece = |column| if is_exit(edge, column) { arrow } else { "--" };
        format!("+{}-+", (0..side).map(piece).collect::<String>())
    };
    let row = |row: usize| {
        let squares = (0..side).map(|column| match lot.square(row * side + column) {
            Square::Empty => " .".to_owned(),
            Square::Wall => " x".to_owned(),
            Square::Taken(vehicle) => format!(" {}", vehicle.letter),
        });
        let left = if is_exit(Edge::Left, row) { '<' } else { '|' };
        let right = if is_exit(Edge::Right, row) { '>' } else { '|' };
        format!("{left}{} {right}\n", squares.collect::<String>())
    };
    let rows: String = (0..side).map(row).collect();
    let (top, bottom) = (border(Edge::Top, "-^"), border(Edge::Bottom, "-v"));
    format!("{top}\n{rows}{bottom}")
}
