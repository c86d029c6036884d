//! Hill climbing towards a layout of a wanted depth.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use sidle_rules::Metric;
use sidle_rules::jam::{Edge, Lot, Vehicle};

use super::distances::distances;
use super::flood::{Flood, Room};
use super::layout::{Layout, pick};
use super::solver::tidiest_route;
use super::spots::Spots;
use crate::dice::{below, shuffle};
use crate::meter::Meter;
use crate::{Failure, Watch};

/// The positions that a climb may visit in all.
const WORK_BOUND: u64 = 100_000_000;

/// What a layout costs to set up, in positions.
const SETUP_COST: u64 = 32;

/// Each time this many positions have been visited, a climb settles for one move less.
const EASING: u64 = 400_000;

/// What a search of a layout may see while it is climbed or thinned.
const ROOM: Room = Room::of(20_000);

/// No dealt lot has more positions, so that its atlas is always quick to make.
const DEALT_ROOM: Room = Room::of(250_000);

/// A layout is dropped as soon as one layer of its search is wider than this. Wide layouts are
/// slow to rate and seldom deep, so the allowance grows only as the climb does.
const WIDTH: usize = 100;
const WIDTH_PER_MOVE: usize = 15;

/// The starred car starts at least this many cells from the exit.
const RUN_UP: u32 = 2;

/// What to climb towards.
pub(super) struct Brief {
    pub(super) side: u8,
    pub(super) exit: Edge,
    /// The lines that the starred car may stand in.
    pub(super) lanes: RangeInclusive<u8>,
    pub(super) metric: Metric,
    /// The climb aims at the deepest of these, and settles for less the longer it takes.
    pub(super) depths: RangeInclusive<u32>,
    /// The most squares that vehicles may take during the climb.
    pub(super) packed: u32,
    /// Needless vehicles are then taken out, but this many squares stay taken.
    pub(super) thinned: u32,
    /// How many walls the climb may move about.
    pub(super) walls: usize,
    /// How often in three a new vehicle is a truck, where one fits.
    pub(super) trucks: u32,
}

/// A lot and its fewest moves, which fall short of the brief only at the work bound.
pub(super) fn climb(
    brief: &Brief,
    dice: ChaCha8Rng,
    watch: &dyn Watch,
) -> Result<(Lot, u32), Failure> {
    Climb::new(brief, dice, watch)?.run(WORK_BOUND)
}

/// As [`climb`], but no vehicle or wall of the lot can go without changing its fewest moves.
/// `None` if that leaves it too roomy to deal, or with a vehicle that can never move.
pub(super) fn climb_bare(brief: &Brief, dice: ChaCha8Rng, work_bound: u64) -> Option<Lot> {
    let mut climb = Climb::new(brief, dice, &()).ok()?;
    let summit = climb.summit(work_bound).ok()?;
    climb.strip(summit).map(Layout::into_lot)
}

/// A layout in its farthest position.
#[derive(Clone)]
struct Rated {
    layout: Layout,
    depth: u32,
    /// The vehicles that no moves can ever shift.
    stuck: u32,
}

impl Rated {
    fn merit(&self) -> (u32, Reverse<u32>) {
        (self.depth, Reverse(self.stuck))
    }
}

struct Climb<'a> {
    brief: &'a Brief,
    dice: ChaCha8Rng,
    flood: Flood,
    meter: Meter<'a>,
}

impl<'a> Climb<'a> {
    fn new(brief: &'a Brief, dice: ChaCha8Rng, watch: &'a dyn Watch) -> Result<Self, Failure> {
        Ok(Self {
            brief,
            dice,
            flood: Flood::new(),
            meter: Meter::for_jam(watch)?,
        })
    }

    fn run(mut self, work_bound: u64) -> Result<(Lot, u32), Failure> {
        let summit = self.summit(work_bound)?;
        let lot = self.thin(summit)?.into_lot();
        let (spots, metric) = (Spots::of(&lot), self.brief.metric);
        let fewest = (self.flood).reach_win(&spots, metric, Room::FULL, &mut self.meter)?;
        Ok((lot, fewest))
    }

