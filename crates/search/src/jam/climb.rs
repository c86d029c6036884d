//! Hill climbing towards a layout of a wanted depth.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use sidle_rules::Metric;
use sidle_rules::jam::{Edge, Lot};

use super::POSITION_LIMIT;
use super::distances::distances;
use super::flood::Flood;
use super::layout::Layout;
use super::meter::Meter;
use crate::dice::below;
use crate::{Failure, Watch};

/// The positions that one climb may visit in all.
const WORK_BOUND: u64 = 200_000_000;

/// What a layout costs to set up, in positions.
const SETUP_COST: u64 = 32;

/// What to climb towards.
pub(super) struct Brief {
    pub(super) side: u8,
    pub(super) exit: Edge,
    pub(super) lanes: RangeInclusive<u8>,
    pub(super) metric: Metric,
    pub(super) depths: RangeInclusive<u32>,
    pub(super) aim: u32,
    pub(super) squares: RangeInclusive<u32>,
    pub(super) most_positions: usize,
}

/// A layout in its farthest position.
#[derive(Clone)]
struct Rated {
    layout: Layout,
    depth: u32,
}

struct Climb<'a> {
    brief: &'a Brief,
    dice: ChaCha8Rng,
    flood: Flood,
    meter: Meter<'a>,
}

/// A lot and its fewest moves, which are below the brief's range only at the work bound.
pub(super) fn climb(
    brief: &Brief,
    dice: ChaCha8Rng,
    watch: &dyn Watch,
) -> Result<(Lot, u32), Failure> {
    let mut climb = Climb {
        brief,
        dice,
        flood: Flood::new(),
        meter: Meter::start(watch)?,
    };
    let lot = climb.summit()?.layout.into_lot();
    let spots = super::spots::Spots::of(&lot);
    let fewest = (climb.flood).reach_win(&spots, brief.metric, POSITION_LIMIT, &mut climb.meter)?;
    Ok((lot, fewest))
}

impl Climb<'_> {
    fn summit(&mut self) -> Result<Rated, Failure> {
        let mut current = self.fresh()?;
        let mut best = current.clone();
        let mut stale = 0;
        while best.depth < self.aim() && self.meter.spent() < WORK_BOUND {
            stale += 1;
            if stale > 400 {
                current = self.fresh()?;
                stale = 0;
            }
            let changed = self.changed(&current.layout);
            match self.rate(&changed)? {
                Some(rated) if rated.depth >= current.depth => {
                    if rated.depth > current.depth {
                        stale = 0;
                    }
                    current = rated;
                }
                _ => {}
            }
            if current.depth > best.depth {
                best = current.clone();
            }
        }
        Ok(best)
    }

    fn aim(&self) -> u32 {
        let eased = (self.meter.spent() / 500_000) as u32;
        let aim = self.brief.aim.saturating_sub(eased);
        aim.max(*self.brief.depths.start())
    }

    fn fresh(&mut self) -> Result<Rated, Failure> {
        let brief = self.brief;
        loop {
            let lane = brief.lanes.start() + below(&mut self.dice, brief.lanes.len() as u32) as u8;
            let mut layout = Layout::parked(brief.side, brief.exit, lane);
            while layout.add_any(&mut self.dice, *brief.squares.end()) {}
            if let Some(rated) = self.rate(&layout)? {
                return Ok(rated);
            }
        }
    }

    fn changed(&mut self, layout: &Layout) -> Layout {
        let mut layout = layout.clone();
        for _ in 0..below(&mut self.dice, 3) {
            layout.remove_any(&mut self.dice);
        }
        for _ in 0..=below(&mut self.dice, 2) {
            layout.add_any(&mut self.dice, *self.brief.squares.end());
        }
        layout
    }

    fn rate(&mut self, layout: &Layout) -> Result<Option<Rated>, Failure> {
        self.meter.spend(SETUP_COST)?;
        let Brief {
            metric,
            most_positions,
            ..
        } = *self.brief;
        if !self.brief.squares.contains(&layout.squares_taken()) {
            return Ok(None);
        }
        let spots = layout.spots();
        let listed = (self
            .flood
            .reach_win(&spots, metric, most_positions, &mut self.meter))
        .and_then(|_| {
            self.flood
                .exhaust(&spots, metric, most_positions, &mut self.meter)
        });
        match listed {
            Ok(()) => {}
            Err(Failure::Stopped) => return Err(Failure::Stopped),
            Err(_) => return Ok(None),
        }
        let distances = distances(&spots, self.flood.seen(), metric, &mut self.meter)?;
        let farthest = (self.flood.seen().positions().iter().zip(distances))
            .filter(|&(&position, depth)| {
                depth <= *self.brief.depths.end() && spots.run_up(position) >= 2
            })
            .max_by_key(|&(&position, depth)| (depth, spots.run_up(position)));
        Ok(farthest.map(|(&position, depth)| Rated {
            layout: layout.rearranged(spots.vehicles(position)),
            depth,
        }))
    }
}
