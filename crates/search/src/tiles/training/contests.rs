//! What the network learns from: at each depth of its own solves, which position led to the goal.

use rand::Rng;
use sidle_rules::Direction;
use sidle_rules::tiles::Board;

use crate::meter::Meter;
use crate::tiles::beam::Beam;
use crate::tiles::estimator::Estimator;
use crate::tiles::grid::{Grid, Layout};
use crate::tiles::network::{Learned, MOST_SQUARES};
use crate::tiles::shuffle;
use crate::{Failure, dice};

const RIVALS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Sample {
    pub tiles: [u8; MOST_SQUARES],
    pub bound: u16,
}

/// The position that led to the goal, and others that the beam held beside it.
pub(super) struct Contest {
    pub winner: Sample,
    pub rivals: [Sample; RIVALS],
}

/// Solves one deal. A solve that goes astray teaches nothing.
pub(super) fn play(
    beam: &mut Beam<Learned>,
    estimator: &Estimator,
    solved: &Board,
    source: &mut impl Rng,
) -> Result<Vec<Contest>, Failure> {
    let (grid, meter) = (&estimator.grid, &mut Meter::new(&()));
    let mut layout = match dice::below(source, 4) {
        0 => stirred(grid, source),
        _ => Layout::of(&shuffle(solved, source)),
    };
    let sample = |tiles: &[u8]| {
        let mut sample = Sample {
            tiles: [0; MOST_SQUARES],
            bound: estimator.bound(tiles).cells() as u16,
        };
        sample.tiles[..grid.area()].copy_from_slice(&tiles[..grid.area()]);
        sample
    };
    let most_cells = 2 * estimator.bound(&layout.tiles).cells() + 2 * grid.area() as u32;
    beam.start(&layout, most_cells);
    let mut layers = Vec::new();
    while beam.advance(meter)? {
        layers.push([(); RIVALS].map(|()| {
            let mut positions = beam.positions();
            let place = dice::below(source, positions.len().max(1) as u32);
            sample(positions.nth(place as usize).unwrap_or(&layout.tiles))
        }));
    }
    let mut contests = Vec::new();
    for (way, rivals) in beam.route().into_iter().flatten().zip(layers) {
        layout.slide(grid.source(layout.gap, way).ok_or(Failure::Unsolvable)?);
        let winner = sample(&layout.tiles);
        contests.push(Contest { winner, rivals });
    }
    Ok(contests)
}

/// Boards that people mix by hand are nearer the goal than a shuffle.
fn stirred(grid: &Grid, source: &mut impl Rng) -> Layout {
    let mut layout = grid.solved();
    for _ in 0..100 + dice::below(source, 4 * grid.area().pow(2) as u32) {
        let way = Direction::ALL[dice::below(source, 4) as usize];
        layout.slide(grid.source(layout.gap, way).unwrap_or(layout.gap));
    }
    layout
}
