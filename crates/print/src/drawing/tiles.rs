//! A frame and its tiles.

use sidle_protocol::rules::tiles::Board;

use super::shape::{Drawing, Outline, Part, SQUARE, TilePart, corner_of};

const RIM: i32 = 9;

/// A goal is drawn small, so it has larger numbers and no rings.
pub(super) fn draw(board: &Board, is_full_size: bool) -> Drawing {
    let (columns, rows) = (board.width(), board.height());
    let mut drawing = Drawing::new(columns, rows, RIM + 2);
    let floor = [columns, rows].map(|it| it as i32 * SQUARE);
    drawing.add(Part::Frame, Outline::within([0, 0], floor, -RIM, 24));
    drawing.add(Part::Well, Outline::within([0, 0], floor, 0, 16));

    for (square, &tile) in board.tiles().iter().enumerate() {
        let Some(home) = board.home_of(tile).filter(|_| tile > 0) else {
            continue;
        };
        let rank = (home * 100 / (columns * rows - 2)).min(100) as i32;
        let mut add = |part, outline| drawing.add(Part::Tile { part, rank }, outline);
        let [x, y] = corner_of(square, columns);
        add(
            TilePart::Side,
            Outline::rounded([x + 4, y + 9], [92, 87], 14),
        );
        add(
            TilePart::Face,
            Outline::rounded([x + 4, y + 4], [92, 88], 14),
        );
        if is_full_size && square == home {
            add(
                TilePart::HomeRing,
                Outline::rounded([x + 10, y + 10], [80, 76], 9),
            );
        }
        let number = Outline::Label {
            centre: [x + 50, y + 48],
            size: if is_full_size { 42 } else { 56 },
            text: tile.to_string(),
        };
        add(TilePart::Number, number);
    }
    drawing
}
