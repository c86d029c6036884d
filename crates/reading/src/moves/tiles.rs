//! Tile moves, which may name the tile's way, the gap's way or the tile itself.

use sidle_protocol::rules::tiles::{Board, Goal, Push};
use sidle_protocol::rules::{Move, Position};
use sidle_words::{Text, text};

use super::list::List;
use super::played::{Played, Travel, distance};
use super::tokens::{Token, Tokens};
use crate::Refusal;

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
    fault: Option<Refusal>,
}

pub(super) fn read(
    start: &Board,
    list: &List,
    travel: Option<Travel>,
    aim: Aim,
) -> Result<Played, Refusal> {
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
            (Some(_), None) => (gap, Some(note!(Travel, "reading-legal-as-gap"))),
            (None, None) if solves(&gap) => (gap, Some(note!(Travel, "reading-solves-as-gap"))),
            (Some(_), Some(_)) if gap.moves.len() >= tile.moves.len() + TELLING_LEAD => {
                gap.fault = gap
                    .fault
                    .map(|fault| Refusal::Other(Text::from(fault).then(text!("reading-as-gap"))));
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
            other = Some(note!(
                Goal,
                "reading-ends-on",
                goal = start.goal().to_string()
            ));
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
            let number = moves.len() + 1;
            let written = match is_numbered {
                true => by_number(token, &mut tokens, &end, number)?,
                false => by_way(token, &mut tokens, number)?,
            };
            let (step, way) = (Move::from(written), written.direction);
            if aim != Aim::Anywhere && end.is_solved() {
                return Err(refusal!("rules-too-late", number, step));
            }
            let push = [written, written.reversed()][usize::from(travel == Travel::Gap)];
            end = end.after(push).ok_or_else(|| match travel {
                Travel::Tile => refusal!("rules-too-few", number, step, way),
                Travel::Gap => refusal!("reading-off-frame", number, step),
            })?;
            moves.push(push.into());
        }
        Ok(())
    };
    let fault = play().err();
    Walk { moves, end, fault }
}

pub(super) fn by_way(first: Token, rest: &mut Tokens, number: usize) -> Result<Push, Refusal> {
    let not_way = || refusal!("rules-not-way", number, text = first.quoted());
    Ok(Push {
        direction: first.way().ok_or_else(not_way)?,
        tiles: distance(rest.take_if(Token::number), number)?,
    })
}

/// The tile that is pushed toward the gap, perhaps followed by its way.
fn by_number(
    first: Token,
    rest: &mut Tokens,
    board: &Board,
    number: usize,
) -> Result<Push, Refusal> {
    let not_number = || refusal!("reading-not-number", number, text = first.quoted());
    let tile = first.number().ok_or_else(not_number)?;
    let square = u8::try_from(tile).ok().and_then(|it| board.square_of(it));
    let square =
        (square.filter(|_| tile > 0)).ok_or_else(|| refusal!("reading-no-tile", number))?;
    match (board.push_from(square), rest.take_if(Token::way)) {
        (None, _) => Err(refusal!("reading-out-of-line", number, tile)),
        (Some(push), Some(way)) if way != push.direction => {
            Err(refusal!("reading-wrong-way", number, tile, way))
        }
        (Some(push), _) => Ok(push),
    }
}
