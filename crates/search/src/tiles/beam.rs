//! Beam search: breadth-first, but keeping only the most promising positions at each depth.

use std::mem;

use sidle_rules::tiles::Push;
use sidle_rules::{Direction, Metric};

use super::estimator::{Bound, Estimator};
use super::grid::{Layout, may_follow};
use super::lineage::{Branch, Lineage};
use super::ranking::Ranking;
use super::route::{Steps, steps_of};
use super::sieve::keep;
use crate::Failure;
use crate::meter::Meter;

/// Each position that is kept is scored with about this many others.
const POSITIONS_PER_NODE: u64 = 3;

#[derive(Clone, Copy)]
struct Node<Sums> {
    sums: Sums,
    bound: Bound,
    hash: u32,
    gap: u8,
}

/// The positions at one depth. Their tiles lie end to end, so that a small frame is a small copy.
struct Layer<Sums> {
    nodes: Vec<Node<Sums>>,
    /// Each node's hash and gap again, close together.
    keys: Vec<(u32, u8)>,
    tiles: Vec<u8>,
}

impl<Sums> Layer<Sums> {
    fn with_room(width: usize, area: usize) -> Self {
        Self {
            nodes: Vec::with_capacity(width),
            keys: Vec::with_capacity(width),
            tiles: Vec::with_capacity(width * area),
        }
    }

    #[inline]
    fn push(&mut self, node: Node<Sums>) {
        self.keys.push((node.hash, node.gap));
        self.nodes.push(node);
    }

    fn clear(&mut self) {
        self.nodes.clear();
        self.keys.clear();
        self.tiles.clear();
    }
}

/// A move on from the layer. Offers sort by score, and no two are equal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Offer(i64);

impl Offer {
    fn branch(self) -> Branch {
        Branch(self.0 as u32)
    }
}

pub(super) struct Beam<'a, R: Ranking> {
    estimator: &'a Estimator,
    ranking: &'a R,
    width: usize,
    /// The moves that may follow an offer.
    moves_left: u32,
    layer: Layer<R::Sums>,
    last_layer: Layer<R::Sums>,
    offers: Vec<Offer>,
    last_offers: Vec<Offer>,
    lineage: Lineage,
    /// Hashes of positions kept lately. A clash only costs the beam one candidate.
    recent: Vec<u32>,
    winner: Option<Branch>,
}

impl<'a, R: Ranking> Beam<'a, R> {
    pub(super) fn new(estimator: &'a Estimator, ranking: &'a R, width: usize) -> Self {
        let area = estimator.grid.area();
        Self {
            estimator,
            ranking,
            width,
            moves_left: 0,
            layer: Layer::with_room(width, area),
            last_layer: Layer::with_room(width, area),
            offers: Vec::new(),
            last_offers: Vec::new(),
            lineage: Lineage::default(),
            recent: vec![0; (8 * width).next_power_of_two().max(1 << 10)],
            winner: None,
        }
    }

    /// `start` must not be the goal.
    pub(super) fn start(&mut self, start: &Layout, to_beat: u32) {
        let tiles = &start.tiles[..self.estimator.grid.area()];
        (self.lineage, self.winner) = (Lineage::default(), None);
        self.moves_left = to_beat.saturating_sub(1);
        self.recent.fill(0);
        self.offers.clear();
        self.layer.clear();
        self.layer.tiles.extend(tiles);
        self.layer.push(Node {
            sums: self.ranking.sums(tiles),
            bound: self.estimator.bound(tiles),
            hash: 1,
            gap: start.gap,
        });
        self.offer_moves(None);
    }

    /// Takes up the best offers. False once there is a route, or no hope of one.
    pub(super) fn advance(&mut self, meter: &mut Meter) -> Result<bool, Failure> {
        if self.winner.is_some() || self.offers.is_empty() {
            return Ok(false);
        }
        // The offers stay in their parents' order, so that memory is read from end to end.
        self.last_offers.clone_from(&self.offers);
        let last_place = self.width.min(self.offers.len()) - 1;
        let worst = *self.offers.select_nth_unstable(last_place).1;
        let mut offers = mem::take(&mut self.last_offers);
        let kept = keep(&mut offers, |&offer| offer <= worst);
        offers.truncate(kept);
        mem::swap(&mut self.layer, &mut self.last_layer);
        self.layer.clear();
        self.offers.clear();
        self.moves_left -= 1;
        let branches = self.unmet(&offers);
        for &branch in &branches {
            meter.count(POSITIONS_PER_NODE)?;
            self.take_up(branch);
        }
        self.last_offers = offers;
        self.lineage.add(branches);
        Ok(true)
    }

    pub(super) fn route(&self) -> Option<Steps> {
        self.winner.map(|branch| self.lineage.steps_to(branch))
    }

    /// The best score on offer, and the way there.
    pub(super) fn leader(&self) -> Option<(i32, Steps)> {
        let best = self.offers.iter().min()?;
        Some(((best.0 >> 32) as i32, self.lineage.steps_to(best.branch())))
    }

