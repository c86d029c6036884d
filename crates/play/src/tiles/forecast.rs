//! What the first move of a route does, and what the route does next.

use sidle_protocol::rules::tiles::Board;
use sidle_protocol::rules::{Counts, Metric, Move, Position};

pub(crate) struct Forecast {
    pub(crate) gain: Gain,
    /// The tiles that have that gain.
    pub(crate) tiles: Vec<u8>,
    /// After how many moves which tile is the first to stay home, if that is still to come.
    pub(crate) settles: Option<(u32, u8)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gain {
    Home,
    Nearer,
    Farther,
}

impl Forecast {
    pub(crate) fn of(board: &Board, route: &[Move], metric: Metric) -> Option<Self> {
        let trail: Vec<Board> = (Position::Tiles(*board).trail(route))
            .filter_map(|position| match position {
                Position::Tiles(board) => Some(board),
                Position::Jam(_) => None,
            })
            .collect();
        let next = trail.get(1)?;
        let all = || 1..board.tiles().len() as u8;
        let gain_of = |tile: u8| match (distance_home(board, tile), distance_home(next, tile)) {
            (before, after) if before == after => None,
            (_, 0) => Some(Gain::Home),
            (before, after) if after < before => Some(Gain::Nearer),
            _ => Some(Gain::Farther),
        };
        let with = |gain: Gain| all().filter(move |&tile| gain_of(tile) == Some(gain));
        let gain = [Gain::Home, Gain::Nearer, Gain::Farther]
            .into_iter()
            .find(|&gain| with(gain).next().is_some())?;
        let settles = |tile: u8| Some((trail.iter().rposition(|it| !it.is_home(tile))? + 1, tile));
        Some(Self {
            gain,
            tiles: with(gain).collect(),
            settles: (all().filter_map(settles).min())
                .filter(|&(slides, _)| slides > 1)
                .map(|(slides, tile)| {
                    (
                        Counts::of(&route[..slides.min(route.len())]).get(metric),
                        tile,
                    )
                }),
        })
    }
}

fn distance_home(board: &Board, tile: u8) -> usize {
    let square = board.square_of(tile).unwrap_or_default();
    let (home, width) = (board.home_of(tile).unwrap_or(square), board.width());
    (square / width).abs_diff(home / width) + (square % width).abs_diff(home % width)
}
