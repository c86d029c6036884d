//! A lower bound on the moves between two positions of any frame, kept up step by step.
//!
//! It is each tile's distance from its target, plus two for each tile that must leave its own row
//! or column to let the others there pass (a linear conflict).

use sidle_rules::Metric;
use sidle_rules::tiles::Board;

use super::grid::{BY_BYTE, Grid, Layout};

/// The fewest vertical and the fewest horizontal cells still needed.
#[derive(Clone, Copy, Default)]
pub(super) struct Bound([u16; 2]);

impl Bound {
    pub(super) fn cells(self) -> u32 {
        u32::from(self.0[0] + self.0[1])
    }
}

/// Pairs are for rows, then for columns.
pub(super) struct Estimator {
    pub grid: Grid,
    pub metric: Metric,
    /// By square.
    places: [[u8; 2]; BY_BYTE],
    /// By tile. The gap's is in no line.
    homes: [[u8; 2]; BY_BYTE],
}

impl Estimator {
    pub(super) fn to_goal(board: &Board, metric: Metric) -> Self {
        let grid = Grid::of(board);
        Self::toward(&grid.solved(), grid, metric)
    }

    pub(super) fn toward(target: &Layout, grid: Grid, metric: Metric) -> Self {
        let (mut places, mut homes) = ([[0; 2]; BY_BYTE], [[0; 2]; BY_BYTE]);
        for (square, &tile) in target.tiles[..grid.area()].iter().enumerate() {
            places[square] = [(square / grid.width) as u8, (square % grid.width) as u8];
            homes[usize::from(tile)] = places[square];
        }
        homes[0] = [u8::MAX, u8::MAX];
        Self {
            grid,
            metric,
            places,
            homes,
        }
    }

    pub(super) fn bound(&self, tiles: &[u8]) -> Bound {
        Bound([0, 1].map(|axis| {
            let mut cells = 0;
            for line in 0..[self.grid.height, self.grid.width][axis] as u8 {
                let mut rise = Rise::default();
                for tile in self.line(tiles, axis, line).filter(|&tile| tile != 0) {
                    let away = self.homes[usize::from(tile)][axis].abs_diff(line);
                    cells += u16::from(away) + 2 * u16::from(away == 0);
                    rise.add(self.bit(tile, axis, line));
                }
                cells -= 2 * rise.0.count_ones() as u16;
            }
            cells
        }))
    }

    /// The bound once the tile on `from` has moved into the `gap`.
    #[inline(always)]
    pub(super) fn after(&self, mut bound: Bound, tiles: &[u8], from: u8, gap: u8) -> Bound {
        let (tile, old, new) = (
            tiles[usize::from(from)],
            self.places[usize::from(from)],
            self.places[usize::from(gap)],
        );
        let axis = usize::from(old[0] == new[0]);
        let home = self.homes[usize::from(tile)][axis];
        let (before, after) = (home.abs_diff(old[axis]), home.abs_diff(new[axis]));
        let mut is_nearer = after < before;
        if before + after == 1 {
            is_nearer ^= self.is_in_conflict(tiles, tile, axis, old[1 - axis]);
        }
        bound.0[axis] = bound.0[axis] + 1 - 2 * u16::from(is_nearer);
        bound
    }

    /// The cells from `square` to the target of `tile`.
    #[inline]
    pub(super) fn way_home(&self, tile: u8, square: u8) -> u8 {
        let (home, at) = (
            self.homes[usize::from(tile)],
            self.places[usize::from(square)],
        );
        home[0].abs_diff(at[0]) + home[1].abs_diff(at[1])
    }

    /// No route to the target is shorter than this. It is 0 only at the target.
    #[inline]
    pub(super) fn fewest(&self, bound: Bound) -> u32 {
        match self.metric {
            Metric::Cells => bound.cells(),
            Metric::Slides => {
                let vertical = u32::from(bound.0[0]).div_ceil(self.grid.height as u32 - 1);
                let horizontal = u32::from(bound.0[1]).div_ceil(self.grid.width as u32 - 1);
                // A shortest route takes the two kinds of slide in turn.
                2 * vertical.max(horizontal) - u32::from(vertical != horizontal)
            }
        }
    }

    /// Whether `tile`, at this `place` along its own line, leaves the line's longest rise as it is.
    #[inline(never)]
    fn is_in_conflict(&self, tiles: &[u8], tile: u8, axis: usize, place: u8) -> bool {
        let line = self.homes[usize::from(tile)][axis];
        let own = self.bit(tile, axis, line);
        let (mut with, mut without) = (Rise::default(), Rise::default());
        for (along, other) in (0..).zip(self.line(tiles, axis, line)) {
            let bit = self.bit(other, axis, line);
            with.add(if along == place { own } else { bit });
            without.add(if along == place { 0 } else { bit });
        }
        // The two differ in length by one at most.
        (with.0 ^ without.0).count_ones() % 2 == 0
    }

    #[inline]
    fn line(&self, tiles: &[u8], axis: usize, line: u8) -> impl Iterator<Item = u8> {
        let Grid { width, height, .. } = self.grid;
        let (first, stride, count) = match axis {
            0 => (usize::from(line) * width, 1, width),
            _ => (usize::from(line), width, height),
        };
        (0..count).map(move |along| tiles[first + along * stride])
    }

    /// The tile's place along `line` as a bit, if it belongs there.
    #[inline]
    fn bit(&self, tile: u8, axis: usize, line: u8) -> u32 {
        let home = self.homes[usize::from(tile)];
        u32::from(home[axis] == line).wrapping_shl(home[1 - axis].into())
    }
}

/// The longest rising run among some places, by patience sorting: a bit for each pile's top.
#[derive(Default)]
struct Rise(u32);

impl Rise {
    #[inline]
    fn add(&mut self, bit: u32) {
        let higher = self.0 & bit.wrapping_neg();
        self.0 = self.0 ^ (higher & higher.wrapping_neg()) | bit;
    }
}
