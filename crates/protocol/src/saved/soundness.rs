//! The checks that a stored game passes as it is read.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::{KeptGame, KeptRun, Mode};
use crate::Game;

pub(super) fn tiles<'de, D: Deserializer<'de>>(source: D) -> Result<Option<KeptGame>, D::Error> {
    current(source, Game::Tiles)
}

pub(super) fn jam<'de, D: Deserializer<'de>>(source: D) -> Result<Option<KeptGame>, D::Error> {
    current(source, Game::Jam)
}

fn current<'de, D: Deserializer<'de>>(source: D, game: Game) -> Result<Option<KeptGame>, D::Error> {
    checked(source, |kept: &Option<KeptGame>| {
        kept.iter().all(|it| it.is_sound(game))
    })
}

pub(super) fn game<'de, D: Deserializer<'de>>(source: D) -> Result<KeptGame, D::Error> {
    checked(source, |kept: &KeptGame| {
        kept.is_sound(kept.puzzle.link.game())
    })
}

pub(super) fn run<'de, D: Deserializer<'de>>(source: D) -> Result<KeptRun, D::Error> {
    checked(source, is_sound_run)
}

pub(super) fn challenge<'de, D: Deserializer<'de>>(source: D) -> Result<Option<KeptRun>, D::Error> {
    checked(source, |run: &Option<KeptRun>| run.iter().all(is_sound_run))
}

fn is_sound_run(run: &KeptRun) -> bool {
    let mut stages = run.cleared.iter().chain([&run.current]);
    stages.all(|stage| stage.is_sound(Mode::Challenge.game()))
}

fn checked<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    source: D,
    is_sound: impl FnOnce(&T) -> bool,
) -> Result<T, D::Error> {
    let sound = Some(T::deserialize(source)?).filter(is_sound);
    sound.ok_or_else(|| Error::custom("an illegal game"))
}
