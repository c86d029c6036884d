//! From a position to a route.

use sidle_protocol::rules::jam::Lot;
use sidle_protocol::rules::tiles::Board;
use sidle_protocol::rules::{Metric, Position};
use sidle_protocol::{Fault, Method, Route, Stage, Update};
use sidle_search::{Failure, jam, tiles};

use super::{Puzzles, as_moves, check_solvable, jam_fault, tiles_fault};
use crate::jobs::Job;

impl Puzzles {
    pub(crate) fn route_for(
        &self,
        job: &Job,
        from: &Position,
        method: Method,
        metric: Metric,
    ) -> Result<Route, Fault> {
        let board = match from {
            Position::Tiles(board) => board,
            Position::Jam(lot) => return jam_route(lot, metric, job),
        };
        check_solvable(board)?;
        match method {
            Method::Frame => tile_route(self.tiles.frame(board)),
            Method::Strips => tile_route(self.tiles.strips(board)),
            Method::Best if job.is_watched() => self.quick_then_best(board, metric, job),
            Method::Best => tile_route(self.tiles.best(board, metric, job)),
        }
    }

    /// Gives the player something to follow while tables are built and the proof is sought.
    fn quick_then_best(&self, board: &Board, metric: Metric, job: &Job) -> Result<Route, Fault> {
        let quick = tile_route(self.tiles.quick(board, metric))?;
        job.check_wanted()?;
        if quick.shortest {
            return Ok(quick);
        }
        job.send(Update::Route(quick));
        tile_route(self.tiles.best(board, metric, job))
    }
}

fn tile_route(found: Result<tiles::Route, Failure>) -> Result<Route, Fault> {
    let route = found.map_err(tiles_fault)?;
    let stages = route.stages.into_iter().map(|stage| Stage {
        moves: as_moves(&stage.pushes),
        name: stage.name,
    });
    Ok(Route {
        stages: stages.collect(),
        shortest: route.shortest,
    })
}

fn jam_route(lot: &Lot, metric: Metric, job: &Job) -> Result<Route, Fault> {
    let slides = jam::solve(lot, metric, job).map_err(jam_fault)?;
    Ok(Route {
        stages: vec![Stage {
            name: "free the starred car".into(),
            moves: as_moves(&slides),
        }],
        shortest: true,
    })
}