    fn summit(&mut self, work_bound: u64) -> Result<Rated, Failure> {
        let mut current = self.foot();
        let mut best = current.clone();
        let mut setbacks = 0;
        while best.depth < self.aim() && self.meter.seen() < work_bound {
            // Most dead ends show early, so patience grows with depth.
            if setbacks > (current.depth + 4).pow(2) / 2 {
                (current, setbacks) = (self.foot(), 0);
            }
            setbacks += 1;
            let changed = self.changed(&current);
            if changed.is_like(&current.layout) {
                continue;
            }
            let Some(rated) = self.rate(&changed, current.depth)? else {
                continue;
            };
            // Stuck vehicles are walls in disguise.
            if rated.stuck == 0 && rated.depth > best.depth {
                best = rated.clone();
            }
            if rated.depth > current.depth {
                setbacks = 0;
            }
            if rated.merit() >= current.merit() {
                current = rated;
            }
        }
        Ok(best)
    }

    fn aim(&self) -> u32 {
        let eased = (self.meter.seen() / EASING) as u32;
        let aim = self.brief.depths.end().saturating_sub(eased);
        aim.max(*self.brief.depths.start())
    }

    /// Where a climb starts: the starred car alone, parked at the exit.
    fn foot(&mut self) -> Rated {
        let lanes = &self.brief.lanes;
        let lane = lanes.start() + below(&mut self.dice, lanes.len() as u32) as u8;
        Rated {
            layout: Layout::parked(self.brief.side, self.brief.exit, lane),
            depth: 0,
            stuck: 0,
        }
    }

    /// Takes out a few vehicles and packs the lot again.
    fn changed(&mut self, current: &Rated) -> Layout {
        let mut layout = current.layout.clone();
        for _ in 0..=below(&mut self.dice, 4) {
            layout.remove_any(&mut self.dice);
        }
        if self.brief.walls > 0 {
            let walls = layout.walls();
            if let Some(&wall) = walls.get(below(&mut self.dice, 12) as usize) {
                layout = layout.without_wall(wall);
            }
            if layout.walls().len() < self.brief.walls {
                layout.add_wall(&mut self.dice);
            }
        }
        while layout.add_any(&mut self.dice, self.brief.packed, self.brief.trucks) {}
        layout
    }

    /// The layout's farthest position within the brief, or `None` for one not worth the work.
    fn rate(&mut self, layout: &Layout, to_beat: u32) -> Result<Option<Rated>, Failure> {
        let room = Room {
            per_layer: WIDTH + WIDTH_PER_MOVE * to_beat as usize,
            ..ROOM
        };
        let spots = layout.spots();
        // A change that lets the starred car out much sooner has seldom left a deep layout.
        if !self.list_all(&spots, room, to_beat * 7 / 10)? {
            return Ok(None);
        }
        let seen = self.flood.seen();
        let distances = distances(&spots, seen, self.brief.metric, &mut self.meter)?;
        let starts = (seen.positions().iter().zip(distances)).filter(|&(&position, depth)| {
            depth <= *self.brief.depths.end() && spots.run_up(position) >= RUN_UP
        });
        let (mut depth, mut farthest) = (0, Vec::new());
        for (&position, distance) in starts {
            if distance > depth {
                depth = distance;
                farthest.clear();
            }
            if distance == depth {
                farthest.push(position);
            }
        }
        Ok(pick(&mut self.dice, &farthest).map(|position| Rated {
            layout: layout.rearranged(spots.vehicles(position)),
            depth,
            stuck: spots.stuck_in(seen.positions()),
        }))
    }

    /// Packed lots have few positions and climb quickly, but a vehicle that hinders nothing is
    /// clutter. This takes out those whose absence leaves the depth as it was.
    fn thin(&mut self, summit: Rated) -> Result<Layout, Failure> {
        let mut suspects = summit.layout.others().to_vec();
        shuffle(&mut self.dice, &mut suspects);
        let movers = self.movers(&summit.layout)?;
        suspects.retain(|vehicle| !movers.contains(vehicle));
        let mut thinnings = Vec::new();
        for vehicle in suspects {
            let thinner = thinnings.last().unwrap_or(&summit.layout).without(vehicle);
            if thinner.squares_taken() >= self.brief.thinned
                && self.depth(&thinner.spots(), ROOM)? == Some(summit.depth)
            {
                thinnings.push(thinner);
            }
        }
        while let Some(thinnest) = thinnings.pop() {
            if self.list_all(&thinnest.spots(), DEALT_ROOM, 0)? {
                return Ok(thinnest);
            }
        }
        Ok(summit.layout)
    }

