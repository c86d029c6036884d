//! The searches that only tiles have.

mod coach;
mod method_analysis;
mod review;
mod route;
mod weakness;

use sidle_protocol::rules::Position;
use sidle_protocol::rules::tiles::Board;
use sidle_protocol::{Fault, TileKind};
use sidle_search::{Failure, tiles};
use sidle_words::text;

use crate::jobs::Job;
pub(crate) use coach::teach;
pub(crate) use weakness::{latest_unassisted, weakness};

pub(crate) fn deal(kind: TileKind, seed: u64, job: &Job) -> Result<Position, Fault> {
    let (width, height) = (kind.width(), kind.height());
    Ok(Position::Tiles(match kind.moves() {
        None => tiles::deal(width, height, seed)?,
        Some(moves) => tiles::deal_short(&Board::solved(width, height)?, moves, seed, job)
            .map_err(tiles_fault)?,
    }))
}

pub(super) fn check_solvable(board: &Board) -> Result<(), Fault> {
    match board.mending_swap() {
        None => Ok(()),
        Some((first, second)) => {
            let why = text!("engine-unsolvable").then(board.parity().explanation());
            Err(Fault::Unsolvable(why.then(text!(
                "engine-swap",
                first,
                second
            ))))
        }
    }
}

fn tiles_fault(failure: Failure) -> Fault {
    match failure {
        Failure::Unsolvable => Fault::Unsolvable(text!("engine-unsolvable")),
        Failure::GaveUp => Fault::GaveUp(text!("engine-gave-up")),
        Failure::Stopped => Fault::Cancelled,
    }
}
