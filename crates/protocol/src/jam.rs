//! What only jams need.

use sidle_words::{Text, text};

use crate::{Game, Puzzle};

impl Puzzle {
    /// Anything unusual about a jam as it was dealt: its search gave up, or fell short of its level.
    pub fn note(&self) -> Option<Text> {
        let Some(fewest) = self.fewest else {
            return (self.link.game() == Game::Jam).then(|| text!("engine-jam-gave-up"));
        };
        let level = self.link.deal()?.level()?;
        (fewest < *level.slides(self.start.width())?.start())
            .then(|| text!("engine-shallow", level))
    }
}
