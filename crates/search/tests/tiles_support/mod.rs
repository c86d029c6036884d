//! Boards and plain searches for the tile tests. They use only the rules, never the solvers.

// Each test program uses its own share of these.
#![allow(dead_code)]

use std::collections::{HashMap, VecDeque};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sidle_rules::tiles::{Board, Push};
use sidle_rules::{Counts, Direction, Metric};
use sidle_search::Watch;
use sidle_search::tiles::{Route, Solver};

pub(crate) static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::default);

pub(crate) const METRICS: [Metric; 2] = [Metric::Cells, Metric::Slides];

pub(crate) fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// Every small one, and a few long ones. `tiles_big.rs` has the largest.
pub(crate) fn rectangles() -> impl Iterator<Item = (usize, usize)> {
    let small = (2..=5).flat_map(|width| (2..=5).map(move |height| (width, height)));
    small.chain([(2, 10), (10, 2), (3, 7), (6, 4)])
}

pub(crate) fn after(start: &Board, pushes: &[Push]) -> Board {
    let play = |board: Board, &push| board.after(push).expect("a legal push");
    pushes.iter().fold(*start, play)
}

pub(crate) fn length(pushes: &[Push], metric: Metric) -> u32 {
    Counts::of(pushes).get(metric)
}

/// Checks that `route` solves `start`.
pub(crate) fn solving_length(start: &Board, route: &Route, metric: Metric) -> u32 {
    assert!(after(start, &route.pushes()).is_solved(), "{start}");
    length(&route.pushes(), metric)
}

pub(crate) fn single_steps(pushes: &[Push]) -> Vec<Push> {
    let split = |&push: &Push| vec![Push { tiles: 1, ..push }; push.tiles.into()];
    pushes.iter().flat_map(split).collect()
}

pub(crate) fn moves(board: &Board, metric: Metric) -> Vec<(Push, Board)> {
    let most = if metric == Metric::Cells { 1 } else { 9 };
    Direction::ALL
        .into_iter()
        .flat_map(|direction| (1..=most).map(move |tiles| Push { direction, tiles }))
        .filter_map(|push| Some((push, board.after(push)?)))
        .collect()
}

/// Random moves that never go straight back.
pub(crate) fn wander(start: &Board, count: usize, metric: Metric, seed: u64) -> Vec<Push> {
    let mut source = ChaCha8Rng::seed_from_u64(seed);
    let mut board = *start;
    let mut pushes: Vec<Push> = Vec::new();
    while pushes.len() < count {
        let moves = moves(&board, metric);
        let (push, next) = moves[source.next_u32() as usize % moves.len()];
        if pushes.last().map(|last| last.direction.opposite()) != Some(push.direction) {
            pushes.push(push);
            board = next;
        }
    }
    pushes
}

pub(crate) fn scrambled(width: usize, height: usize, cells: usize, seed: u64) -> Board {
    let solved = Board::solved(width, height).unwrap();
    after(&solved, &wander(&solved, cells, Metric::Cells, seed))
}

/// Breadth-first search from the goal, as far as `limit` moves.
pub(crate) fn distances(
    width: usize,
    height: usize,
    metric: Metric,
    limit: u32,
) -> HashMap<Board, u32> {
    let solved = Board::solved(width, height).unwrap();
    let mut known = HashMap::from([(solved, 0)]);
    let mut queue = VecDeque::from([(solved, 0)]);
    while let Some((board, distance)) = queue.pop_front().filter(|next| next.1 < limit) {
        for (_, next) in moves(&board, metric) {
            known.entry(next).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    known
}

/// Plain IDA* with Manhattan distance.
pub(crate) fn fewest_cells(start: &Board) -> u32 {
    fn manhattan(board: &Board) -> usize {
        let width = board.width();
        let away = |(square, &tile): (usize, &u8)| {
            let home = usize::from(tile).checked_sub(1).unwrap_or(square);
            (home / width).abs_diff(square / width) + (home % width).abs_diff(square % width)
        };
        board.tiles().iter().enumerate().map(away).sum()
    }
    fn within(board: &Board, last_gap: usize, cells: usize) -> bool {
        let onward = |direction| {
            let next = board.after(Push {
                direction,
                tiles: 1,
            });
            next.is_some_and(|next| next.gap() != last_gap && within(&next, board.gap(), cells - 1))
        };
        match manhattan(board) {
            0 => true,
            bound => bound <= cells && Direction::ALL.into_iter().any(onward),
        }
    }
    let mut lengths = (manhattan(start)..).step_by(2);
    let found = lengths.find(|&cells| within(start, start.gap(), cells));
    found.unwrap() as u32
}

/// Lets a search carry on a number of times, and counts how often it asked.
pub(crate) struct StopAfter {
    allowed: u64,
    asked: AtomicU64,
}

impl StopAfter {
    pub(crate) fn new(allowed: u64) -> Self {
        Self {
            allowed,
            asked: AtomicU64::new(0),
        }
    }

    pub(crate) fn asked(&self) -> u64 {
        self.asked.load(Ordering::Relaxed)
    }
}

impl Watch for StopAfter {
    fn carry_on(&self, _positions: u64) -> bool {
        self.asked.fetch_add(1, Ordering::Relaxed) < self.allowed
    }
}
