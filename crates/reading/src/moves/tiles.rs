//! Tile moves, which may name the tile's way, the gap's way or the tile itself.

use sidle_protocol::Fault;
use sidle_protocol::rules::tiles::{Board, Push};
use sidle_protocol::rules::{Direction, Move};

use super::tokens::{List, Token};
use super::{Played, Travel, distance, too_late, unreadable};
use crate::{Choice, Note};

/// A list that gets this much further as the gap's way was surely meant so.
const TELLING_LEAD: usize = 3;

/// The moves that could be played, where they led, and what stopped them.
struct Walk {
    moves: Vec<Move>,
    board: Board,
    fault: Option<Fault>,
}

pub(super) fn read(start: &Board, list: &List, travel: Option<Travel>) -> Result<Played, Fault> {
    if let Some(Token::Number(_)) = list.tokens().next() {
        return by_numbers(start, list).played(None);
    }
    if let Some(travel) = travel.or(list.names_gap.then_some(Travel::Gap)) {
        return by_ways(start, list, travel).played(None);
    }
    let tile = by_ways(start, list, Travel::Tile);
    if tile.solves() {
        return tile.played(None);
    }
    let gap = by_ways(start, list, Travel::Gap);
    let note = |reason| format!("The moves are read as the way the gap travels, because {reason}.");
    match (&tile.fault, &gap.fault) {
        (Some(_), None) => gap.played(Some(note("only then are they legal"))),
        (None, None) if gap.solves() => gap.played(Some(note("only then do they solve the board"))),
        (Some(_), Some(fault)) if gap.moves.len() >= tile.moves.len() + TELLING_LEAD => Err(
            invalid!("{fault} The moves were read as the way the gap travels."),
        ),
        _ => tile.played(None),
    }
}

impl Walk {
    fn new(start: &Board, play: impl FnOnce(&mut Self) -> Result<(), Fault>) -> Self {
        let mut walk = Self {
            moves: Vec::new(),
            board: *start,
            fault: None,
        };
        walk.fault = play(&mut walk).err();
        walk
    }

    fn number(&self) -> usize {
        self.moves.len() + 1
    }

    fn solves(&self) -> bool {
        self.fault.is_none() && self.board.is_solved()
    }

    fn play(&mut self, push: Push, travel: Travel) -> Result<(), Fault> {
        let (number, written) = (self.number(), travel.written(push.into()));
        if self.board.is_solved() {
            return Err(too_late(number, written));
        }
        self.board = self.board.after(push).ok_or_else(|| match travel {
            Travel::Tile => invalid!(
                "Move {number} ({written}) is illegal: too few tiles can travel {}.",
                push.direction.name()
            ),
            Travel::Gap => {
                invalid!("Move {number} ({written}) is illegal: the gap would leave the frame.")
            }
        })?;
        self.moves.push(push.into());
        Ok(())
    }

    fn played(self, note: Option<String>) -> Result<Played, Fault> {
        let notes = Vec::from_iter(note.map(|text| Note::about(Choice::Travel, text)));
        self.fault.map_or(
            Ok(Played {
                moves: self.moves,
                notes,
            }),
            Err,
        )
    }
}

/// Dashes only part the moves of tiles.
fn tokens(list: &List) -> std::iter::Peekable<impl Iterator<Item = Token>> {
    list.tokens().filter(|&it| it != Token::Sign(-1)).peekable()
}

fn by_ways(start: &Board, list: &List, travel: Travel) -> Walk {
    Walk::new(start, |walk| {
        let mut tokens = tokens(list);
        while let Some(token) = tokens.next() {
            let unreadable = |cause: String| unreadable(walk.number(), &cause);
            let way = token
                .way()
                .ok_or_else(|| unreadable(format!("{} is not U, D, L or R", token.shown())))?;
            let tiles = match tokens.next_if(|it| matches!(it, Token::Number(_))) {
                Some(Token::Number(count)) => distance(count).map_err(unreadable)?,
                _ => 1,
            };
            let direction = if travel == Travel::Gap {
                way.opposite()
            } else {
                way
            };
            walk.play(Push { direction, tiles }, travel)?;
        }
        Ok(())
    })
}

/// Each number is a tile that is pushed toward the gap, and may be followed by its way.
fn by_numbers(start: &Board, list: &List) -> Walk {
    Walk::new(start, |walk| {
        let mut tokens = tokens(list);
        while let Some(token) = tokens.next() {
            let Token::Number(tile) = token else {
                return Err(unreadable(
                    walk.number(),
                    &format!("{} is not a tile's number", token.shown()),
                ));
            };
            let way = tokens.next_if(|it| it.way().is_some()).and_then(Token::way);
            push_tile(walk, tile, way)?;
        }
        Ok(())
    })
}

fn push_tile(walk: &mut Walk, tile: u32, way: Option<Direction>) -> Result<(), Fault> {
    let number = walk.number();
    let square = u8::try_from(tile)
        .ok()
        .filter(|&it| it > 0)
        .and_then(|it| walk.board.square_of(it));
    let square = square.ok_or_else(|| {
        unreadable(
            number,
            "there is no such tile. Put spaces between the numbers",
        )
    })?;
    match (walk.board.push_from(square), way) {
        (None, _) => Err(invalid!(
            "Move {number} is illegal: tile {tile} is not in line with the gap."
        )),
        (Some(push), Some(way)) if way != push.direction => Err(invalid!(
            "Move {number} is illegal: tile {tile} can't travel {}.",
            way.name()
        )),
        (Some(push), _) => walk.play(push, Travel::Tile),
    }
}
