//! A game of Sidle in progress, without a DOM.
//!
//! [`App`] is a reducer: an [`Event`] and the time go in, and [`Effect`]s come out as data for the
//! page to carry out. [`App::view`] says what to show.
//!
//! ```
//! use sidle_play::{App, Effect, Now, System};
//!
//! let mut app = App::default();
//! let effects = app.update(System::Start.into(), Now::default());
//! assert!(matches!(&effects[..], [Effect::Call(call)] if call.name == "launch"));
//! ```

pub mod board;
pub mod dialogs;
pub mod prizes;
pub mod screens;
pub mod view;

mod announcer;
mod app;
mod choice;
mod context;
mod effect;
mod event;
mod game;
mod jam;
mod keymap;
mod keystroke;
mod lessons;
mod notices;
mod now;
mod outbox;
mod outcome;
mod pacer;
mod profile;
mod rivals;
mod seam;
mod tiles;
mod words;

pub use app::{App, PhotoEvent, RecordsEvent, Share};
pub use choice::Choice;
pub use effect::{Alarm, Effect, Focus, Sound};
pub use event::{Control, Event, Key, Pick, Recalled, System};
pub use game::Clock;
pub use keystroke::Keystroke;
pub use now::Now;
