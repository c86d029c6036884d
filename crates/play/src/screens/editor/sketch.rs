//! A board of either game in the making.

use sidle_protocol::Game;
use sidle_protocol::rules::Position;
use sidle_protocol::rules::tiles::Goal;
use sidle_words::{Text, text};

use super::event::Edit;
use super::hand::{Hand, Report};
use super::jam::JamSketch;
use super::tiles::TileSketch;
use crate::seam::{Seam, Speech};

#[derive(Clone)]
pub(super) enum Sketch {
    Jam(JamSketch),
    Tiles(TileSketch),
}

impl Sketch {
    /// In the size that the toy usually has.
    pub(super) fn blank(game: Game) -> Self {
        let tiles = TileSketch::blank(4, 4, &Goal::Last).filter(|_| game == Game::Tiles);
        tiles.map_or(Self::Jam(JamSketch::blank(6)), Self::Tiles)
    }

    pub(super) fn of(position: &Position) -> Self {
        match position {
            Position::Jam(lot) => Self::Jam(JamSketch::of(lot)),
            Position::Tiles(board) => Self::Tiles(TileSketch::of(board)),
        }
    }

    pub(super) fn write(&self) -> String {
        match self {
            Self::Jam(jam) => jam.write(),
            Self::Tiles(tiles) => tiles.write(),
        }
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let tiles = TileSketch::read(text).map(Self::Tiles);
        tiles.or_else(|| JamSketch::read(text).map(Self::Jam))
    }

    pub(super) fn game(&self) -> Game {
        match self {
            Self::Jam(_) => Game::Jam,
            Self::Tiles(_) => Game::Tiles,
        }
    }

    /// The width and the height.
    pub(super) fn size(&self) -> (usize, usize) {
        match self {
            Self::Jam(jam) => (jam.side, jam.side),
            Self::Tiles(tiles) => (tiles.width, tiles.height()),
        }
    }

    pub(super) fn area(&self) -> usize {
        self.size().0 * self.size().1
    }

    pub(super) fn is_blank(&self) -> bool {
        match self {
            Self::Jam(jam) => jam.is_blank(),
            Self::Tiles(tiles) => tiles.is_blank(),
        }
    }

    pub(super) fn cleared(&self) -> Self {
        match self {
            Self::Jam(jam) => Self::Jam(JamSketch::blank(jam.side)),
            Self::Tiles(tiles) => Self::Tiles(tiles.cleared()),
        }
    }

    /// `None` until it is a whole board.
    pub(super) fn position(&self) -> Option<Position> {
        match self {
            Self::Jam(jam) => jam.lot().map(Position::Jam),
            Self::Tiles(tiles) if tiles.shows_goal || !tiles.is_full() => None,
            Self::Tiles(tiles) => tiles.picture().map(Position::Tiles),
        }
    }

    /// What stands on each square, in words.
    pub(super) fn occupants(&self) -> Vec<Text> {
        match self {
            Self::Tiles(tiles) => (0..self.area()).map(|it| tiles.occupant(it)).collect(),
            Self::Jam(jam) => match jam.lot() {
                Some(lot) => lot.occupants(),
                None => (0..self.area()).map(|it| jam.ground(it)).collect(),
            },
        }
    }

    pub(super) fn overview(&self) -> Text {
        let (game, (width, height), blank) = (self.game(), self.size(), self.is_blank());
        match self.position() {
            Some(position) => position.layout().overview(),
            None => text!("editor-unfinished", game, width, height, blank),
        }
    }

    /// After a refusal it may be half changed, so edit a copy.
    pub(super) fn edit(&mut self, edit: Edit, hand: &mut Hand) -> Report {
        match (edit, self.area(), self) {
            (Edit::Tap(square), area, _) if square >= area => Err(text!("board-edge")),
            (Edit::Drag(from, to), area, _) if from.max(to) >= area => Err(text!("board-edge")),
            (.., Self::Jam(jam)) => jam.edit(edit, hand),
            (.., Self::Tiles(tiles)) => tiles.edit(edit, hand),
        }
    }
}