    /// The tiles of each position that was last taken up.
    pub(super) fn positions(&self) -> std::slice::ChunksExact<'_, u8> {
        self.layer.tiles.chunks_exact(self.estimator.grid.area())
    }

    /// The offers that lead where the beam has not been lately. This is a pass of its own, with no
    /// branch on the table, so that the waits for memory overlap.
    fn unmet(&mut self, offers: &[Offer]) -> Vec<Branch> {
        let grid = &self.estimator.grid;
        let hash_after = |branch: Branch| {
            let (mut hash, mut gap) = self.last_layer.keys[branch.parent()];
            let tiles = &self.last_layer.tiles[branch.parent() * grid.area()..];
            for way in steps_of(branch.push()) {
                let from = grid.source(gap, way).unwrap_or(gap);
                (hash, gap) = (rehashed(hash, tiles[usize::from(from)], from, gap), from);
            }
            hash
        };
        let mut branches = Vec::from_iter(offers.iter().map(|offer| offer.branch()));
        let hashes = Vec::from_iter(branches.iter().copied().map(hash_after));
        let (mut count, last_slot) = (0, self.recent.len() - 1);
        for (place, hash) in hashes.into_iter().enumerate() {
            branches[count] = branches[place];
            count += usize::from(
                mem::replace(&mut self.recent[hash as usize & last_slot], hash) != hash,
            );
        }
        branches.truncate(count);
        branches
    }

    /// Adds the end of `branch` to the layer, and offers the moves from there.
    #[inline]
    fn take_up(&mut self, branch: Branch) {
        let (area, first) = (self.estimator.grid.area(), self.layer.tiles.len());
        let old = &self.last_layer.tiles[branch.parent() * area..][..area];
        self.layer.tiles.extend_from_slice(old);
        let (tiles, push) = (&mut self.layer.tiles[first..], branch.push());
        let (estimator, ranking) = (self.estimator, self.ranking);
        let parent = &self.last_layer.nodes[branch.parent()];
        let mut node = step(estimator, ranking, parent, tiles, push.direction);
        for _ in 1..push.tiles {
            node = step(estimator, ranking, &node, tiles, push.direction);
        }
        self.layer.push(node);
        self.offer_moves(Some(push.direction));
    }

    /// From the position that was added last, while it is still in the cache.
    #[inline]
    fn offer_moves(&mut self, last: Option<Direction>) {
        let (estimator, ranking) = (self.estimator, self.ranking);
        let parent = self.layer.nodes.len() - 1;
        let node = &self.layer.nodes[parent];
        let tiles = &self.layer.tiles[parent * estimator.grid.area()..];
        let mut offer = |push: Push, sums: &R::Sums, gap: u8, bound: Bound| {
            let branch = Branch::new(parent, push);
            if estimator.fewest(bound) < self.moves_left {
                let score = i64::from(ranking.score(sums, gap, bound));
                self.offers.push(Offer(score << 32 | i64::from(branch.0)));
                if bound.cells() == 0 {
                    self.winner = Some(branch);
                }
            }
        };
        for (direction, from) in estimator.grid.steps(node.gap) {
            if !may_follow(last, direction, estimator.metric) {
                continue;
            }
            if estimator.metric == Metric::Cells {
                let sums = ranking.after(&node.sums, tiles[usize::from(from)], from, node.gap);
                let bound = estimator.after(node.bound, tiles, from, node.gap);
                offer(
                    Push {
                        direction,
                        tiles: 1,
                    },
                    &sums,
                    from,
                    bound,
                );
                continue;
            }
            let (mut next, mut layout) = (*node, Layout::holding(tiles.iter().copied()));
            for (tiles, _) in (1..).zip(estimator.grid.reach(node.gap, direction, Metric::Slides)) {
                next = step(estimator, ranking, &next, &mut layout.tiles, direction);
                offer(Push { direction, tiles }, &next.sums, next.gap, next.bound);
            }
        }
    }
}

/// Moves one tile `way`, which must be legal.
#[inline(always)]
fn step<R: Ranking>(
    estimator: &Estimator,
    ranking: &R,
    node: &Node<R::Sums>,
    tiles: &mut [u8],
    way: Direction,
) -> Node<R::Sums> {
    let (gap, from) = (
        node.gap,
        estimator.grid.source(node.gap, way).unwrap_or(node.gap),
    );
    let (tile, bound) = (
        tiles[usize::from(from)],
        estimator.after(node.bound, tiles, from, gap),
    );
    tiles.swap(from.into(), gap.into());
    Node {
        sums: ranking.after(&node.sums, tile, from, gap),
        bound,
        hash: rehashed(node.hash, tile, from, gap),
        gap: from,
    }
}

#[inline]
fn rehashed(hash: u32, tile: u8, from: u8, to: u8) -> u32 {
    hash ^ scrambled(tile, from) ^ scrambled(tile, to)
}

/// Fixed bits that look random, so that hashes are the same on every device.
#[inline]
fn scrambled(tile: u8, square: u8) -> u32 {
    let mix = |bits: u64, _| (bits ^ bits >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    ((0..2).fold(u64::from(tile) << 8 | u64::from(square), mix) >> 32) as u32
}
