//! The buttons under the board, and the advice above it. Both follow what is in hand.

use sidle_protocol::Game;
use sidle_protocol::rules::jam::{self, Colour};
use sidle_protocol::rules::tiles::{self, Board, Goal};

use super::hand::Hand;
use super::jam::JamSketch;
use super::sketch::Sketch;
use super::tiles::TileSketch;
use crate::event::{Edit, Event, Key};
use crate::view::{Action, Tools};
use crate::words::editor as words;
use crate::words::{button, names};

/// A larger frame has its numbers typed digit by digit.
const MOST_NUMBER_KEYS: usize = 25;

fn tool(label: impl Into<String>, edit: Edit) -> Action {
    Action::new(label, Event::Edit(edit))
}

pub(super) fn offer(sketch: &Sketch, hand: Hand) -> (&'static str, Vec<Tools>) {
    match sketch {
        Sketch::Jam(jam) => for_jam(jam, hand),
        Sketch::Tiles(tiles) => for_tiles(tiles, hand),
    }
}

fn games(chosen: Game) -> Tools {
    let option = |game| tool(names::game_title(game), Edit::Game(game)).chosen(game == chosen);
    Tools::Choice(words::GAME, [Game::Jam, Game::Tiles].map(option).into())
}

fn for_jam(jam: &JamSketch, hand: Hand) -> (&'static str, Vec<Tools>) {
    let colours = jam.colours();
    let cancel = tool(button::CANCEL, Edit::LetGo);
    match hand {
        Hand::Empty => {
            let size = |side: usize| {
                let edit = Edit::Size(side as u8, side as u8);
                tool(names::size_name(side as u8), edit).chosen(side == jam.side)
            };
            let sizes = Tools::Choice(words::SIZE, jam::LOT_SIDES.map(size).collect());
            let advice = if colours.is_empty() {
                words::DRAW_THE_STAR
            } else {
                words::DRAW_MORE
            };
            (advice, vec![games(Game::Jam), sizes])
        }
        Hand::Square(square) => {
            let wall = tool(words::WALL, Edit::Tap(square));
            (
                words::TAP_THE_OTHER_END,
                vec![Tools::Buttons(vec![wall, cancel])],
            )
        }
        Hand::Moving(_) => (words::TAP_ITS_PLACE, vec![Tools::Buttons(vec![cancel])]),
        Hand::Vehicle(index) => {
            let paint = |colour: Colour| {
                tool(colour.name(), Edit::Paint(colour)).chosen(colours.get(index) == Some(&colour))
            };
            let buttons = vec![
                if index == 0 {
                    tool(words::EXIT, Edit::Exit)
                } else {
                    tool(words::STAR, Edit::Star)
                },
                tool(words::MOVE, Edit::Move),
                tool(words::TURN, Edit::Turn),
                tool(words::REMOVE, Edit::Remove),
                tool(words::DONE, Edit::LetGo),
            ];
            let paints = Tools::Paints(Colour::ALL.map(paint).into());
            (words::PAINT_OR_DRAW, vec![paints, Tools::Buttons(buttons)])
        }
    }
}

fn for_tiles(tiles: &TileSketch, hand: Hand) -> (&'static str, Vec<Tools>) {
    let is_swapping = matches!(hand, Hand::Square(square) if tiles.tile_on(square).is_some());
    let advice = if is_swapping {
        words::TAP_THE_OTHER_TILE
    } else {
        words::SWAP_TWO
    };
    if tiles.is_blank() && hand == Hand::Empty {
        let start = Tools::Buttons(vec![tool(words::ENTER_NUMBERS, Edit::Tap(0)).primary()]);
        (
            words::CHOOSE_THE_SIZE,
            vec![games(Game::Tiles), sizes(tiles), start],
        )
    } else if !tiles.is_full() {
        (
            if is_swapping {
                advice
            } else {
                words::TAP_THE_NUMBERS
            },
            vec![numbers(tiles)],
        )
    } else if tiles.shows_goal {
        let done = Tools::Buttons(vec![tool(words::USE_THIS_GOAL, Edit::Goal(None)).primary()]);
        (
            if is_swapping {
                advice
            } else {
                words::SWAP_OR_CLEAR
            },
            vec![done],
        )
    } else {
        (
            advice,
            vec![games(Game::Tiles), sizes(tiles), goals(tiles.goal())],
        )
    }
}

fn sizes(tiles: &TileSketch) -> Tools {
    let (width, height) = (tiles.width, tiles.height());
    let resize = |label: &str, width: usize, height: usize| {
        let fits = tiles::SIDES.contains(&width) && tiles::SIDES.contains(&height);
        tool(label, Edit::Size(width as u8, height as u8)).when(fits)
    };
    Tools::Steppers(vec![
        (
            words::wide(width),
            [
                resize(words::NARROWER, width - 1, height),
                resize(words::WIDER, width + 1, height),
            ],
        ),
        (
            words::high(height),
            [
                resize(words::LOWER, width, height - 1),
                resize(words::HIGHER, width, height + 1),
            ],
        ),
    ])
}

fn goals(chosen: Goal) -> Tools {
    let chosen = Goal::NAMED.iter().position(|named| *named == chosen);
    let places = (0..Goal::NAMED.len()).map(Some).chain([None]);
    let option = |place| tool(words::goal(place), Edit::Goal(place)).chosen(place == chosen);
    Tools::Choice(words::GOAL, places.map(option).collect())
}

fn numbers(tiles: &TileSketch) -> Tools {
    let area = tiles.width * tiles.height();
    let key = |tile: u8| {
        tool(words::number_key(tile), Edit::Number(tile)).when(tiles.square_of(tile).is_none())
    };
    let digit = |digit: u8| tool(digit.to_string(), Edit::Digit(digit));
    Tools::Keys(match area <= MOST_NUMBER_KEYS {
        true => (1..area as u8).chain([0]).map(key).collect(),
        false => {
            let enter = Action::new(words::ENTER, Event::Key(Key::Act));
            (1..10)
                .chain([0])
                .map(digit)
                .chain([key(0), enter])
                .collect()
        }
    })
}

/// For an impossible board, the swap that mends it.
pub(super) fn remedy(board: &Board) -> Option<Action> {
    let (low, high) = board.mending_swap()?;
    let swap = Edit::Swap(board.square_of(low)?, board.square_of(high)?);
    Some(tool(button::swap(low, high), swap))
}