    /// Takes out all that is needless. One pass is enough: what is needed stays needed as the
    /// lot empties.
    fn strip(&mut self, summit: Rated) -> Option<Layout> {
        let Rated {
            mut layout, depth, ..
        } = summit;
        let movers = self.movers(&layout).ok()?;
        let mut suspects = layout.others().to_vec();
        suspects.retain(|vehicle| !movers.contains(vehicle));
        for vehicle in suspects {
            let barer = layout.without(vehicle);
            if self.depth(&barer.spots(), DEALT_ROOM).ok()?? == depth {
                layout = barer;
            }
        }
        for wall in layout.walls() {
            let barer = layout.without_wall(wall);
            if self.depth(&barer.spots(), DEALT_ROOM).ok()?? == depth {
                layout = barer;
            }
        }
        let spots = layout.spots();
        let listed = self.list_all(&spots, DEALT_ROOM, 1).ok()?;
        (listed && spots.stuck_in(self.flood.seen().positions()) == 0).then_some(layout)
    }

    /// The vehicles that a shortest route moves. Without any one of them it would be shorter.
    fn movers(&mut self, layout: &Layout) -> Result<Vec<Vehicle>, Failure> {
        let (spots, metric) = (layout.spots(), self.brief.metric);
        (self.flood).reach_win(&spots, metric, Room::FULL, &mut self.meter)?;
        let route = tidiest_route(&spots, &self.flood, metric, &mut self.meter)?;
        let vacated = route.iter().fold(0, |all, hop| all | 1 << hop.origin());
        Ok(spots.vehicles(spots.start() & vacated))
    }

    /// Lists every position, unless the layout is unsolvable, too roomy or too shallow.
    fn list_all(&mut self, spots: &Spots, room: Room, least_depth: u32) -> Result<bool, Failure> {
        if self
            .depth(spots, room)?
            .is_none_or(|depth| depth < least_depth)
        {
            return Ok(false);
        }
        let listed = (self.flood).exhaust(spots, self.brief.metric, room, &mut self.meter);
        Ok(answer(listed)?.is_some())
    }

    /// The fewest moves from where the vehicles stand, if there is room to find them.
    fn depth(&mut self, spots: &Spots, room: Room) -> Result<Option<u32>, Failure> {
        self.meter.count(SETUP_COST)?;
        answer((self.flood).reach_win(spots, self.brief.metric, room, &mut self.meter))
    }
}

/// Only a stop ends a climb; a layout without an answer is just dropped.
fn answer<T>(outcome: Result<T, Failure>) -> Result<Option<T>, Failure> {
    match outcome {
        Ok(found) => Ok(Some(found)),
        Err(Failure::Unsolvable | Failure::GaveUp) => Ok(None),
        Err(Failure::Stopped) => Err(Failure::Stopped),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::stream;
    use crate::jam::solve;

    #[test]
    fn the_work_bound_gives_the_deepest_lot_seen_with_its_true_depth() {
        let out_of_reach = Brief {
            side: 5,
            exit: Edge::Top,
            lanes: 2..=2,
            metric: Metric::Slides,
            depths: 100..=100,
            packed: 20,
            thinned: 16,
            walls: 0,
            trucks: 1,
        };
        let depths = [20_000, 300_000].map(|work_bound| {
            let climb = Climb::new(&out_of_reach, stream(1, *b"test"), &()).unwrap();
            let (lot, fewest) = climb.run(work_bound).unwrap();
            let route = solve(&lot, Metric::Slides, &()).unwrap();
            assert_eq!(route.len(), fewest as usize);
            fewest
        });
        assert!(0 < depths[0] && depths[0] < depths[1], "{depths:?}");
    }
}
