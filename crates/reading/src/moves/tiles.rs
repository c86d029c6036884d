//! Tile moves, which may name the tile's way, the gap's way or the tile itself.

use sidle_protocol::rules::tiles::{Board, Goal, Push};
use sidle_protocol::rules::{Move, Position};

use super::list::List;
use super::tokens::{Token, Tokens};
use super::{Flaw, MoveFault, MoveNote, Played, Travel, distance};

/// A list that gets this much further as the gap's way was surely meant so.
const TELLING_LEAD: usize = 3;

/// Where the moves may end.
#[derive(Clone, Copy, PartialEq)]
pub enum Aim {
    OwnGoal,
    /// Where no goal was given, moves that end on a named one are read toward it.
    NamedGoal,
    Anywhere,
}

/// The moves that could be played, where they led, and what stopped them.
struct Walk {
    moves: Vec<Move>,
    end: Board,
    fault: Option<MoveFault>,
}

pub(super) fn read(
    start: &Board,
    list: &List,
    travel: Option<Travel>,
    aim: Aim,
) -> Result<Played, MoveFault> {
    let told = travel.or(list.names_gap.then_some(Travel::Gap));
    let is_open = told.is_none() && !names_tiles(list);
    let solves = |walk: &Walk| walk.fault.is_none() && walk.end.is_solved();
    let toward = |start: &Board| {
        let tile = walk(start, list, told.unwrap_or_default(), aim);
        if !is_open || solves(&tile) {
            return (tile, None);
        }
        let mut gap = walk(start, list, Travel::Gap, aim);
        match (&tile.fault, &gap.fault) {
            (Some(_), None) => (gap, Some(MoveNote::LegalAsGap)),
            (None, None) if solves(&gap) => (gap, Some(MoveNote::SolvesAsGap)),
            (Some(_), Some(_)) if gap.moves.len() >= tile.moves.len() + TELLING_LEAD => {
                gap.fault = gap.fault.map(|fault| MoveFault::AsGap(fault.into()));
                (gap, None)
            }
            _ => (tile, None),
        }
    };
    let (mut start, mut found, mut other) = (*start, toward(start), None);
    if aim == Aim::NamedGoal && start.goal() == Goal::Last && !solves(&found.0) {
        let goals = [Goal::First, Goal::Snail].into_iter();
        let starts = goals.filter_map(|goal| start.toward(&goal).ok());
        let mut walks = starts.map(|start| (start, toward(&start)));
        if let Some(won) = walks.find(|(_, (walk, _))| solves(walk) && !walk.moves.is_empty()) {
            (start, found) = won;
            other = Some(MoveNote::EndsOn(start.goal().into()));
        }
    }
    let (Walk { moves, fault, .. }, note) = found;
    let played = Played {
        start: Position::Tiles(start),
        moves,
        notes: other.into_iter().chain(note).collect(),
    };
    fault.map_or(Ok(played), Err)
}

fn names_tiles(list: &List) -> bool {
    matches!(Tokens::new(&list.text).next(), Some(Token::Number(_)))
}

fn walk(start: &Board, list: &List, travel: Travel, aim: Aim) -> Walk {
    let (mut moves, mut end) = (Vec::new(), *start);
    // The row of a board could pass for a scramble in numbers.
    let is_numbered = names_tiles(list) && aim != Aim::Anywhere;
    let travel = if is_numbered { Travel::Tile } else { travel };
    let mut tokens = Tokens::new(&list.text).without_dashes();
    let mut play = || {
        while let Some(token) = tokens.next() {
            let written = match is_numbered {
                true => by_number(token, &mut tokens, &end)?,
                false => by_way(token, &mut tokens)?,
            };
            if aim != Aim::Anywhere && end.is_solved() {
                return Err(Flaw::TooLate(written.into()));
            }
            let way = written.direction.name();
            let (push, flaw) = match travel {
                Travel::Tile => (written, Flaw::TooFewTiles(written, way)),
                Travel::Gap => (written.reversed(), Flaw::OffTheFrame(written)),
            };
            end = end.after(push).ok_or(flaw)?;
            moves.push(push.into());
        }
        Ok(())
    };
    let flaw = play().err();
    let fault = flaw.map(|flaw| MoveFault::Move(moves.len() + 1, flaw));
    Walk { moves, end, fault }
}

pub(super) fn by_way(first: Token, rest: &mut Tokens) -> Result<Push, Flaw> {
    Ok(Push {
        direction: first.way().ok_or_else(|| Flaw::NotAWay(first.quoted()))?,
        tiles: distance(rest.take_if(Token::number))?,
    })
}

/// The tile that is pushed toward the gap, perhaps followed by its way.
fn by_number(first: Token, rest: &mut Tokens, board: &Board) -> Result<Push, Flaw> {
    let tile = (first.number()).ok_or_else(|| Flaw::NotATile(first.quoted()))?;
    let square = u8::try_from(tile).ok().and_then(|it| board.square_of(it));
    let push = board.push_from(square.filter(|_| tile > 0).ok_or(Flaw::NoTile)?);
    match (push.ok_or(Flaw::OutOfLine(tile))?, rest.take_if(Token::way)) {
        (push, Some(way)) if way != push.direction => Err(Flaw::WrongWay(tile, way.name())),
        (push, _) => Ok(push),
    }
}
