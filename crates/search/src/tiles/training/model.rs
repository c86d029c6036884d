//! A network in floating point, and its descent by Adam.

use std::array;

use rand::Rng;

use super::contests::{Contest, Sample};
use crate::dice;
use crate::tiles::grid::Grid;
use crate::tiles::network::{MOST_SQUARES, Network, Shape, UNIT_ONE, UNITS, Units, WEIGHT_ONE};

const RIVALS_PER_STUDY: usize = 3;
/// Keeps the weights from outgrowing their whole numbers.
const DECAY: f32 = 0.005;
const LANES: usize = 16;
/// The units' weights, then the share, then nothing up to a whole number of lanes.
type Weights = [f32; UNITS + LANES];
const SHARE: usize = UNITS;
const BLANK: Weights = [0.0; UNITS + LANES];

/// A guess, and how it came about.
struct Look {
    guess: f32,
    rows: [u16; MOST_SQUARES + 1],
    count: usize,
    gap: usize,
    sums: Weights,
    bound: f32,
}

pub(super) struct Model {
    side: usize,
    shape: Shape,
    weights: Vec<Weights>,
    slopes: Vec<Weights>,
    momentum: Vec<Weights>,
    variance: Vec<Weights>,
    /// How much of the momentum and of the variance is still their starting zero.
    unfilled: [f32; 2],
    /// Each square as it is, and reflected in the diagonal.
    seen: [Vec<usize>; 2],
}

impl Model {
    /// It starts near the ranking by strain, so that its first beams reach the goal.
    pub(super) fn new(grid: &Grid, source: &mut impl Rng) -> Self {
        let shape = Shape { area: grid.area() };
        let mut noise = |size: f32| -> Weights {
            let mut draw = || dice::below(source, 2001) as f32 / 1000.0 - 1.0;
            array::from_fn(|unit| if unit < UNITS { size * draw() } else { 0.0 })
        };
        let blank = vec![BLANK; shape.rows()];
        let mut weights = blank.clone();
        let on_units = noise(0.3);
        for square in 0..shape.area {
            weights[shape.gap(square)] = on_units;
            for home in (0..shape.area - 1).filter(|&home| home != square) {
                let cells = grid.way_home(home as u8 + 1, square) as f32;
                weights[shape.tile(home, square)] = noise(0.02);
                weights[shape.tile(home, square)][SHARE] = 0.08 * cells * cells;
            }
        }
        weights[shape.base()] = noise(0.1);
        weights[shape.base()][SHARE] = 1.0;
        Self {
            side: grid.width,
            shape,
            weights,
            slopes: blank.clone(),
            momentum: blank.clone(),
            variance: blank,
            unfilled: [1.0; 2],
            seen: [
                (0..shape.area).collect(),
                (0..shape.area)
                    .map(|it| it % grid.width * grid.width + it / grid.width)
                    .collect(),
            ],
        }
    }

    pub(super) fn rounded(&self) -> Network {
        let whole = |weight: f32, one: i32| (weight * one as f32 + 0.5f32.copysign(weight)) as i16;
        let row = |(index, weights): (usize, &Weights)| {
            let is_gap = (self.shape.gap(0)..self.shape.base()).contains(&index);
            let one = if is_gap { WEIGHT_ONE } else { UNIT_ONE };
            Units::new(|at| whole(weights[at], if at == SHARE { WEIGHT_ONE } else { one }))
        };
        Network {
            side: self.side,
            rows: self.weights.iter().enumerate().map(row).collect(),
        }
    }

    /// Notes how each weight should change for the winner to be likelier to outrank a few rivals.
    pub(super) fn study(&mut self, contest: &Contest, source: &mut impl Rng) {
        let is_reflected = dice::below(source, 2) == 0;
        let winner = self.look(&contest.winner, is_reflected);
        let first = dice::below(source, contest.rivals.len() as u32) as usize;
        let rivals = contest
            .rivals
            .iter()
            .cycle()
            .skip(first)
            .take(RIVALS_PER_STUDY);
        let mut all_upsets = 0.0;
        for rival in rivals.filter(|&rival| *rival != contest.winner) {
            let rival = self.look(rival, is_reflected);
            let odds = odds(winner.guess - rival.guess);
            let upset = odds / (1.0 + odds);
            self.pull(&rival, -upset);
            all_upsets += upset;
        }
        self.pull(&winner, all_upsets);
    }

