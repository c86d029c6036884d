//! The lessons as data. `screens::lesson` plays them.

mod jam;
mod script;
mod tiles;

pub(crate) use script::{Goal, Script, Step, Stray};
use sidle_protocol::Game;

pub(crate) fn catalogue() -> impl Iterator<Item = (Game, &'static Script)> {
    let tiles = tiles::LESSONS.iter().map(|lesson| (Game::Tiles, lesson));
    tiles.chain(jam::LESSONS.iter().map(|lesson| (Game::Jam, lesson)))
}
