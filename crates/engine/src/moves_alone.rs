//! Tile moves without a board, which are a scramble or a solution.

use sidle_protocol::reading::{Found, MovesAlone, Reading};
use sidle_protocol::rules::tiles::{Board, Goal};
use sidle_protocol::{Fault, Link, TILE_SIZES, TileKind, invalid};
use sidle_reading::{Played, read_scramble, read_solution};

/// One letter is more likely the start of something else that is being typed.
const FEWEST_MOVES: usize = 2;

/// `None` if the text is not such moves.
pub(crate) fn read(
    text: &str,
    size: Option<TileKind>,
    goal: Result<Goal, Fault>,
) -> Option<Reading> {
    let fault = match goal.map(|goal| toward(text, size, goal)) {
        Ok(Some(reading)) => return Some(reading),
        Ok(None) => invalid!("reading-off-goal"),
        Err(fault) => fault,
    };
    // The board stays in view, so that another goal can be chosen.
    let mut reading = toward(text, size, Goal::Last)?;
    if let Found::Link(Link::Board(board)) = reading.found {
        (reading.found, reading.moves) = (Found::Fault(fault, Some(board)), None);
    }
    Some(reading)
}

fn toward(text: &str, size: Option<TileKind>, goal: Goal) -> Option<Reading> {
    let solved = |size: TileKind| {
        let board = Board::solved(size.width(), size.height()).ok()?;
        Some(board.toward(&goal).ok()?.finished())
    };
    let size = size.or_else(|| TileKind::named_in(text));
    let scrambles = fits(size, |size| read_scramble(solved(size)?, text, None).ok());
    let solutions = fits(size, |size| read_solution(solved(size)?, text));
    let is_scramble = !scrambles.is_empty();
    let offered = if is_scramble { &scrambles } else { &solutions };
    let (_, played) = offered.first()?;
    let board = match is_scramble {
        true => played.start.after_all(&played.moves)?,
        false => played.start.clone(),
    };
    let mut sizes = Vec::from_iter(offered.iter().map(|it| it.0));
    sizes.sort_by_key(|it| (it.width() * it.height(), it.width()));
    Some(Reading {
        found: Found::Link(Link::Board(board)),
        count: 1,
        line: 1,
        notes: played.notes.iter().map(|it| it.text.clone()).collect(),
        number: None,
        cars: Vec::new(),
        may_be_pair: false,
        moves: Some(MovesAlone {
            is_scramble,
            sizes,
            solution: (solutions.into_iter().next()).map(|(_, it)| (it.start, it.moves)),
        }),
    })
}

/// The frames worth offering, with the likeliest first: the chosen one, the smallest if the moves
/// are enough to shuffle it, and then the squares.
fn fits(
    chosen: Option<TileKind>,
    read: impl Fn(TileKind) -> Option<Played>,
) -> Vec<(TileKind, Played)> {
    let read = |size| {
        Some((
            size,
            read(size).filter(|it| it.moves.len() >= FEWEST_MOVES)?,
        ))
    };
    let area = |size: &TileKind| size.width() * size.height();
    let mut sizes = Vec::from_iter(TileKind::full_shuffles());
    sizes.sort_by_key(area);
    let Some((smallest, played)) = sizes.into_iter().find_map(read) else {
        return Vec::new();
    };
    let side = smallest.width().max(smallest.height());
    let squares = side.max(*TILE_SIZES.start())..=side.max(*TILE_SIZES.end());
    let shuffled = (played.moves.len() >= area(&smallest)).then_some(smallest);
    let squares = squares.map(|side| TileKind::square(side as u8));
    let mut found: Vec<(TileKind, Played)> = Vec::new();
    for size in chosen
        .into_iter()
        .chain(shuffled)
        .chain(squares)
        .chain([smallest])
    {
        if found.iter().all(|it| it.0 != size) {
            found.extend(read(size));
        }
    }
    found
}
