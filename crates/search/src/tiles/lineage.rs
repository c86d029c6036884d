//! How each position of a beam was reached.

use sidle_rules::Direction;
use sidle_rules::tiles::Push;

use super::route::{Steps, steps_of};

/// Lines that died out are dropped once this many branches have been added.
const BETWEEN_PRUNINGS: usize = 1 << 20;

/// A push from a position in the layer before, in one word.
#[derive(Clone, Copy)]
pub(super) struct Branch(pub u32);

impl Branch {
    #[inline]
    pub(super) fn new(parent: usize, push: Push) -> Self {
        Self((parent as u32) << 6 | u32::from(push.tiles) << 2 | push.direction as u32)
    }

    #[inline]
    pub(super) fn parent(self) -> usize {
        (self.0 >> 6) as usize
    }

    #[inline]
    pub(super) fn push(self) -> Push {
        Push {
            direction: Direction::ALL[self.0 as usize % 4],
            tiles: (self.0 >> 2) as u8 % 16,
        }
    }
}

#[derive(Default)]
pub(super) struct Lineage {
    /// Each is in the order of its parents.
    layers: Vec<Vec<Branch>>,
    unpruned: usize,
}

impl Lineage {
    pub(super) fn add(&mut self, layer: Vec<Branch>) {
        self.unpruned += layer.len();
        self.layers.push(layer);
        if self.unpruned > BETWEEN_PRUNINGS {
            self.prune();
        }
    }

    /// The way to the end of a branch from the last layer.
    pub(super) fn steps_to(&self, mut branch: Branch) -> Steps {
        let mut steps = Steps::from_iter(steps_of(branch.push()));
        for layer in self.layers.iter().rev() {
            branch = layer[branch.parent()];
            steps.extend(steps_of(branch.push()));
        }
        steps.reverse();
        steps
    }

    fn prune(&mut self) {
        self.unpruned = 0;
        for depth in (1..self.layers.len()).rev() {
            let (earlier, later) = self.layers.split_at_mut(depth);
            let (parents, mut kept, mut last) = (&earlier[depth - 1], Vec::new(), None);
            for child in &mut later[0] {
                if last.replace(child.parent()) != last {
                    kept.push(parents[child.parent()]);
                }
                *child = Branch::new(kept.len() - 1, child.push());
            }
            earlier[depth - 1] = kept;
        }
    }
}
