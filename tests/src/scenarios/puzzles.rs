//! The puzzles that the tests play, and routes through them from the solvers.

use sidle_protocol::saved::{KeptGame, State};
use sidle_protocol::{Deal, Game, Link, journey};
use sidle_rules::jam::{Level, Lot, Slide};
use sidle_rules::tiles::Push;
use sidle_rules::{Direction, Metric, Move, Position};
use sidle_search::{jam, tiles};

use crate::page::{Page, Sidle};
use crate::window::{App, Launch};

/// It needs 80 moves. The proof takes many seconds, so a search is still running when a test acts.
pub const HARDEST_4X4: &str = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

pub struct Puzzle {
    pub link: String,
    pub start: Position,
}

impl Puzzle {
    pub fn tiles(size: u8, seed: u64) -> Self {
        let board = tiles::deal(size.into(), size.into(), seed).expect("a size that is dealt");
        Self {
            link: Link::Dealt(Deal::square(size), seed).to_string(),
            start: Position::Tiles(board),
        }
    }

    /// An easy 6x6 level.
    pub fn jam(seed: u64) -> Self {
        Self::jam_at(Level::Easy, seed)
    }

    pub fn jam_at(level: Level, seed: u64) -> Self {
        let size = 6;
        let deal = jam::generate(size.into(), level, seed, &()).expect("a size that is dealt");
        Self {
            link: Link::Dealt(Deal::Jam { size, level }, seed).to_string(),
            start: Position::Jam(deal.lot),
        }
    }

    pub fn level(game: Game, level: u16) -> Self {
        let puzzle = journey::entry(game, level).expect("a level").puzzle;
        Self {
            link: puzzle.link.to_string(),
            start: puzzle.start,
        }
    }

    pub fn pasted(board: &str) -> Self {
        let start = position(board);
        Self {
            link: Link::Board(start.clone()).to_string(),
            start,
        }
    }

    /// Starts the app on this puzzle.
    #[track_caller]
    pub fn launch(&self) -> App {
        let app = App::with_link(&self.link);
        app.wait_for_board(&self.start);
        app
    }

    /// Starts the app on a save in which these tiles have had `moves` played.
    pub fn resume_after(&self, moves: &[Move]) -> App {
        let mut saved = State::default();
        let mut game = KeptGame::new(sidle_protocol::Puzzle {
            link: Link::Board(self.start.clone()),
            start: self.start.clone(),
            fewest: None,
        });
        (game.moves, game.elapsed_ms) = (moves.to_vec(), Some(0));
        saved.games.tiles = Some(game);
        let bytes = serde_json::to_vec(&saved.to_entries()).expect("plain data");
        App::launch(Launch {
            save: Some(&bytes),
            ..Launch::default()
        })
    }

    /// Hands this puzzle to a Sidle that is running.
    #[track_caller]
    pub fn open_in(&self, sidle: &impl Sidle) {
        sidle.open_link(&self.link);
        sidle.wait_for_board(&self.start);
    }

    #[track_caller]
    pub fn win_in(&self, page: &Page) {
        page.play(&self.start, &self.solution());
        page.wait_for_win(".message");
    }

    pub fn lot(&self) -> &Lot {
        match &self.start {
            Position::Jam(lot) => lot,
            Position::Tiles(_) => panic!("these are tiles"),
        }
    }

    pub fn solution(&self) -> Vec<Move> {
        shortest(&self.start, self.start.usual_metric())
    }
}

pub fn position(board: &str) -> Position {
    board.parse().expect("a well-formed board")
}

pub fn challenge_stage(index: usize) -> Position {
    Position::Jam(jam::challenge(index).expect("one of the four stages"))
}

pub fn shortest(start: &Position, metric: Metric) -> Vec<Move> {
    match start {
        Position::Tiles(board) => {
            let route = tiles::Solver::default().best(board, metric, &());
            let pushes = route.expect("a solvable board").pushes();
            pushes.into_iter().map(Move::from).collect()
        }
        Position::Jam(lot) => {
            let slides = jam::solve(lot, metric, &()).expect("a solvable lot");
            slides.into_iter().map(Move::from).collect()
        }
    }
}

/// Every legal move of one cell that does not win.
pub fn single_steps(position: &Position) -> Vec<Move> {
    let push = |direction, tiles| Move::from(Push { direction, tiles });
    let mut steps: Vec<Move> = match position {
        Position::Tiles(_) => Direction::ALL.map(|way| push(way, 1)).into(),
        Position::Jam(lot) => lot
            .slides()
            .filter(|slide: &Slide| slide.by.abs() == 1)
            .map(Move::from)
            .collect(),
    };
    steps.retain(|&step| position.after(step).is_some_and(|next| !next.is_won()));
    steps
}

/// Moves of one cell each, none of which takes back the one before.
pub fn wander(start: &Position, length: usize) -> Vec<Move> {
    let mut position = start.clone();
    let mut moves: Vec<Move> = Vec::new();
    for turn in 0..length {
        let mut steps = single_steps(&position);
        steps.retain(|step| moves.last() != Some(&step.reversed()));
        let step = steps[turn % steps.len()];
        position = position.after(step).expect("a legal move");
        moves.push(step);
    }
    moves
}

/// One piece going to and fro, a cell at a time.
pub fn dither(start: &Position, length: usize) -> Vec<Move> {
    let step = single_steps(start)[0];
    let to_and_fro = [step, step.reversed()].into_iter().cycle();
    to_and_fro.take(length).collect()
}
