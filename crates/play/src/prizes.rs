//! What finishing a chapter earns.

use sidle_protocol::saved::TilePicture::{self, Forest, Garden, Peaks, Planets};
use sidle_protocol::{Game, journey};
use sidle_words::{Text, text};

use crate::game::{Attempt, JourneyLevel};
use crate::profile::Profile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    /// For the starred car, from 1.
    Look(u8),
    Picture(TilePicture),
}

#[derive(Clone, Debug, PartialEq)]
pub struct PrizeView {
    pub prize: Prize,
    /// What is to be done for it, until it is earned.
    pub lock: Option<Text>,
}

impl Prize {
    /// Of the chapter at this place in a journey.
    pub(crate) fn of(game: Game, chapter: usize) -> Option<Self> {
        Some(match game {
            Game::Jam => Self::Look(u8::try_from(chapter + 1).ok()?),
            Game::Tiles => Self::Picture(*[Garden, Forest, Peaks, Planets].get(chapter)?),
        })
    }
}

pub(crate) fn all(game: Game, profile: &Profile) -> Vec<PrizeView> {
    let view = |(place, chapter): (usize, journey::Chapter)| {
        let unsolved = profile.first_unsolved(game, chapter.levels);
        Some(PrizeView {
            prize: Prize::of(game, place)?,
            lock: unsolved.map(|_| text!("prize-lock", number = place + 1)),
        })
    };
    let chapters = journey::chapters(game).into_iter().enumerate();
    chapters.filter_map(view).collect()
}

/// What a win that has just happened did for the journey.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Feat {
    pub(crate) is_new_best: bool,
    /// The number of the chapter that it finished, and what that earned.
    pub(crate) chapter: Option<(usize, Prize)>,
}

impl Feat {
    /// `profile` has yet to hear of the win.
    pub(crate) fn of(level: JourneyLevel, won: &Attempt, profile: &Profile) -> Option<Self> {
        let (game, records) = (level.game, profile.records());
        let (place, chapter) = journey::chapter_of(game, level.number)?;
        let unsolved = chapter
            .levels
            .filter(|&it| records.level(game, it).is_none());
        let bests = level
            .result(won)?
            .best
            .zip(records.level(game, level.number).and_then(|it| it.best));
        (!profile.is_unsaved).then(|| Self {
            is_new_best: bests.is_some_and(|(new, old)| new < old),
            chapter: Prize::of(game, place)
                .filter(|_| unsolved.eq([level.number]))
                .map(|prize| (place + 1, prize)),
        })
    }
}
