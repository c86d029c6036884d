//! Positions as sets of bits, and their legal moves all found at once.
//!
//! A *spot* is one vehicle at one offset along its line. Each vehicle owns a *track* of consecutive
//! spots, so a slide is a shift within its track. A line offers at most eight spots, so the
//! fourteen lines of the largest lot fit in 128 bits.

use std::ops::RangeInclusive;

use sidle_rules::Metric;
use sidle_rules::jam::{Edge, Lot, Slide, Vehicle};

/// Bit `n` is spot `n`.
pub(super) type SpotSet = u128;

/// One spot of each vehicle.
pub(super) type Packed = SpotSet;

const SPOTS: usize = SpotSet::BITS as usize;
const HALF: usize = SPOTS / 2;

/// One vehicle's move between two of its spots.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hop {
    from: u8,
    to: u8,
}

impl Hop {
    pub(super) fn origin(self) -> usize {
        self.from.into()
    }

    pub(super) fn cells(self) -> u32 {
        self.from.abs_diff(self.to).into()
    }

    pub(super) fn cost(self, metric: Metric) -> u32 {
        match metric {
            Metric::Cells => self.cells(),
            Metric::Slides => 1,
        }
    }
}

/// The offsets that a vehicle could take if only walls and its own line held it back.
#[derive(Clone, Debug)]
struct Track {
    vehicle: Vehicle,
    offsets: RangeInclusive<u8>,
    first_spot: usize,
}

impl Track {
    fn spot(&self, offset: u8) -> Option<usize> {
        let inside = self.offsets.contains(&offset);
        inside.then(|| self.first_spot + usize::from(offset - self.offsets.start()))
    }

    fn spots(&self) -> impl Iterator<Item = (usize, Vehicle)> {
        let places = self.offsets.clone().map(|offset| self.vehicle.at(offset));
        (self.first_spot..).zip(places)
    }
}

/// Everything about a lot that no move changes.
#[derive(Clone, Debug)]
pub(super) struct Spots {
    tracks: Vec<Track>,
    /// By spot: the other vehicles' spots that overlap it.
    clashes: [SpotSet; SPOTS],
    /// By spot: its whole track.
    siblings: [SpotSet; SPOTS],
    /// The spots that have a sibling just below, and just above.
    rising: SpotSet,
    falling: SpotSet,
    /// The starred car at the exit; empty if its own lane rules that out.
    goal: SpotSet,
    start: Packed,
}

impl Spots {
    pub(super) fn of(lot: &Lot) -> Self {
        Self::new(lot.side(), lot.exit(), lot.walls(), lot.vehicles())
    }

    /// The vehicles must form a legal lot, with the starred car first.
    pub(super) fn new(side: usize, exit: Edge, walls: u64, vehicles: &[Vehicle]) -> Self {
        let mut spots = Self {
            tracks: Vec::with_capacity(vehicles.len()),
            clashes: [0; SPOTS],
            siblings: [0; SPOTS],
            rising: 0,
            falling: 0,
            goal: 0,
            start: 0,
        };
        let mut covering: [SpotSet; 49] = [0; 49];
        let mut next_spot = 0;
        for &vehicle in vehicles {
            let offsets = free_offsets(vehicle, side, walls, vehicles);
            let count = offsets.len();
            // With no track across the middle, loops over each half have a predictable length.
            if next_spot < HALF && next_spot + count > HALF {
                next_spot = HALF;
            }
            let track = Track {
                vehicle,
                offsets,
                first_spot: next_spot,
            };
            let siblings: SpotSet = ((1 << count) - 1) << next_spot;
            for (spot, place) in track.spots() {
                spots.siblings[spot] = siblings;
                for square in place.squares(side) {
                    covering[square] |= 1 << spot;
                }
            }
            spots.rising |= siblings & siblings << 1;
            spots.falling |= siblings & siblings >> 1;
            spots.start |= track.spot(vehicle.offset()).map_or(0, |spot| 1 << spot);
            spots.tracks.push(track);
            next_spot += count;
        }
        for (spot, place) in spots.tracks.iter().flat_map(Track::spots) {
            let overlaps = place.squares(side).map(|square| covering[square]);
            spots.clashes[spot] = overlaps.fold(0, |all, set| all | set) & !spots.siblings[spot];
        }
        let star = &spots.tracks[0];
        let at_exit = match exit {
            Edge::Top | Edge::Left => 0,
            Edge::Bottom | Edge::Right => side as u8 - star.vehicle.length,
        };
        spots.goal = star.spot(at_exit).map_or(0, |spot| 1 << spot);
        spots
    }

    pub(super) fn start(&self) -> Packed {
        self.start
    }

    /// Whether a wall or a vehicle in the starred car's own lane bars the exit for good.
    pub(super) fn is_barred(&self) -> bool {
        self.goal == 0
    }

    pub(super) fn is_won(&self, position: Packed) -> bool {
        position & self.goal != 0
    }

    /// The cells between the starred car and the exit.
    pub(super) fn run_up(&self, position: Packed) -> u32 {
        let star = position.trailing_zeros();
        star.abs_diff(self.goal.trailing_zeros())
    }

    /// How many vehicles stand still throughout these positions.
    pub(super) fn stuck_in(&self, positions: &[Packed]) -> u32 {
        let always = positions.iter().fold(self.start, |all, one| all & one);
        always.count_ones()
    }

