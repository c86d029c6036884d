//! The tile journey: boards picked from shuffles of the corner that each level leaves unsolved.

use std::collections::HashSet;
use std::fmt::Write;
use std::ops::RangeInclusive;

use sidle_rules::tiles::{Board, Push};
use sidle_rules::{Counts, Direction, Metric};
use sidle_search::tiles::coach::{Method, teach};
use sidle_search::tiles::{Solver, deal};

use crate::{Outcome, spread};

/// The shuffles that each run chooses from.
const SHUFFLES: u64 = 300;

/// Boards this near to solved are all listed too, since a shuffle is seldom one of them.
const NEAR: u32 = 12;

/// Levels of one kind. Sizes are width by height.
struct Run {
    size: (usize, usize),
    /// The bottom right corner that is mixed up.
    mixed: (usize, usize),
    pars: RangeInclusive<u32>,
    levels: u32,
    lesson: Option<&'static str>,
}

#[rustfmt::skip]
const CHAPTERS: [(&str, &[Run]); 4] = [
    ("five-tiles", &[
        Run { size: (3, 2), mixed: (3, 2), pars: 2..=3,     levels: 3, lesson: None },
        Run { size: (3, 2), mixed: (2, 2), pars: 4..=5,     levels: 2, lesson: Some("loop") },
        Run { size: (3, 2), mixed: (3, 2), pars: 5..=9,     levels: 5, lesson: None },
    ]),
    ("eight-tiles", &[
        Run { size: (3, 3), mixed: (3, 3), pars: 4..=8,     levels: 4, lesson: Some("one-tile") },
        Run { size: (3, 3), mixed: (3, 3), pars: 10..=18,   levels: 6, lesson: Some("last-two") },
    ]),
    ("the-last-corner", &[
        Run { size: (4, 4), mixed: (3, 2), pars: 6..=14,    levels: 3, lesson: Some("shrinking") },
        Run { size: (4, 4), mixed: (3, 3), pars: 18..=42,   levels: 7, lesson: None },
    ]),
    ("fifteen-tiles", &[
        Run { size: (4, 4), mixed: (4, 3), pars: 44..=72,   levels: 5, lesson: Some("left-column") },
        Run { size: (4, 4), mixed: (4, 4), pars: 84..=124,  levels: 5, lesson: None },
    ]),
];

pub(crate) fn file(seed: u32) -> Outcome<String> {
    let (mut text, mut taken, solver) = (String::new(), HashSet::new(), Solver::default());
    for (name, runs) in CHAPTERS {
        writeln!(text, "# {name}")?;
        for run in runs {
            let mut candidates = Vec::new();
            for corner in corners(run.mixed, seed)? {
                let board = framed(&corner, run.size)?;
                if run.suits(&corner) {
                    candidates.push((par(&board, &solver)?, board));
                }
            }
            for place in 0..run.levels {
                let wanted = spread(&run.pars, place, run.levels);
                let fresh = candidates
                    .iter()
                    .filter(|(_, board)| !taken.contains(board));
                let best =
                    fresh.min_by_key(|(par, board)| (par.abs_diff(wanted), board.tiles_at_home()));
                let &(par, board) =
                    best.ok_or_else(|| format!("Too few boards fit \"{name}\"."))?;
                taken.insert(board);
                let lesson = run
                    .lesson
                    .filter(|_| place == 0)
                    .map(|name| format!(" | {name}"));
                writeln!(text, "{par} | {board}{}", lesson.unwrap_or_default())?;
            }
        }
    }
    Ok(text)
}

impl Run {
    /// Whether the corner is mixed up to its top left tile, and needs the run's lesson.
    fn suits(&self, corner: &Board) -> bool {
        let row_end = corner.width() as u8;
        match self.lesson {
            Some("last-two") => !corner.is_home(row_end - 1) && !corner.is_home(row_end),
            _ => *self.pars.start() < 4 || !corner.is_home(1),
        }
    }
}

fn corners((width, height): (usize, usize), seed: u32) -> Outcome<Vec<Board>> {
    let seeds = (0..SHUFFLES).map(|number| u64::from(seed) << 32 | number);
    let mut boards: Vec<Board> = seeds
        .map(|seed| deal(width, height, seed))
        .collect::<Result<_, _>>()?;
    let mut layer = vec![Board::solved(width, height)?];
    let mut seen: HashSet<Board> = layer.iter().copied().collect();
    for _ in 0..if width * height <= 9 { NEAR } else { 0 } {
        let steps = Direction::ALL.map(|direction| Push {
            direction,
            tiles: 1,
        });
        let nexts = layer
            .iter()
            .flat_map(|board| steps.map(|step| board.after(step)));
        layer = nexts.flatten().filter(|&next| seen.insert(next)).collect();
        boards.extend(&layer);
    }
    Ok(boards)
}

/// A board that is solved but for its bottom right corner, which is mixed up like `corner`.
fn framed(corner: &Board, (width, height): (usize, usize)) -> Outcome<Board> {
    let (left, top) = (width - corner.width(), height - corner.height());
    let square =
        |inner: usize| (top + inner / corner.width()) * width + left + inner % corner.width();
    let mut tiles = Board::solved(width, height)?.tiles().to_vec();
    for (inner, &tile) in corner.tiles().iter().enumerate() {
        let home = usize::from(tile).checked_sub(1).map(square);
        tiles[square(inner)] = home.map_or(0, |home| home as u8 + 1);
    }
    Ok(Board::new(width, height, &tiles)?)
}

fn par(board: &Board, solver: &Solver) -> Outcome<u32> {
    let pushes = if board.tiles().len() <= 9 {
        solver.quick(board, Metric::Cells)?.pushes()
    } else {
        let legs = teach(board, Method::Frame, &())?;
        legs.into_iter().flat_map(|leg| leg.pushes).collect()
    };
    Ok(Counts::of(&pushes).cells)
}
