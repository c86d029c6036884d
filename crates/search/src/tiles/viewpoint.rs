//! Any goal, seen as one of the few that the tables are built for.
//!
//! Mirroring a frame and renumbering its tiles changes no distance. That makes every goal the
//! usual one, but for its gap, which may be anywhere in the bottom right quarter.

use sidle_rules::Direction;
use sidle_rules::tiles::{Board, Goal, Push};

use super::grid::Grid;
use super::route::Route;
use crate::Failure;

pub(super) struct Viewpoint {
    /// The board as the searches see it.
    pub board: Board,
    pub is_upside_down: bool,
    pub is_mirrored: bool,
    /// The player's number for each tile.
    numbers: Vec<u8>,
}

impl Viewpoint {
    pub(super) fn of(board: &Board) -> Result<Self, Failure> {
        let gap = board.finished().gap();
        let (width, height) = (board.width(), board.height());
        Self::turned(
            board,
            2 * (gap / width) + 1 < height,
            2 * (gap % width) + 1 < width,
        )
    }

    /// Toward the goal with its gap walked into the corner, where the human methods end.
    pub(super) fn cornered(&self) -> Result<Self, Failure> {
        let mut goal = self.board.finished();
        for direction in [Direction::Left, Direction::Up] {
            while let Some(next) = goal.after(Push {
                direction,
                tiles: 1,
            }) {
                goal = next;
            }
        }
        let board = self.board.toward(&Goal::Board(goal));
        let inner = Self::turned(&board.map_err(|_| Failure::Unsolvable)?, false, false)?;
        Ok(Self {
            board: inner.board,
            numbers: inner
                .numbers
                .iter()
                .map(|&tile| self.number(tile.into()))
                .collect(),
            ..*self
        })
    }

    fn turned(board: &Board, is_upside_down: bool, is_mirrored: bool) -> Result<Self, Failure> {
        let (width, height) = (board.width(), board.height());
        let flip =
            |place: usize, count: usize, flips: bool| if flips { count - 1 - place } else { place };
        let turn = |board: &Board| -> Vec<u8> {
            let source = |square: usize| {
                flip(square / width, height, is_upside_down) * width
                    + flip(square % width, width, is_mirrored)
            };
            (0..width * height)
                .map(|square| board.tiles()[source(square)])
                .collect()
        };
        let goal = turn(&board.finished());
        let gap = goal.iter().position(|&tile| tile == 0).unwrap_or_default();
        let solved = Grid::new(width, height).with_gap_home(gap).solved();
        let (mut numbers, mut renumbered) = (vec![0; goal.len()], vec![0; goal.len()]);
        for (&number, &tile) in goal.iter().zip(&solved.tiles) {
            numbers[usize::from(tile)] = number;
            renumbered[usize::from(number)] = tile;
        }
        let renumber = |tiles: Vec<u8>| {
            let tiles: Vec<u8> = tiles
                .iter()
                .map(|&it| renumbered[usize::from(it)])
                .collect();
            Board::new(width, height, &tiles)
        };
        let board = renumber(turn(board))
            .and_then(|board| board.toward(&Goal::Board(renumber(goal)?)))
            .ok()
            .filter(Board::is_solvable);
        Ok(Self {
            board: board.ok_or(Failure::Unsolvable)?,
            is_upside_down,
            is_mirrored,
            numbers,
        })
    }

    pub(super) fn number(&self, tile: usize) -> u8 {
        self.numbers[tile]
    }

    /// A push of the player's as the searches see it, or the other way round.
    pub(super) fn push(&self, push: Push) -> Push {
        let flips = match push.direction {
            Direction::Up | Direction::Down => self.is_upside_down,
            Direction::Left | Direction::Right => self.is_mirrored,
        };
        if flips { push.reversed() } else { push }
    }

    pub(super) fn pushes(&self, pushes: &[Push]) -> Vec<Push> {
        pushes.iter().map(|&push| self.push(push)).collect()
    }

    pub(super) fn route(&self, mut route: Route) -> Route {
        for stage in &mut route.stages {
            stage.pushes = self.pushes(&stage.pushes);
        }
        route
    }
}

/// For what knows only the usual goal.
pub(super) fn check(board: &Board) -> Result<(), Failure> {
    let fits = board.goal() == Goal::Last && board.is_solvable();
    fits.then_some(()).ok_or(Failure::Unsolvable)
}
