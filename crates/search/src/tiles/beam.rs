//! Beam search: breadth-first, but keeping only the most promising positions at each depth.

use sidle_rules::Direction;
use sidle_rules::tiles::Push;

use super::grid::{Layout, may_follow};
use super::guide::{Guide, Node};
use super::meter::Meter;
use super::route::{Steps, steps_of};
use crate::Failure;

/// A move from a position in the layer before.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    push: Push,
}

/// A route of fewer than `to_beat` moves, if a beam of `width` positions finds one.
pub(super) fn search(
    guide: &Guide,
    start: Layout,
    width: usize,
    to_beat: u32,
    meter: &mut Meter,
) -> Result<Option<Steps>, Failure> {
    let mut beam = Beam {
        guide,
        width,
        layer: vec![guide.node(start)],
        spare: Vec::new(),
        links: Vec::new(),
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
    guide: &'a Guide,
    width: usize,
    /// The positions at the present depth, best first.
    layer: Vec<Node>,
    spare: Vec<Node>,
    /// For each depth, how each of its positions was reached.
    links: Vec<Vec<Link>>,
    by_strain: Vec<Vec<Link>>,
    /// Hashes of positions kept lately. A clash only costs the beam one candidate.
    recent: Vec<u32>,
}

impl Beam<'_> {
    fn offer_moves(&mut self, moves_left: u32, meter: &mut Meter) -> Result<(), Failure> {
        let guide = self.guide;
        self.by_strain.iter_mut().for_each(Vec::clear);
        for (parent, node) in self.layer.iter().enumerate() {
            meter.count(2)?;
            let last = self.links.last().map(|links| links[parent].push.direction);
            for direction in Direction::ALL {
                if !may_follow(last, direction, guide.metric) {
                    continue;
                }
                let mut next = *node;
                let squares = guide.grid.reach(node.layout.gap, direction, guide.metric);
                for (tiles, from) in (1..).zip(squares) {
                    guide.slide(&mut next, from);
                    if guide.fewest(&next) >= moves_left {
                        continue;
                    }
                    let strain = usize::from(next.strain);
                    if strain >= self.by_strain.len() {
                        self.by_strain.resize(strain + 1, Vec::new());
                    }
                    self.by_strain[strain].push(Link {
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
        for &link in self.by_strain.iter().flatten() {
            meter.count(1)?;
            let mut node = self.layer[link.parent as usize];
            for way in steps_of(link.push) {
                if let Some(from) = self.guide.grid.source(node.layout.gap, way) {
                    self.guide.slide(&mut node, from);
                }
            }
            let slot = node.hash as usize & (self.recent.len() - 1);
            if std::mem::replace(&mut self.recent[slot], node.hash) != node.hash {
                self.spare.push(node);
                kept.push(link);
                if kept.len() == self.width {
                    break;
                }
            }
        }
        std::mem::swap(&mut self.layer, &mut self.spare);
        self.links.push(kept);
        Ok(())
    }

    fn route_to_best(&self) -> Steps {
        let mut steps = Steps::new();
        let mut index = 0;
        for links in self.links.iter().rev() {
            steps.extend(steps_of(links[index].push));
            index = links[index].parent as usize;
        }
        steps.reverse();
        steps
    }
}
