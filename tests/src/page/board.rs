//! Reading the game as a player sees it: where the pieces are drawn, and the figures beside them.

use std::collections::BTreeMap;

use sidle_rules::Position;
use sidle_words::{Text, text};

use super::{Page, says};

/// Each piece's row and column, from 0, by its element's id.
type Places = BTreeMap<String, (f64, f64)>;

/// To a tenth of a square, so that a piece still on its way is in no square.
const DRAWN_PLACES: &str = "
    const floor = document.querySelector('#board .floor')?.getBoundingClientRect();
    return Object.fromEntries([...document.querySelectorAll('#board .piece')].map((piece) => {
        const { x, y, width, height } = piece.getBoundingClientRect();
        const squares = (pixels) => Math.round(10 * pixels / Math.min(width, height)) / 10;
        return [piece.id, [squares(y - floor.y), squares(x - floor.x)]];
    }))";

impl Page {
    /// Waits until every piece is drawn on its square of `position`.
    #[track_caller]
    pub fn wait_for_board(&self, position: &Position) {
        let what = format!("the board {position}");
        self.wait_for_value(&what, DRAWN_PLACES, places(position));
    }

    /// The side of one square, in pixels.
    #[track_caller]
    pub fn square(&self) -> f64 {
        let piece = self.rect("#board .piece");
        piece.width.min(piece.height)
    }

    /// The figure under a heading.
    #[track_caller]
    pub fn stat(&self, label: &Text) -> String {
        self.text(&format!("[data-stat={}] .value", label.id()))
    }

    #[track_caller]
    pub fn wait_for_stat(&self, label: Text, value: impl ToString) {
        let expected = value.to_string();
        let what = format!("{label} to be {expected}");
        self.wait_until(&what, || self.stat(&label) == expected);
    }

    #[track_caller]
    pub fn moves(&self) -> u32 {
        self.stat(&text!("figure-moves")).parse().expect("a count")
    }

    #[track_caller]
    pub fn wait_for_moves(&self, count: impl ToString) {
        self.wait_for_stat(text!("figure-moves"), count);
    }

    /// Whether some match tells of a win, perfect or not.
    #[track_caller]
    pub fn tells_of_win(&self, selector: &str) -> bool {
        let said = self.texts(selector).concat();
        says(&said, text!("win-solved")) || says(&said, text!("win-perfect"))
    }

    #[track_caller]
    pub fn wait_for_win(&self, selector: &str) {
        self.wait_until("a win", || self.tells_of_win(selector));
    }

    #[track_caller]
    pub fn clock_seconds(&self) -> u32 {
        let reading = self.stat(&text!("figure-time"));
        reading.split(':').fold(0, |total, part| {
            total * 60 + part.parse::<u32>().expect("a clock reading")
        })
    }

    /// Lets the game's own clock run on, for checks that something does not happen.
    #[track_caller]
    pub fn wait_for_ticks(&self, ticks: u32) {
        let goal = self.clock_seconds() + ticks;
        self.wait_until("the clock to tick", || self.clock_seconds() >= goal);
    }

    /// The announcer's newest line.
    #[track_caller]
    pub fn announcement(&self) -> String {
        self.texts("#announcer > *").pop().unwrap_or_default()
    }
}

fn places(position: &Position) -> Places {
    match position {
        Position::Tiles(board) => {
            let place = |square| (square / board.width(), square % board.width());
            let tiles = board.tiles().iter().enumerate();
            tiles
                .filter(|&(_, &tile)| tile != 0)
                .map(|(square, tile)| {
                    let (row, column) = place(square);
                    (format!("tile-{tile}"), (row as f64, column as f64))
                })
                .collect()
        }
        Position::Jam(lot) => lot
            .vehicles()
            .iter()
            .map(|vehicle| {
                let place = (vehicle.row.into(), vehicle.column.into());
                (format!("vehicle-{}", vehicle.letter), place)
            })
            .collect(),
    }
}
