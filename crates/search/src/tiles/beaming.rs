//! From a position to the goal by beams.
//!
//! With no network to guide it, a beam on a big frame stalls with a few tiles astray, far from the
//! gap. The outer lines are then finished as the lessons would, and a new beam takes what is left.

use super::beam::Beam;
use super::estimator::Estimator;
use super::grid::Layout;
use super::plan::Region;
use super::ranking::Strain;
use super::route::{Steps, length, without_reversals};
use super::taught::teacher::finish_outside;
use super::weights::Networks;
use crate::Failure;
use crate::meter::Meter;

/// A route of fewer than `to_beat` moves, if beams of `width` positions find one.
pub(super) fn search(
    networks: &Networks,
    estimator: &Estimator,
    start: &Layout,
    width: usize,
    to_beat: u32,
    meter: &mut Meter,
) -> Result<Option<Steps>, Failure> {
    let grid = &estimator.grid;
    if let Some(network) = networks.suiting(estimator) {
        let ranking = network.on(grid);
        let mut beam = Beam::new(estimator, &ranking, width);
        beam.start(start, to_beat);
        while beam.advance(meter)? {}
        return Ok(beam.route());
    }
    let may_shrink = grid.width.max(grid.height) > 5 && grid.gap_home == grid.area() - 1;
    let patience = if may_shrink {
        2 * (grid.width + grid.height)
    } else {
        usize::MAX
    };
    let ranking = Strain(estimator);
    let mut beam = Beam::new(estimator, &ranking, width);
    beam.start(start, to_beat);
    let (mut best, mut steps, mut idle) = (i32::MAX, Steps::new(), 0);
    while idle < patience {
        if !beam.advance(meter)? {
            return Ok(beam.route());
        }
        idle += 1;
        if may_shrink && let Some(leader) = beam.leader().filter(|leader| leader.0 < best) {
            ((best, steps), idle) = (leader, 0);
        }
    }
    drop(beam);

    let rest = Region {
        top: usize::from(grid.height > 3),
        left: usize::from(grid.width > 3),
    };
    steps.extend(finish_outside(
        rest,
        grid,
        grid.after(start, &steps),
        meter,
    )?);
    let (small, left) = rest.crop(grid, &grid.after(start, &steps));
    let left_to_beat = to_beat.saturating_sub(length(&steps, estimator.metric));
    if left != small.solved() {
        let estimator = Estimator::toward(&small.solved(), small, estimator.metric);
        match search(networks, &estimator, &left, width, left_to_beat, meter)? {
            Some(more) => steps.extend(more),
            None => return Ok(None),
        }
    }
    Ok((left_to_beat > 0).then(|| without_reversals(steps)))
}
