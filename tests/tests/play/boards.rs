//! Boards and moves that several topics use.

use sidle_play::board::{Face, PieceView};
use sidle_protocol::TileKind;
use sidle_protocol::rules::jam::Livery;

use crate::prelude::*;

pub(crate) const TILES: &str = "sidle://tiles?size=3&seed=7";
pub(crate) const BIG_TILES: &str = "sidle://tiles?size=4&seed=7";
pub(crate) const JAM: &str = "sidle://jam?size=6&level=easy&seed=7";
pub(crate) const CHALLENGE: &str = "sidle://challenge";
/// Purple (D) blocks yellow (C), which blocks green (B), which blocks the lane: `D-1 C+2 B+2 A-4`.
pub(crate) const CHAIN: &str = "oooooC/oBBBoC/oooooo/ooooDD/ooAooo/ooAooo:top";

pub(crate) const DAY_MS: u64 = 86_400_000;

// Places in the catalogue of lessons.
pub(crate) const WHOLE: usize = 5;
pub(crate) const PARITY: usize = 8;
pub(crate) const BACKWARDS: usize = 9;
pub(crate) const COUNTING: usize = 11;

pub(crate) fn jam_link(size: u8, level: &str, seed: u64) -> String {
    format!("sidle://jam?size={size}&level={level}&seed={seed}")
}

pub(crate) fn tiles_link(size: u8, seed: u64) -> String {
    format!("sidle://tiles?size={size}&seed={seed}")
}

pub(crate) fn legal_moves(position: &Position) -> Vec<Move> {
    match position {
        Position::Tiles(board) => (0..board.tiles().len())
            .filter_map(|square| Some(board.push_from(square)?.into()))
            .collect(),
        Position::Jam(lot) => lot.slides().map(Move::from).collect(),
    }
}

/// The legal moves that leave the game going on.
pub(crate) fn idle_moves(position: &Position) -> Vec<Move> {
    let mut moves = legal_moves(position);
    moves.retain(|&step| !position.after(step).unwrap().is_won());
    moves
}

/// Makes some move that does not win.
pub(crate) fn dawdle(sidle: &mut Headless) -> Move {
    let step = idle_moves(&sidle.position())[0];
    sidle.make(step);
    step
}

/// Makes a move and then its reverse, which wastes two slides.
pub(crate) fn go_there_and_back(sidle: &mut Headless) -> Move {
    let step = dawdle(sidle);
    sidle.make(step.reversed());
    step
}

/// Spends moves by rocking one piece a square, which an even number leaves where it stood.
pub(crate) fn waste(sidle: &mut Headless, moves: u32) {
    let mut idle = idle_moves(&sidle.position()).into_iter();
    let mut step = idle.find(|step| step.cost(Metric::Cells) == 1).unwrap();
    for _ in 0..moves {
        sidle.make(step);
        step = step.reversed();
    }
}

/// Wins by a shortest route, with a pause after its first move.
pub(crate) fn win_in(sidle: &mut Headless, seconds: u64) {
    let route = shortest(&sidle.position(), Metric::Cells);
    sidle.make(route[0]);
    sidle.skip(seconds * 1000);
    sidle.make_all(&route[1..]);
}

pub(crate) fn livery(piece: &PieceView) -> Livery {
    match piece.face {
        Face::Vehicle { livery, .. } => livery,
        Face::Tile { .. } => panic!("a tile has no livery"),
    }
}

/// With one move made.
pub(crate) fn begun(link: &str) -> Headless {
    let mut sidle = Headless::open(link);
    dawdle(&mut sidle);
    sidle
}

pub(crate) fn won(link: &str) -> Headless {
    let mut sidle = Headless::open(link);
    sidle.win(sidle.position().usual_metric());
    sidle
}

pub(crate) const fn drill(part: Part) -> Place {
    Place::Drill(Practice::Fresh(4, Method::Frame, part))
}

pub(crate) fn route_by(position: &Position, method: Method) -> Vec<Move> {
    let route = puzzles().route(position, method, Metric::Cells);
    route.unwrap().moves()
}

pub(crate) const HIDE: Event = Event::System(System::Signal(Signal::Hidden));
pub(crate) const SHOW: Event = Event::System(System::Signal(Signal::Shown));
pub(crate) const CLOSE: Event = Event::System(System::Signal(Signal::Closing));
pub(crate) const METHODS: [Method; 3] = [Method::Frame, Method::Strips, Method::Best];
/// The keys that only ask.
pub(crate) const QUESTIONS: [Key; 5] = [
    Key::Explore,
    Key::ReadRow,
    Key::ReadColumn,
    Key::Blockers,
    Key::Status,
];

/// With its calls held.
pub(crate) fn held(link: &str) -> Headless {
    let mut sidle = Headless::open(link);
    sidle.hold_calls();
    sidle
}

pub(crate) fn hinting(link: &str, method: Method) -> Headless {
    let mut sidle = Headless::open(link);
    sidle.change_settings(|settings| settings.hint_method = method);
    sidle
}

pub(crate) fn on_level(game: Game, level: u16) -> Headless {
    let mut sidle = Headless::welcome();
    sidle.send(Pick::Level(game, level));
    sidle
}

/// The best time on a 3x3.
pub(crate) fn best_seconds(sidle: &Headless) -> Option<u32> {
    Some(sidle.stored_best(BestKind::Time(TileKind::square(3)))? / 1000)
}
