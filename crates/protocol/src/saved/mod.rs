//! What is kept between launches, and how several Sidles change it at once.

mod absorb;
mod bests;
mod change;
mod drill;
mod erased;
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
mod shelving;
mod state;
mod writers;

pub use bests::{Best, BestKind, Bests};
pub use change::{Change, Edit, Section};
pub use drill::KeptDrill;
pub use erased::{Erased, HistoryChore};
pub use file::{LoadedState, SAVE_VERSION, Unreadable};
pub use games::{Mode, SavedGame};
pub use kept::{Identity, Kept, KeptGame, KeptGames, KeptRun};
pub use keys::{KeyCap, KeyCommand, Keys};
pub use levels::{LevelResult, MOST_STARS};
pub use preferences::{Preferences, TilePicture};
pub use records::Records;
pub use session::{Cleared, SessionSolve};
pub use settings::{Settings, Speed, TextSize, Theme};
pub use state::{Backup, Drafts, EditorDraft, LessonPlace, State};
pub use writers::Writers;
