//! What the page shows, as plain data, and the parts that the views of screens and dialogs share.
//! Equal parts need not be drawn again.

mod action;
mod card;
mod dock;
mod game_row;
mod ghost;
mod page;
mod picker;
mod scene;
mod stat;

pub use action::{Action, Pager, Question};
pub use card::{Card, Placing, Week};
pub use dock::{Dock, Tone};
pub use game_row::GameRow;
pub use ghost::GhostView;
pub use page::{Announcement, Chrome, Notice, NoticeKind, View};
pub use picker::PickerView;
pub use scene::{GameView, Scene};
pub use stat::{Dial, Stat, StatValue};
