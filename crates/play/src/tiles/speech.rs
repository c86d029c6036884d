//! Sentences about tiles.

use sidle_protocol::rules::jam::Colour;
use sidle_protocol::rules::tiles::{Board, Goal};
use sidle_protocol::rules::{Direction, Move};
use sidle_words::{Text, text};

use crate::seam::Speech;
use crate::words::squares;

impl Speech for Board {
    fn overview(&self) -> Text {
        let (width, height) = (self.width(), self.height());
        let place = squares::place(self.gap(), width);
        let overview = text!("tiles-overview", width, height, place);
        overview.then_if(self.goal() != Goal::Last, describe_goal(self))
    }

    fn task(&self, _: Colour) -> Text {
        text!("tiles-task", usual = self.goal() == Goal::Last)
    }

    fn progress(&self, _: Option<u32>) -> Text {
        let (home, count) = (self.tiles_at_home(), self.tiles().len() - 1);
        text!("tiles-in-place", home, count)
    }

    fn occupants(&self) -> Vec<Text> {
        self.tiles().iter().copied().map(occupant).collect()
    }

    fn blockers(&self, _: usize) -> Text {
        self.overview()
    }

    fn move_phrase(&self, step: Move) -> Option<Text> {
        let (tile, way, _) = pushed(self, step)?;
        Some(text!("tile-move", tile, way))
    }

    fn written_move(&self, step: Move) -> Option<Text> {
        let (tile, way, others) = pushed(self, step)?;
        Some(text!("tile-written", tile, way, others))
    }

    fn move_report(&self, step: Move) -> Option<Text> {
        let Move::Push(push) = step else { return None };
        let (tile, way, others) = pushed(&self.after(push.reversed())?, step)?;
        let place = squares::place(self.square_of(tile)?, self.width());
        Some(text!("tile-moved", tile, way, place, others).then(self.progress(None)))
    }
}

/// The tile that is tapped to make a move, its way, and how many others go along.
pub(super) fn pushed(board: &Board, step: Move) -> Option<(u8, Direction, u8)> {
    let Move::Push(push) = step else { return None };
    let tile = board.tiles()[board.pushed_square(push)?];
    Some((tile, push.direction, push.tiles - 1))
}

pub(super) fn label(board: &Board, square: usize) -> Text {
    let (tile, push) = (board.tiles()[square], board.push_from(square));
    let (way, others) = push.map(|it| (it.direction, it.tiles - 1)).unzip();
    let (place, home) = (squares::place(square, board.width()), board.is_home(tile));
    text!("tile-label", tile, place, way, others, home)
}

pub(crate) fn occupant(tile: u8) -> Text {
    match tile {
        0 => text!("board-gap"),
        _ => tile.into(),
    }
}

pub(crate) fn name_of_goal(goal: Goal) -> Text {
    text!("goal-name", goal = goal.to_string())
}

pub(crate) fn describe_goal(board: &Board) -> Text {
    match board.goal() {
        Goal::Last => text!("goal-last"),
        Goal::First => text!("goal-first"),
        Goal::Snail => text!("goal-snail"),
        Goal::Board(goal) => {
            let row = |row: &[u8]| Text::Series(row.iter().copied().map(occupant).collect());
            let rows = goal.tiles().chunks(goal.width()).map(row);
            let rows = rows.reduce(|rows, row| text!("goal-next-row", rows, row));
            text!("goal-rows", rows)
        }
    }
}