    fn look(&self, sample: &Sample, is_reflected: bool) -> Look {
        let shape = self.shape;
        let seen = &self.seen[usize::from(is_reflected)];
        let (mut rows, mut count) = ([0; MOST_SQUARES + 1], 0);
        for (square, &tile) in sample.tiles[..shape.area].iter().enumerate() {
            let home = usize::from(tile.max(1)) - 1;
            rows[count] = shape.tile(seen[home], seen[square]) as u16;
            count += usize::from(tile != 0 && home != square);
        }
        let gap = sample
            .tiles
            .iter()
            .position(|&tile| tile == 0)
            .unwrap_or_default();
        let (gap, bound) = (shape.gap(seen[gap]), f32::from(sample.bound));
        let mut sums = self.weights[shape.base()];
        sums[SHARE] *= bound;
        for &row in &rows[..count] {
            add(&mut sums, &self.weights[usize::from(row)]);
        }
        let on_units = &self.weights[gap];
        let mut lanes = [0.0; LANES];
        for unit in 0..UNITS {
            lanes[unit % LANES] += sums[unit].max(0.0) * on_units[unit];
        }
        let guess = lanes.iter().sum::<f32>() + sums[SHARE] + on_units[SHARE];
        Look {
            rows,
            count,
            gap,
            sums,
            bound,
            guess,
        }
    }

    /// Notes how each weight should change to lower this guess.
    fn pull(&mut self, look: &Look, pull: f32) {
        let (sums, on_units) = (&look.sums, &self.weights[look.gap]);
        let (mut outer, mut inner) = (BLANK, BLANK);
        for unit in 0..UNITS {
            outer[unit] = pull * sums[unit].max(0.0);
            inner[unit] = if sums[unit] > 0.0 {
                pull * on_units[unit]
            } else {
                0.0
            };
        }
        (outer[SHARE], inner[SHARE]) = (pull, pull);
        add(&mut self.slopes[look.gap], &outer);
        for &row in &look.rows[..look.count] {
            add(&mut self.slopes[usize::from(row)], &inner);
        }
        inner[SHARE] *= look.bound;
        add(&mut self.slopes[self.shape.base()], &inner);
    }

    /// Acts on all that was studied since the last step.
    pub(super) fn step(&mut self, rate: f32) {
        const KEPT: [f32; 2] = [0.9, 0.995];
        self.unfilled = [0, 1].map(|it| self.unfilled[it] * KEPT[it]);
        let rate = rate * (1.0 - self.unfilled[1]).sqrt() / (1.0 - self.unfilled[0]);
        let weights = self
            .weights
            .as_flattened_mut()
            .iter_mut()
            .zip(self.slopes.as_flattened_mut());
        let history = self
            .momentum
            .as_flattened_mut()
            .iter_mut()
            .zip(self.variance.as_flattened_mut());
        for ((weight, slope), (momentum, variance)) in weights.zip(history) {
            // The specks keep both from decaying into subnormal numbers, which are slow.
            *momentum = KEPT[0] * *momentum + (1.0 - KEPT[0]) * *slope + 1e-20;
            *variance = KEPT[1] * *variance + (1.0 - KEPT[1]) * *slope * *slope + 1e-6;
            *weight -= rate * (*momentum / variance.sqrt() + DECAY * *weight);
            *slope = 0.0;
        }
    }
}

#[inline]
fn add(sums: &mut Weights, more: &Weights) {
    for (sum, more) in sums.iter_mut().zip(more) {
        *sum += more;
    }
}

/// Nearly `exp`, but the same on every machine.
fn odds(lead: f32) -> f32 {
    (0..6).fold(1.0 + lead.clamp(-16.0, 16.0) / 64.0, |power, _| {
        power * power
    })
}
