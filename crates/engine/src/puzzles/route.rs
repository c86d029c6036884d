//! From a position to a route.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use sidle_protocol::rules::jam::Lot;
use sidle_protocol::rules::{Counts, Metric, Position};
use sidle_protocol::{Fault, Method, Route, Stage, Update};
use sidle_search::tiles::{self, coach};
use sidle_search::{Watch, jam};
use sidle_words::text;

use super::{Puzzles, as_moves, check_solvable, jam_fault, tiles_fault};
use crate::jobs::Job;

/// What a search proved, and how much work it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// No route is shorter than this.
    pub at_least: u32,
    pub positions: u64,
}

impl Puzzles {
    pub(crate) fn route_for(
        &self,
        job: &Job,
        from: &Position,
        method: Method,
        metric: Metric,
    ) -> Result<(Route, Effort), Fault> {
        let board = match from {
            Position::Tiles(board) => board,
            Position::Jam(lot) => return jam_route(lot, metric, job),
        };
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

struct Counting<'a>(&'a dyn Watch, AtomicU64);

impl Watch for Counting<'_> {
    fn carry_on(&self, positions: u64) -> bool {
        self.1.fetch_add(positions, Relaxed);
        self.0.carry_on(positions)
    }
}

fn jam_route(lot: &Lot, metric: Metric, job: &Job) -> Result<(Route, Effort), Fault> {
    let counting = Counting(job, AtomicU64::new(0));
    let slides = jam::solve(lot, metric, &counting).map_err(jam_fault)?;
    let route = Route {
        stages: vec![Stage {
            name: text!("route-jam"),
            moves: as_moves(&slides),
        }],
        shortest: true,
    };
    let (at_least, positions) = (Counts::of(&slides).get(metric), counting.1.into_inner());
    Ok((
        route,
        Effort {
            at_least,
            positions,
        },
    ))
}
