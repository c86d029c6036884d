//! Reads a list of moves, in letters, words, arrows or the numbers of the tiles.
//!
//! The front end links this part of the reader, so it uses no `pattern!`, whose engine is large.

mod jam;
mod list;
mod names;
mod played;
mod tiles;
mod tokens;

use sidle_protocol::rules::Position;
use sidle_protocol::rules::tiles::Board;

use crate::{Letters, Refusal};
use list::List;
pub use played::{Played, Travel};
pub use tiles::Aim;
pub(crate) use tokens::looks_like_moves;

/// The most bytes that a list of moves may have: as many as a whole save, so any saved solve fits.
pub const LONGEST_MOVES: usize = 128 << 20;

/// Reads moves to be played from `start`. The fault names the first that is unreadable or illegal.
///
/// With no `travel`, letters are the tile's way, unless only the gap's way is legal or only the
/// gap's way solves the board. Pushes of one vehicle in one direction are joined into one slide.
pub fn read_moves(
    start: &Position,
    text: &str,
    travel: Option<Travel>,
    letters: &Letters,
) -> Result<Played, Refusal> {
    read_moves_toward(start, text, travel, letters, Aim::OwnGoal)
}

/// Moves that lead away from `solved`, and may pass through it again.
pub fn read_scramble(solved: Board, text: &str, travel: Option<Travel>) -> Result<Played, Refusal> {
    let start = Position::Tiles(solved);
    read_moves_toward(&start, text, travel, &Letters::default(), Aim::Anywhere)
}

/// Moves that end on `solved`, with the board that they must have started from.
pub fn read_solution(solved: Board, text: &str) -> Option<Played> {
    let list = List::new(text, &[]).ok()?;
    let mut tokens = tokens::Tokens::new(&list.text).without_dashes();
    let pushes = std::iter::from_fn(|| Some(tiles::by_way(tokens.next()?, &mut tokens, 0).ok()));
    let pushes: Vec<_> = pushes.collect::<Option<_>>()?;
    [Travel::Tile, Travel::Gap].into_iter().find_map(|travel| {
        let back = (pushes.iter().rev()).map(|it| travel.written(it.reversed().into()));
        let start = Position::Tiles(solved).after_all(&Vec::from_iter(back))?;
        let played = read_moves(&start, text, None, &Letters::default()).ok()?;
        start.after_all(&played.moves)?.is_won().then_some(played)
    })
}

/// As [`read_moves`], with a say in where they may end.
pub fn read_moves_toward(
    start: &Position,
    text: &str,
    travel: Option<Travel>,
    letters: &Letters,
    aim: Aim,
) -> Result<Played, Refusal> {
    if text.len() > LONGEST_MOVES {
        return Err(refusal!("reading-long-moves"));
    }
    let names = match start {
        Position::Tiles(_) => Vec::new(),
        Position::Jam(lot) => names::of(lot, letters),
    };
    let read = |text: &str| {
        let list = List::new(text, &names)?;
        let mut played = match start {
            Position::Tiles(board) => tiles::read(board, &list, travel, aim)?,
            Position::Jam(lot) => jam::read(lot, &list.text, letters)?,
        };
        played.notes.extend(list.notes);
        Ok(played)
    };
    match read(without_joining_arrows(text).as_deref().unwrap_or(text)) {
        Err(Refusal::NoMoves) if start.is_won() && aim != Aim::Anywhere => read(""),
        Err(fault) => (without_indices(text).and_then(|it| read(&it).ok())).ok_or(fault),
        played => played,
    }
}

/// A table whose first column counts its rows, perhaps under a header.
fn without_indices(text: &str) -> Option<String> {
    let rows = text.lines().map(str::trim).filter(|row| !row.is_empty());
    let rows = rows.skip_while(|row| !row.starts_with('1'));
    let moves = (1..).zip(rows).map(|(index, row): (usize, &str)| {
        let (first, rest) = row.split_once([' ', ',', ';', '\t'])?;
        (first.parse() == Ok(index)).then_some(rest)
    });
    let moves: Vec<&str> = moves.collect::<Option<_>>()?;
    (moves.len() > 1).then(|| moves.join("\n"))
}

/// As in `U → L → L`, where the arrows are no moves.
fn without_joining_arrows(text: &str) -> Option<String> {
    let is_move =
        |part: &str| part.contains(char::is_alphanumeric) && !part.contains(['←', '↑', '↓']);
    (text.contains('→') && text.split('→').all(is_move)).then(|| text.replace('→', " "))
}
