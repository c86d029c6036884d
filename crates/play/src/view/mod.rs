//! What the page shows, as plain data. Equal parts need not be drawn again.
//!
//! A program reads these and builds none but [`Action`], so the others may gain fields.

mod action;
mod board;
mod dialogs;
mod dock;
mod editor;
mod game_row;
mod history;
mod home;
mod keys;
mod page;
mod review;
mod session;
mod stat;

pub use action::Action;
pub use board::{BoardView, Bump, Cue, Mark, MarkKind, PieceView, Spot};
pub use dialogs::{
    DialogView, LessonRow, OpenBox, RecordsView, SheetView, SolutionView, WordsView,
};
pub use dock::{Dock, Nudger, Tone};
pub use editor::{EditorView, SquareView, Tools};
pub use game_row::GameRow;
pub use history::{HistoryView, SolveRow};
pub use home::{CalendarView, DayCell, HomeView, LevelCell, LevelView, LevelsView, Pager};
pub use keys::{KeyRow, KeysView};
pub use page::{Announcement, Notice, View};
pub use review::{ReviewView, StageRow, StagesView};
pub use session::{Reading, SessionView};
pub use stat::{Stat, StatValue};
