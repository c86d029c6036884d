//! The tables that solving and reviewing share.

use sidle_rules::Metric;
use sidle_rules::tiles::Board;

use super::exact::ExactTables;
use super::method;
use super::partition::PatternTables;
use super::plan::Method;
use super::route::{Steps, steps_of};
use super::viewpoint::Viewpoint;
use super::weights::Networks;
use crate::Failure;
use crate::meter::Meter;

/// Each is built when it is first needed.
#[derive(Default)]
pub(super) struct Tables {
    pub exact: ExactTables,
    pub patterns: PatternTables,
    pub networks: Networks,
}

impl Tables {
    /// A first route for a search to beat.
    pub(super) fn frame_steps(&self, board: &Board, meter: &mut Meter) -> Result<Steps, Failure> {
        let view = Viewpoint::of(board)?;
        let route = view.route(method::follow(Method::Frame, &view, &self.exact, meter)?);
        Ok(route.pushes().into_iter().flat_map(steps_of).collect())
    }
}

pub(super) fn has_pattern_tables(board: &Board, metric: Metric) -> bool {
    (board.width(), board.height(), metric) == (4, 4, Metric::Cells)
}
