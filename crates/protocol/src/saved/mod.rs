//! What is kept between launches.

mod bests;
mod file;
mod games;
mod records;
mod settings;

use serde::{Deserialize, Serialize};

pub use bests::{Best, BestKind, Bests};
pub use file::{Loaded, SAVE_VERSION, Unreadable};
pub use games::{Games, Mode, SavedGame, SavedRun, ShelvedGame};
pub use records::Records;
pub use settings::{Settings, Speed, TextSize, Theme};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub settings: Settings,
    pub records: Records,
    pub games: Games,
}
