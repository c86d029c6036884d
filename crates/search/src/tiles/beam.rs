//! Beam search: breadth-first, but keeping only the most promising positions at each depth.

use sidle_rules::Direction;
use sidle_rules::tiles::Push;

use super::estimator::{Estimator, Node};
use super::grid::{Layout, may_follow};
use super::meter::Meter;
use super::route::{Steps, steps_of};
use crate::Failure;

/// A move from a position in the layer before.
#[derive(Clone, Copy)]
struct Branch {
    parent: u32,
    push: Push,
}

/// A route of fewer than `to_beat` moves, if a beam of `width` positions finds one.
pub(super) fn search(
    estimator: &Estimator,
    start: Layout,
    width: usize,
    to_beat: u32,
    meter: &mut Meter,
) -> Result<Option<Steps>, Failure> {
    let mut beam = Beam {
        estimator,
        width,
        layer: vec![estimator.node(start)],
        spare: Vec::new(),
        branches: Vec::new(),
        by_strain: Vec::new(),
        recent: vec![0; (8 * width).next_power_of_two().max(1 << 12)],
    };
    for moves_left in (0..to_beat).rev() {
        match beam.layer.first() {
            Some(best) if best.fewest_cells() == 0 => return Ok(Some(beam.route_to_best())),
            Some(_) => beam.offer_moves(moves_left, meter)?,
            None => break,
        }
        beam.keep_best(meter)?;
    }
    Ok(None)
}

struct Beam<'a> {
    estimator: &'a Estimator,
    width: usize,
    /// The positions at the present depth, best first.
    layer: Vec<Node>,
    spare: Vec<Node>,
    /// For each depth, how each of its positions was reached.
    branches: Vec<Vec<Branch>>,
    by_strain: Vec<Vec<Branch>>,
    /// Hashes of positions kept lately. A clash only costs the beam one candidate.
    recent: Vec<u32>,
}

impl Beam<'_> {
    fn offer_moves(&mut self, moves_left: u32, meter: &mut Meter) -> Result<(), Failure> {
        let estimator = self.estimator;
        self.by_strain.iter_mut().for_each(Vec::clear);
        for (parent, node) in self.layer.iter().enumerate() {
            meter.count(2)?;
            let last = self
                .branches
                .last()
                .map(|branches| branches[parent].push.direction);
            for direction in Direction::ALL {
                if !may_follow(last, direction, estimator.metric) {
                    continue;
                }
                let mut next = *node;
                let squares = estimator
                    .grid
                    .reach(node.layout.gap, direction, estimator.metric);
                for (tiles, from) in (1..).zip(squares) {
                    estimator.slide(&mut next, from);
                    if estimator.fewest(&next) >= moves_left {
                        continue;
                    }
                    let strain = usize::from(next.strain);
                    if strain >= self.by_strain.len() {
                        self.by_strain.resize(strain + 1, Vec::new());
                    }
                    self.by_strain[strain].push(Branch {
                        parent: parent as u32,
                        push: Push { direction, tiles },
                    });
                }
            }
        }
        Ok(())
    }

    fn keep_best(&mut self, meter: &mut Meter) -> Result<(), Failure> {
        let mut kept = Vec::with_capacity(self.width.min(4 * self.layer.len()));
        self.spare.clear();
        for &branch in self.by_strain.iter().flatten() {
            meter.count(1)?;
            let mut node = self.layer[branch.parent as usize];
            for way in steps_of(branch.push) {
                if let Some(from) = self.estimator.grid.source(node.layout.gap, way) {
                    self.estimator.slide(&mut node, from);
                }
            }
            let slot = node.hash as usize & (self.recent.len() - 1);
            if std::mem::replace(&mut self.recent[slot], node.hash) != node.hash {
                self.spare.push(node);
                kept.push(branch);
                if kept.len() == self.width {
                    break;
                }
            }
        }
        std::mem::swap(&mut self.layer, &mut self.spare);
        self.branches.push(kept);
        Ok(())
    }

    fn route_to_best(&self) -> Steps {
        let mut steps = Steps::new();
        let mut index = 0;
        for branches in self.branches.iter().rev() {
            steps.extend(steps_of(branches[index].push));
            index = branches[index].parent as usize;
        }
        steps.reverse();
        steps
    }
}
