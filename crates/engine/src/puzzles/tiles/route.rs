//! From a board of tiles to a route.

use sidle_protocol::rules::Metric;
use sidle_protocol::rules::tiles::Board;
use sidle_protocol::{Fault, Method, Route, Stage, Update};
use sidle_search::tiles::{self, coach};

use super::{check_solvable, tiles_fault};
use crate::jobs::Job;
use crate::puzzles::{Effort, Puzzles, as_moves};

impl Puzzles {
    pub(crate) fn route_tiles(
        &self,
        job: &Job,
        board: &Board,
        method: Method,
        metric: Metric,
    ) -> Result<(Route, Effort), Fault> {
        check_solvable(board)?;
        // It gives the player something to follow while tables are built and the proof is sought.
        let send: &dyn Fn(tiles::Route) = &|quick| job.send(Update::Route(tile_route(quick)));
        let found = match method {
            Method::Frame => self.tiles.follow(coach::Method::Frame, board, metric, job),
            Method::Strips => self.tiles.follow(coach::Method::Strips, board, metric, job),
            Method::Best => self
                .tiles
                .search(board, metric, job, job.is_watched().then_some(send)),
        };
        let tiles::Solution {
            route,
            at_least,
            positions,
            ..
        } = found.map_err(tiles_fault)?;
        Ok((
            tile_route(route),
            Effort {
                at_least,
                positions,
            },
        ))
    }
}

fn tile_route(route: tiles::Route) -> Route {
    let stages = route.stages.into_iter().map(|stage| Stage {
        moves: as_moves(&stage.pushes),
        name: stage.name,
    });
    Route {
        stages: stages.collect(),
        shortest: route.shortest,
    }
}
