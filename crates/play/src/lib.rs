//! A game of Sidle in progress, without a DOM.
//!
//! [`App`] is a reducer: an [`Event`] and the time go in, and [`Effect`]s come out as data for the
//! page to carry out. [`App::view`] says what to show.
//!
//! ```
//! use sidle_play::{App, Effect, Event, Now};
//!
//! let mut app = App::default();
//! let effects = app.update(Event::Start, Now::default());
//! assert!(matches!(&effects[..], [Effect::Call(call)] if call.name == "launch"));
//! ```

pub mod view;

mod announcer;
mod app;
mod choice;
mod context;
mod dialogs;
mod event;
mod explorer;
mod game;
mod jam;
mod keymap;
mod keystroke;
mod lessons;
mod notices;
mod outbox;
mod outcome;
mod pacer;
mod profile;
mod screens;
mod table;
mod tiles;
mod words;

pub use app::App;
pub use choice::Choice;
pub use event::{Alarm, Dialog, Edit, Effect, Event, Focus, Key, Now, Piece, Recalled, Sound};
pub use game::Clock;
pub use jam::{Colour, Livery, RoofMark};
pub use keystroke::Keystroke;
