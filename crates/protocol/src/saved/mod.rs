//! What is kept between launches.

mod bests;
mod drill;
mod file;
mod games;
mod kept;
mod keys;
mod levels;
mod preferences;
mod records;
mod salvage;
mod session;
mod settings;
mod state;

use serde::{Deserialize, Serialize};

pub use bests::{Best, BestKind, Bests};
pub use drill::KeptDrill;
pub use file::{Loaded, LoadedState, SAVE_VERSION, Unreadable};
pub use games::{Games, Mode, SavedGame, SavedRun, ShelvedGame};
pub use kept::{Identity, Kept, KeptGame, KeptGames, KeptRun};
pub use keys::{KeyCap, KeyCommand, Keys};
pub use levels::{LevelResult, MOST_STARS};
pub use preferences::{Preferences, TilePicture};
pub use records::Records;
pub use session::SessionSolve;
pub use settings::{Settings, Speed, TextSize, Theme};
pub(crate) use state::with_sound_games;
pub use state::{Drafts, EditorDraft, LessonPlace, State};

/// The part of [`State`] that version 1 had.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub settings: Settings,
    pub records: Records,
    pub games: Games,
}
