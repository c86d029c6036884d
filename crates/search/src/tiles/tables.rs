//! The tables that solving and reviewing share.

use sidle_rules::Metric;
use sidle_rules::tiles::Board;

use super::beam::Beam;
use super::estimator::Estimator;
use super::exact::ExactTables;
use super::fifteen::FifteenTables;
use super::grid::Layout;
use super::meter::Meter;
use super::method;
use super::plan::Method;
use super::ranking::Strain;
use super::route::{Steps, steps_of};
use super::viewpoint::Viewpoint;
use super::weights::Networks;
use crate::Failure;

/// Each is built when it is first needed.
#[derive(Default)]
pub(super) struct Tables {
    pub exact: ExactTables,
    pub fifteen: FifteenTables,
    networks: Networks,
}

impl Tables {
    /// A route of fewer than `to_beat` moves, if a beam with the best ranking there is finds one.
    pub(super) fn beam_steps(
        &self,
        estimator: &Estimator,
        start: &Layout,
        width: usize,
        to_beat: u32,
        meter: &mut Meter,
    ) -> Result<Option<Steps>, Failure> {
        match self.networks.suiting(estimator) {
            Some(network) => Beam::new(estimator, &network.on(&estimator.grid), width)
                .search(start, to_beat, meter),
            None => Beam::new(estimator, &Strain(estimator), width).search(start, to_beat, meter),
        }
    }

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
