//! Which mode a link is played in, and which game a position is of.

use sidle_protocol::rules::Position;
use sidle_protocol::saved::Mode;
use sidle_protocol::{Game, Link};

/// The mode in which a link's puzzle is played.
pub(crate) fn mode_of(link: &Link) -> Mode {
    match link {
        Link::Tiles { .. } | Link::OtherTiles { .. } | Link::Board(Position::Tiles(_)) => {
            Mode::Tiles
        }
        Link::Jam { .. } | Link::Board(Position::Jam(_)) => Mode::Jam,
        Link::Challenge | Link::Endless { .. } => Mode::Challenge,
        Link::Journey {
            game: Game::Tiles, ..
        } => Mode::Tiles,
        Link::Journey {
            game: Game::Jam, ..
        } => Mode::Jam,
    }
}

pub(crate) fn game_of(position: &Position) -> Game {
    match position {
        Position::Tiles(_) => Game::Tiles,
        Position::Jam(_) => Game::Jam,
    }
}