    pub(super) fn star_spots(&self) -> SpotSet {
        self.siblings[0]
    }

    /// Where these vehicles stand, or `None` if they are not this lot's.
    pub(super) fn position(&self, vehicles: &[Vehicle]) -> Option<Packed> {
        if vehicles.len() != self.tracks.len() {
            return None;
        }
        let mut pairs = self.tracks.iter().zip(vehicles);
        pairs.try_fold(0, |position, (track, &vehicle)| {
            let spot = track.spot(vehicle.offset())?;
            (track.vehicle.at(vehicle.offset()) == vehicle).then_some(position | 1 << spot)
        })
    }

    pub(super) fn vehicles(&self, position: Packed) -> Vec<Vehicle> {
        let places = self.tracks.iter().flat_map(Track::spots);
        let taken = places.filter(|&(spot, _)| position >> spot & 1 != 0);
        taken.map(|(_, vehicle)| vehicle).collect()
    }

    pub(super) fn slide(&self, hop: Hop) -> Slide {
        let started = |track: &Track| track.first_spot <= hop.to.into();
        Slide {
            vehicle: self.tracks[self.tracks.partition_point(started) - 1]
                .vehicle
                .letter,
            by: hop.to as i8 - hop.from as i8,
        }
    }

    /// The position after a vehicle moves to the spot `to`.
    #[inline]
    pub(super) fn after(&self, position: Packed, to: usize) -> Packed {
        position & !self.siblings[to % SPOTS] | 1 << (to % SPOTS)
    }

    #[inline]
    pub(super) fn hop(&self, position: Packed, to: usize) -> Hop {
        Hop {
            from: (position & self.siblings[to % SPOTS]).trailing_zeros() as u8,
            to: to as u8,
        }
    }

    /// The spots that one move can reach.
    #[inline]
    pub(super) fn moves(&self, position: Packed, metric: Metric) -> SpotSet {
        self.reach(position, self.free(position), metric)
    }

    /// The moves worth trying in a breadth-first search that came here by `last`.
    ///
    /// Two moves that keep clear of each other give the same position in either order, so only
    /// the order with the earlier vehicle first is tried. No distance changes: of all the last
    /// moves on shortest routes to a position, that of the latest vehicle is never left out.
    #[inline(always)]
    pub(super) fn moves_after(&self, position: Packed, last: Hop, metric: Metric) -> SpotSet {
        let (from, to) = (usize::from(last.from), usize::from(last.to));
        let (low, high) = (from.min(to), from.max(to));
        // Vehicles are at least two long, so every other spot covers the whole path.
        let path = [low, (low + 2).min(high), (low + 4).min(high), high];
        let swept = (path.iter()).fold(0, |all, spot| all | self.clashes[spot % SPOTS]);
        let free = self.free(position);
        let own = self.siblings[to % SPOTS];
        let earlier = (own - 1) & !own;
        let swappable = self.reach(position, free & !swept, metric) & earlier;
        let retraced = match metric {
            Metric::Cells => 1 << (from % SPOTS),
            Metric::Slides => own,
        };
        self.reach(position, free, metric) & !swappable & !retraced
    }

    #[inline]
    fn free(&self, position: Packed) -> SpotSet {
        let mut taken = 0;
        for (base, mut half) in [(0, position as u64), (HALF, (position >> HALF) as u64)] {
            while half != 0 {
                taken |= self.clashes[base + half.trailing_zeros() as usize];
                half &= half - 1;
            }
        }
        !taken
    }

    #[inline]
    fn reach(&self, position: Packed, free: SpotSet, metric: Metric) -> SpotSet {
        let (above, below) = (free & self.rising, free & self.falling);
        let (up, mut down) = (position << 1 & above, position >> 1 & below);
        if metric == Metric::Cells {
            return up | down;
        }
        // A carry ripples up through free spots; downwards the stride doubles instead.
        let up = above & !above.wrapping_add(up);
        let two_below = below & below >> 1;
        down |= down >> 1 & below;
        down |= down >> 2 & two_below;
        down |= down >> 2 & two_below;
        up | down
    }
}

/// The spots in a set, lowest first.
#[inline]
pub(super) fn each(mut set: SpotSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let spot = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(spot)
    })
}

fn free_offsets(vehicle: Vehicle, side: usize, walls: u64, all: &[Vehicle]) -> RangeInclusive<u8> {
    let clear = |offset: u8| {
        let mut squares = vehicle.at(offset).squares(side);
        walls == 0 || squares.all(|square| walls >> square & 1 == 0)
    };
    let (mut low, mut high) = (vehicle.offset(), vehicle.offset());
    while low > 0 && clear(low - 1) {
        low -= 1;
    }
    while high + vehicle.length < side as u8 && clear(high + 1) {
        high += 1;
    }
    let between_walls = low..high + vehicle.length;
    for other in all {
        let in_line = other.axis == vehicle.axis && other.line() == vehicle.line();
        if in_line && between_walls.contains(&other.offset()) {
            if other.offset() < vehicle.offset() {
                low += other.length;
            } else if other.offset() > vehicle.offset() {
                high -= other.length;
            }
        }
    }
    low..=high
}
