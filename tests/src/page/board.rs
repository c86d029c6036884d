//! Reading the game as a player sees it: where the pieces are drawn, and the figures beside them.

use std::collections::BTreeMap;

use sidle_rules::Position;

use super::Page;
use crate::wait;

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
        let expected = places(position);
        wait::until(&format!("the board {position}"), || {
            let drawn: Places = self.script(DRAWN_PLACES, &[]);
            (drawn == expected)
                .then_some(())
                .ok_or(format!("the pieces are at {drawn:?}"))
        });
    }

    /// The side of one square, in pixels.
    #[track_caller]
    pub fn square(&self) -> f64 {
        let piece = self.rect("#board .piece");
        piece.width.min(piece.height)
    }

    /// The figure under a heading such as "Moves".
    #[track_caller]
    pub fn stat(&self, label: &str) -> String {
        self.text(&format!("[data-stat={label:?}] .value"))
    }

    #[track_caller]
    pub fn wait_for_stat(&self, label: &str, value: impl ToString) {
        let expected = value.to_string();
        wait::until(&format!("{label} to be {expected}"), || {
            let shown = self.stat(label);
            (shown == expected)
                .then_some(())
                .ok_or(format!("it is {shown}"))
        });
    }

    #[track_caller]
    pub fn clock_seconds(&self) -> u32 {
        let reading = self.stat("Time");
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
